package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.Standard;
import patina.scene.Transform;

@Timeout(120)
class ViewModePixelsTest {
    private static Rgb of(int rgb) {
        return new Rgb(rgb >> 16, (rgb >> 8) & 255, rgb & 255);
    }

    private static Rgb square(int column, int row) {
        double shade = 255 * ((column + row) % 2 == 0 ? 1 : 0.55);
        return new Rgb((int) (shade * (0.25 + 0.1 * column)), (int) (shade * (0.25 + 0.1 * row)), (int) (shade * 0.6));
    }

    @Test
    void theUvCheckerHasEightSquaresToARepeatAndFollowsTheTiling() {
        Frame plain = Shot.wall(Paint.matte(0.5)).in(ViewMode.UV_CHECKER).take();
        Rgb.at(plain, 4, 4).assertNear(square(0, 0));
        Rgb.at(plain, 44, 20).assertNear(square(5, 2));

        Frame tiled = Shot.wall(Paint.matte(0.5).with(Standard.TILING, 2, 0.5))
                .in(ViewMode.UV_CHECKER)
                .take();
        Rgb.at(tiled, 45, 20).assertNear(square(3, 1));
    }

    @Test
    void texelDensityShowsTheLegendsColoursFromAnyDistance() {
        // 32 x 32 texels by area, on a wall of 2 m.
        Paint paint = Paint.matte(0.5).map(Standard.BASE_COLOR, Paint.image(64, 16, (x, y) -> -1));
        for (TexelDensity.Stop stop : TexelDensity.STOPS) {
            double tiling = stop.texelsPerMetre() / 16.0;
            // From so near, the picture lies within one of the squares of 64 texels.
            Shot.wall(paint.with(Standard.TILING, tiling, tiling)
                            .with(Standard.OFFSET, 0.5 - tiling / 2, 0.5 - tiling / 2))
                    .in(ViewMode.TEXEL_DENSITY)
                    .from(new Vec3(0, 0, 1 / tiling), Vec3.ZERO)
                    .colorAt(0, 0, 0)
                    .assertNear(of(stop.rgb()), 4);
        }
        // Half way from blue to cyan, times 0.55 + 0.45 cos 30.
        Shot.wall(paint.with(Standard.TILING, 2, 2))
                .in(ViewMode.TEXEL_DENSITY)
                .from(new Vec3(1, 0, 2), new Vec3(0, 30, 0))
                .colorAt(-0.5, 0.5, 0)
                .assertNear(new Rgb(36, 126, 216), 4);
        Shot.wall(Paint.matte(0.5)).in(ViewMode.TEXEL_DENSITY).colorAt(0, 0, 0).assertNear(of(TexelDensity.UNTEXTURED));
    }

    @Test
    void eachMaterialHasOneColourWhateverItsValuesAndWhateverElseIsThere() {
        Shot alone = Shot.wall(Paint.matte(0.5)).in(ViewMode.MATERIAL);
        Rgb wall = alone.colorAt(0, 0, 0);
        // From the MD5 of "wall", so that no run may differ.
        wall.assertNear(new Rgb(202, 214, 41));

        Shot crowded = Shot.of(
                        Shot.primitive(
                                Shape.CUBE,
                                "twin",
                                new Transform(new Vec3(-0.5, 0, 0), Vec3.ZERO, Vec3.ONE.times(0.4))),
                        Shot.primitive(
                                Shape.SPHERE,
                                "wall",
                                new Transform(new Vec3(0.5, 0, 0), Vec3.ZERO, Vec3.ONE.times(0.4))))
                .with("wall", Paint.matte(0.9))
                .with("twin", Paint.matte(0.9))
                .in(ViewMode.MATERIAL);
        assertThat(crowded.colorAt(0.5, 0, 0)).isEqualTo(wall);
        assertThat(crowded.colorAt(-0.5, 0, 0)).isNotIn(wall, Rgb.BACKDROP);
    }
}
