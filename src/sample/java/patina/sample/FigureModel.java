package patina.sample;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.material.ImageSource;
import patina.material.LinearColor;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.Standard;
import patina.model.Clip;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Model;
import patina.model.ModelNode;
import patina.model.Skin;
import patina.model.Track;

/** Makes a model of a figure. Node 0 holds the parts, and joint number n is node n + 1. */
final class FigureModel {
    private static final int KEYS_PER_CLIP = 48;

    private FigureModel() {}

    static Model of(Figure figure) throws IOException {
        List<ModelNode> nodes = new ArrayList<>(List.of(node(figure.name(), -1, Vec3.ZERO, Vec3.ZERO)));
        List<Matrix4dc> inverses = new ArrayList<>();
        for (Figure.Joint joint : figure.joints()) {
            boolean root = joint.parent() < 0;
            nodes.add(node(
                    joint.name(),
                    root ? -1 : joint.parent() + 1,
                    root
                            ? joint.pivot()
                            : joint.pivot()
                                    .minus(figure.joints().get(joint.parent()).pivot()),
                    figure.motions().get(0).posture().of(inverses.size(), 0)));
            inverses.add(new Matrix4d().translation(joint.pivot().times(-1).toJoml()));
        }
        Skin skin = inverses.isEmpty()
                ? null
                : new Skin(IntStream.rangeClosed(1, inverses.size()).boxed().toList(), inverses);
        List<Draw> draws = new ArrayList<>();
        for (Part part : figure.parts()) {
            draws.add(draw(part, skin));
        }
        return new Model(
                nodes,
                draws,
                figure.motions().stream()
                        .map(motion -> clip(motion, inverses.size()))
                        .toList());
    }

    private static ModelNode node(String name, int parent, Vec3 offset, Vec3 degrees) {
        return new ModelNode(name, parent, offset.toJoml(), quaternion(degrees), Vec3.ONE.toJoml(), List.of());
    }

    private static Draw draw(Part part, @Nullable Skin skin) throws IOException {
        Map<Part.Vertex, Integer> numbers = new LinkedHashMap<>();
        part.vertices.forEach(vertex -> numbers.putIfAbsent(vertex, numbers.size()));
        Set<Part.Vertex> vertices = numbers.keySet();
        Map<Mesh.Attribute, float[]> attributes = new EnumMap<>(Mesh.Attribute.class);
        attributes.put(Mesh.Attribute.UV0, floats(vertices, at -> DoubleStream.of(at.u(), at.v())));
        UnaryOperator<Vec3> colorAt = part.colorAt;
        if (colorAt != null) {
            attributes.put(
                    Mesh.Attribute.COLOR,
                    floats(vertices, at -> DoubleStream.concat(row(colorAt.apply(at.position())), DoubleStream.of(1))));
        }
        int[] indices = part.indices.stream()
                .map(part.vertices::get)
                .mapToInt(numbers::get)
                .toArray();
        if (skin == null) {
            // The raster makes its own, and rays never meet a skinned mesh.
            attributes.put(Mesh.Attribute.TANGENT, PartTangents.of(List.copyOf(vertices), indices));
        }
        Mesh mesh = new Mesh(
                floats(vertices, at -> row(at.position())),
                floats(vertices, at -> row(at.normal())),
                indices,
                attributes);
        Deformation deformation = new Deformation(
                vertices.stream()
                        .flatMapToInt(at -> IntStream.of((int) at.joint(), (int) at.joint() + 1, 0, 0))
                        .toArray(),
                floats(vertices, at -> DoubleStream.of(1 - at.joint() % 1, at.joint() % 1, 0, 0)),
                List.of(),
                List.of());
        return new Draw(part.name, part.name, 0, mesh, deformation, skin, part.name, material(part));
    }

    private static ResolvedMaterial material(Part part) throws IOException {
        Part.Source source = part.source;
        ParamValue color = ParamValue.of(
                DoubleStream.concat(row(Texel.rgb(source.color())).map(LinearColor::decode), DoubleStream.of(1))
                        .toArray());
        Map<String, ParamValue> params = Map.of(
                Standard.BASE_COLOR,
                color,
                Standard.METALLIC,
                ParamValue.of(source.metallic()),
                Standard.ROUGHNESS,
                ParamValue.of(source.roughness()),
                Standard.VERTEX_COLOR,
                ParamValue.of(part.colorAt == null ? 0 : 1),
                Standard.EMISSIVE,
                source.glows() ? color : ParamValue.of(0, 0, 0, 1));
        Texel.Field cutout = source.cutout();
        if (cutout == null) {
            return ResolvedMaterial.standard(RenderState.DEFAULT, params, Map.of());
        }
        ImageSource image = new ImageSource.Embedded(part.name + ".png", new TextureBaker(cutout, 128).baseColorPng());
        return ResolvedMaterial.standard(
                new RenderState(RenderState.Alpha.CUTOUT, RenderState.DEFAULT.cutoff(), true),
                params,
                Map.of(Standard.BASE_COLOR, new ResolvedTexture(image, true, Sampling.DEFAULT)));
    }

    private static Clip clip(Figure.Motion motion, int jointCount) {
        List<Double> shares = IntStream.rangeClosed(0, KEYS_PER_CLIP)
                .mapToObj(key -> (double) key / KEYS_PER_CLIP)
                .toList();
        float[] times = floats(shares, share -> DoubleStream.of(share * motion.seconds()));
        return new Clip(
                motion.name(),
                IntStream.range(0, jointCount)
                        .mapToObj(joint -> new Track(
                                joint + 1,
                                Track.Property.ROTATION,
                                Track.Interpolation.LINEAR,
                                times,
                                floats(
                                        shares,
                                        share -> row(quaternion(motion.posture().of(joint, 2 * Math.PI * share))))))
                        .toList());
    }

    private static <T> float[] floats(Collection<T> items, Function<T, DoubleStream> toRow) {
        double[] numbers = items.stream().flatMapToDouble(toRow).toArray();
        float[] floats = new float[numbers.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) numbers[i];
        }
        return floats;
    }

    private static DoubleStream row(Vec3 vector) {
        return DoubleStream.of(vector.x(), vector.y(), vector.z());
    }

    private static DoubleStream row(Quaterniond turn) {
        return DoubleStream.of(turn.x, turn.y, turn.z, turn.w);
    }

    private static Quaterniond quaternion(Vec3 degrees) {
        Vec3 radians = degrees.times(Math.PI / 180);
        return new Quaterniond().rotationYXZ(radians.y(), radians.x(), radians.z());
    }
}
