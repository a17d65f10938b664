package patina.scene.file;

import java.util.List;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.finding.Span;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Face;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Primitive;
import patina.scene.Properties;
import patina.scene.SkinnedRenderer;
import patina.scene.StaticRenderer;
import patina.scene.Terrain;
import patina.scene.Transform;
import patina.scene.UnknownComponent;

/** Gives actors their one canonical RON form. */
final class ActorEncoder {
    private static final RonValue NO_OFFSET = Ron.numbers(0, 0);

    private final MaterialKeys keys;

    ActorEncoder(MaterialKeys keys) {
        this.keys = keys;
    }

    RonValue actor(Actor actor, boolean withId) {
        ActorId parent = actor.parent();
        return Ron.struct("")
                .optional("id", withId ? Ron.string(actor.id().toString()) : null)
                .field("name", Ron.string(actor.name()))
                .optional("parent", parent == null ? null : Ron.string(parent.toString()))
                .unless("hidden", Ron.bool(actor.hidden()), Ron.bool(false))
                .unless("locked", Ron.bool(actor.locked()), Ron.bool(false))
                .unless(
                        "transform",
                        transform(actor.transform()),
                        Ron.struct("").build())
                .unless(
                        "components",
                        Ron.list(
                                actor.components().stream().map(this::component).toList()),
                        Ron.list(List.of()))
                .build();
    }

    private static RonValue transform(Transform transform) {
        return Ron.struct("")
                .unless("translation", Encode.vec3(transform.translation()), Encode.vec3(Vec3.ZERO))
                .unless("rotation_degrees", Encode.vec3(transform.rotationDegrees()), Encode.vec3(Vec3.ZERO))
                .unless("scale", Encode.vec3(transform.scale()), Encode.vec3(Vec3.ONE))
                .build();
    }

    private RonValue component(Component component) {
        if (component instanceof Primitive primitive) {
            return withLook(
                    Ron.struct("Primitive").field("shape", Encode.constant(primitive.shape())), primitive.look());
        }
        if (component instanceof Terrain terrain) {
            return withLook(
                    Ron.struct("Terrain")
                            .field("heightmap", Encode.reference(terrain.heightmap()))
                            .field("width", Ron.number(terrain.width()))
                            .field("depth", Ron.number(terrain.depth()))
                            .field("height", Ron.number(terrain.height()))
                            .field("resolution", Ron.integer(terrain.resolution()))
                            .field("tile", Ron.number(terrain.tile())),
                    terrain.look());
        }
        if (component instanceof Brush brush) {
            return Ron.struct("Brush")
                    .field(
                            "faces",
                            Ron.list(brush.faces().stream().map(this::face).toList()))
                    .build();
        }
        if (component instanceof ModelRenderer renderer) {
            return renderer(renderer);
        }
        if (component instanceof PlacedPrefab placed) {
            return Ron.struct("PlacedPrefab")
                    .field("prefab", Encode.reference(placed.prefab()))
                    .optional("overrides", Encode.map(placed.overrides(), look -> withLook(Ron.struct(""), look)))
                    .build();
        }
        if (component instanceof Light light) {
            return light(light);
        }
        if (component instanceof Properties properties) {
            return PropertiesCodec.encode(properties);
        }
        if (component instanceof Camera camera) {
            return Ron.struct("Camera")
                    .field("fov_y_degrees", Ron.number(camera.fovYDegrees()))
                    .build();
        }
        return new RonValue.Other("component", ((UnknownComponent) component).text(), Span.NONE);
    }

    private RonValue face(Face face) {
        ShortPlane plane = ShortPlane.spelling(face.plane());
        return withLook(
                Ron.struct("")
                        .field("id", Ron.integer(face.id()))
                        .field("normal", Encode.vec3(plane.direction()))
                        .field("distance", Ron.number(plane.offset()))
                        .field("u", Encode.vec3(face.uv().uAxis()))
                        .field("v", Encode.vec3(face.uv().vAxis()))
                        .unless(
                                "offset",
                                Ron.numbers(face.uv().uOffset(), face.uv().vOffset()),
                                NO_OFFSET),
                face.look());
    }

    private RonValue renderer(ModelRenderer renderer) {
        String clip = renderer instanceof SkinnedRenderer skinned ? skinned.clip() : null;
        List<RonValue> removed = renderer instanceof StaticRenderer fixed
                ? fixed.removed().stream().<RonValue>map(Ron::string).toList()
                : List.of();
        return Ron.struct(renderer instanceof SkinnedRenderer ? "SkinnedRenderer" : "StaticRenderer")
                .field("model", Encode.reference(renderer.model()))
                .optional("clip", clip == null ? null : Ron.string(clip))
                .optional("slots", Encode.map(renderer.slots(), this::material))
                .optional("removed", removed.isEmpty() ? null : Ron.list(removed))
                .build();
    }

    private RonValue withLook(Ron.StructBuilder struct, Look look) {
        MaterialSource material = look.material();
        AssetRef texture = look.texture();
        return struct.optional("material", material == null ? null : material(material))
                .optional("texture", texture == null ? null : Encode.reference(texture))
                .build();
    }

    private RonValue material(MaterialSource material) {
        if (material instanceof MaterialRef shared) {
            return Ron.string(shared.asset().id() == null ? shared.asset().path() : keys.keyOf(shared.asset()));
        }
        return MaterialCodec.encode((MaterialDefinition) material);
    }

    private static RonValue light(Light light) {
        boolean sun = light.kind() == Light.Kind.DIRECTIONAL;
        boolean spot = light.kind() == Light.Kind.SPOT;
        return Ron.struct(Encode.word(light.kind()) + "Light")
                .field("color", EnvironmentCodec.encode(light.color()))
                .field("intensity", Ron.number(light.intensity()))
                .optional("range", sun ? null : Ron.number(light.range()))
                .optional("inner_degrees", spot ? Ron.number(light.innerDegrees()) : null)
                .optional("outer_degrees", spot ? Ron.number(light.outerDegrees()) : null)
                .optional("shadows", sun || light.shadows() ? Ron.bool(light.shadows()) : null)
                .unless("enabled", Ron.bool(light.enabled()), Ron.bool(true))
                .build();
    }
}
