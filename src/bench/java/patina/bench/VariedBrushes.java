package patina.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import patina.geometry.Plane;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Look;

/** Brushes as a mapper makes them: mostly blocks, and also ramps, bevelled blocks, pillars and tapers, on a grid. */
final class VariedBrushes {
    private VariedBrushes() {}

    /** It stands on the origin, is up to 4 m across and has up to three materials. */
    static Brush next(SplittableRandom random, Supplier<Look> palette) {
        Look top = palette.get();
        Look side = random.nextBoolean() ? top : palette.get();
        Look trim = random.nextInt(4) > 0 ? side : palette.get();
        double tiles = 1.0 / (1 << random.nextInt(3));
        List<Face> faces = new ArrayList<>();
        for (Plane plane : planes(random)) {
            FaceUv projected = FaceUv.projectedOn(plane.normal());
            double shift = random.nextInt(3) == 0 ? random.nextInt(64) / 64.0 : 0;
            FaceUv uv =
                    new FaceUv(projected.uAxis().times(tiles), projected.vAxis().times(tiles), shift, 0);
            Look look = plane.normal().y() > 0.5 ? top : faces.size() % 2 == 0 ? side : trim;
            faces.add(new Face(faces.size() + 1, plane, uv, look));
        }
        return new Brush(faces);
    }

    private static List<Plane> planes(SplittableRandom random) {
        double x = (4 + random.nextInt(13)) / 8.0;
        double z = (4 + random.nextInt(13)) / 8.0;
        double y = (2 + random.nextInt(19)) / 8.0;
        int shape = random.nextInt(100);
        boolean ramp = shape < 15;
        boolean taper = shape >= 15 && shape < 25;
        double lean = taper ? Math.min(x, z) / 2 : 0;
        List<Plane> planes = new ArrayList<>();
        planes.add(through(0, 0, 0, new Vec3(0, -1, 0)));
        planes.add(ramp ? through(x, 0, 0, new Vec3(y, 2 * x, 0)) : through(0, y, 0, Vec3.Y));
        planes.add(through(-x, 0, 0, new Vec3(-y, lean, 0)));
        planes.add(through(0, 0, z, new Vec3(0, lean, y)));
        planes.add(through(0, 0, -z, new Vec3(0, lean, -y)));
        if (!ramp) {
            planes.add(through(x, 0, 0, new Vec3(y, lean, 0)));
        }
        if (shape >= 25 && shape < 40) {
            planes.add(through(x, y - 0.125, 0, new Vec3(1, 1 + random.nextInt(2), 0)));
        } else if (shape >= 40 && shape < 50) {
            double cut = Math.min(x, z) / 2;
            for (int corner = 0; corner < 4; corner++) {
                Vec3 out = new Vec3((corner & 1) == 0 ? 1 : -1, 0, (corner & 2) == 0 ? 1 : -1);
                planes.add(through(out.x() * (x - cut), 0, out.z() * z, out));
            }
        }
        return planes;
    }

    private static Plane through(double x, double y, double z, Vec3 normal) {
        return ShortPlane.through(new Vec3(x, y, z), normal).plane();
    }
}
