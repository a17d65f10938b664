package patina.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import patina.geometry.Aabb;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Transform;

/** The map leans 0.48 to the right of its image and 0.6 to the top, which leaves 0.64 straight out. */
class NormalPixelsTest {
    private static final Paint LEANING =
            Paint.color(1, 1, 1).doubleSided().map(Standard.NORMAL, Paint.stripes(0xffbdccd1));
    private static final float[] MIRRORED_UVS = {1, 1, 0, 1, 0, 0, 1, 0};

    enum Kind {
        WITH_TANGENTS,
        WITHOUT_TANGENTS,
        BRUSH
    }

    private static Shot square(Kind kind, boolean mirroredUvs, Vec3 scale, Paint paint) {
        Transform transform = new Transform(Vec3.ZERO, Vec3.ZERO, scale);
        float side = mirroredUvs ? -1 : 1;
        if (kind == Kind.BRUSH) {
            FaceUv uv = new FaceUv(Vec3.X.times(side), Vec3.Y.times(-1), 0, 0);
            List<Face> faces =
                    Brush.box(new Aabb(new Vec3(-1, -1, -3), new Vec3(1, 1, 0)), TestAssets.look("paint"))
                            .faces()
                            .stream()
                            .map(face -> new Face(face.id(), face.plane(), uv, face.look()))
                            .toList();
            return Shot.of(Actor.create("Brush", transform, new Brush(faces)))
                    .with("paint", paint)
                    .in(ViewMode.NORMAL);
        }
        Map<Mesh.Attribute, float[]> attributes = new HashMap<>();
        attributes.put(Mesh.Attribute.UV0, mirroredUvs ? MIRRORED_UVS : Models.UPRIGHT_UVS);
        if (kind == Kind.WITH_TANGENTS) {
            attributes.put(Mesh.Attribute.TANGENT, Models.perCorner(side, 0, 0, side));
        }
        return Shot.of(Models.placed("model", transform))
                .with("model", Models.still(Models.square(0, 1, attributes), paint))
                .in(ViewMode.NORMAL);
    }

    @ParameterizedTest
    @EnumSource
    void theNormalLeansTheWayTheImageLies(Kind kind) {
        square(kind, false, Vec3.ONE, LEANING).colorAt(0, 0, 0).assertNear(Rgb.normal(0.48, 0.6, 0.64));
        square(kind, true, Vec3.ONE, LEANING).colorAt(0, 0, 0).assertNear(Rgb.normal(-0.48, 0.6, 0.64));
        square(kind, false, new Vec3(-2, 1, 1), LEANING).colorAt(0, 0, 0).assertNear(Rgb.normal(-0.48, 0.6, 0.64));
        square(kind, false, Vec3.ONE, LEANING.with(Standard.TILING, 1, -1))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.normal(0.48, -0.6, 0.64));
    }

    @ParameterizedTest
    @EnumSource
    void aBackFaceHasTheOppositeNormal(Kind kind) {
        square(kind, false, Vec3.ONE, LEANING)
                .from(Vec3.Z.times(-1), new Vec3(0, 180, 0))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.normal(-0.48, -0.6, -0.64));
    }

    @Test
    void normalScaleFlattensTheMap() {
        Vec3 expected = new Vec3(0.24, 0.3, 0.64).normalized();

        square(Kind.WITH_TANGENTS, false, Vec3.ONE, LEANING.with(Standard.NORMAL_SCALE, 0.5))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.normal(expected.x(), expected.y(), expected.z()));
    }

    @Test
    void aMeshsOwnTangentsWinOverItsUvs() {
        Mesh turned = Models.square(
                0,
                1,
                Map.of(Mesh.Attribute.UV0, Models.UPRIGHT_UVS, Mesh.Attribute.TANGENT, Models.perCorner(0, 1, 0, 1)));

        Shot.of(Models.placed("model", Transform.IDENTITY))
                .with("model", Models.still(turned, LEANING))
                .in(ViewMode.NORMAL)
                .colorAt(0, 0, 0)
                .assertNear(Rgb.normal(-0.6, 0.48, 0.64));
    }

    @Test
    void stretchingAMeshKeepsItsNormalsUpright() {
        Mesh flat = Models.square(0, 1, Map.of());
        Mesh slanted = flat.moved(flat.positions(), Models.perCorner(0.6f, 0, 0.8f));
        Vec3 expected = new Vec3(0.6 / 3, 0, 0.8).normalized();

        Shot.of(Models.placed("model", new Transform(Vec3.ZERO, Vec3.ZERO, new Vec3(3, 1, 1))))
                .with("model", Models.still(slanted, Paint.matte(1)))
                .in(ViewMode.NORMAL)
                .colorAt(0, 0, 0)
                .assertNear(Rgb.normal(expected.x(), 0, expected.z()));
    }
}
