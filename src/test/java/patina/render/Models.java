package patina.render;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;
import patina.geometry.Mesh;
import patina.model.Clip;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Model;
import patina.model.ModelNode;
import patina.model.Skin;
import patina.model.Track;
import patina.scene.Actor;
import patina.scene.SkinnedRenderer;
import patina.scene.StaticRenderer;
import patina.scene.Transform;

/** Small models made of squares that face +Z, with their images upright. */
final class Models {
    static final float[] UPRIGHT_UVS = {0, 1, 1, 1, 1, 0, 0, 0};

    private Models() {}

    static Mesh square(float centreX, float half, Map<Mesh.Attribute, float[]> attributes) {
        float left = centreX - half;
        float right = centreX + half;
        return new Mesh(
                new float[] {left, -half, 0, right, -half, 0, right, half, 0, left, half, 0},
                perCorner(0, 0, 1),
                new int[] {0, 1, 2, 0, 2, 3},
                attributes);
    }

    static float[] perCorner(float... value) {
        float[] values = new float[4 * value.length];
        for (int corner = 0; corner < 4; corner++) {
            System.arraycopy(value, 0, values, corner * value.length, value.length);
        }
        return values;
    }

    static ModelNode node(Double... morphWeights) {
        return new ModelNode("node", -1, new Vector3d(), new Quaterniond(), new Vector3d(1), List.of(morphWeights));
    }

    static Model still(Mesh mesh, Paint paint) {
        return new Model(List.of(node()), List.of(draw("slot", mesh, Deformation.NONE, null, paint)), List.of());
    }

    /**
     * A red square "left" at x = -0.5 and a blue one "right" at x = 0.5, of side 0.4, in one skin of 300 joints. In the
     * second that "Rise" lasts, the last joint rises 1 m. It carries all of the left square and half of the right.
     */
    static Model skinned() {
        int count = 300;
        Skin skin = new Skin(IntStream.range(0, count).boxed().toList(), Collections.nCopies(count, new Matrix4d()));
        int[] joints =
                IntStream.range(0, 16).map(i -> i % 4 == 3 ? count - 1 : 0).toArray();
        Track rise = new Track(
                count - 1, Track.Property.TRANSLATION, Track.Interpolation.LINEAR, new float[] {0, 1}, new float[] {
                    0, 0, 0, 0, 1, 0
                });
        return new Model(
                Collections.nCopies(count, node()),
                List.of(
                        draw(
                                "left",
                                square(-0.5f, 0.2f, Map.of()),
                                new Deformation(joints, perCorner(0, 0, 0, 1), List.of(), List.of()),
                                skin,
                                Paint.color(1, 0, 0)),
                        draw(
                                "right",
                                square(0.5f, 0.2f, Map.of()),
                                new Deformation(joints, perCorner(0.5f, 0, 0, 0.5f), List.of(), List.of()),
                                skin,
                                Paint.color(0, 0, 1))),
                List.of(new Clip("Rise", List.of(rise))));
    }

    /** A red square of side 0.4, which a morph target moves 1 m to the right in the second that "Slide" lasts. */
    static Model morphing() {
        Deformation slide =
                new Deformation(new int[0], new float[0], List.of(perCorner(1, 0, 0)), List.of(new float[0]));
        Track weight = new Track(
                0, Track.Property.MORPH_WEIGHTS, Track.Interpolation.LINEAR, new float[] {0, 1}, new float[] {0, 1});
        return new Model(
                List.of(node(0.0)),
                List.of(draw("slot", square(0, 0.2f, Map.of()), slide, null, Paint.color(1, 0, 0))),
                List.of(new Clip("Slide", List.of(weight))));
    }

    static Actor placed(String model, Transform transform) {
        return Actor.create(model, transform, new StaticRenderer(AssetRef.typed(model), TreePMap.empty()));
    }

    static Actor playing(String model, String clip) {
        return Actor.create(
                model, Transform.IDENTITY, new SkinnedRenderer(AssetRef.typed(model), TreePMap.empty(), clip));
    }

    private static Draw draw(String slot, Mesh mesh, Deformation deformation, @Nullable Skin skin, Paint paint) {
        return new Draw(slot, slot, 0, mesh, deformation, skin, "source", paint.material());
    }
}
