package patina.ui.texture;

import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import patina.edit.texture.UvHandles;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.Standard;
import patina.scene.FaceUv;

/** Paints a material's base colour over the plane of a face, as the UV view's camera sees it. */
final class UvPicture {
    /** Squares along one side of the tile that stands in where a material has no image. */
    private static final int CHECKS = 4;

    private @Nullable Image source;
    private int[] texels = {};
    private WritableImage picture = new WritableImage(1, 1);
    private int[] pixels = new int[1];

    static Optional<ResolvedTexture> textureOf(ResolvedMaterial material) {
        return material.schema().baseColorSlot().map(slot -> material.textures().get(slot.name()));
    }

    /** Whether an evaluator gives the colour, with no base-colour image to show in its place. */
    static boolean isProcedural(ResolvedMaterial material) {
        return material.evaluator().isPresent() && textureOf(material).isEmpty();
    }

    /** {@code image} is the picture of {@link #textureOf}, a rendered tile of a procedural material, or null. The result is valid until the next call. */
    Image paint(UvHandles view, ResolvedMaterial material, @Nullable Image image) {
        int width = (int) view.lens().width();
        int height = (int) view.lens().height();
        if (picture.getWidth() != width || picture.getHeight() != height) {
            picture = new WritableImage(width, height);
            pixels = new int[width * height];
        }
        read(image);
        Sampling sampling = textureOf(material).map(ResolvedTexture::sampling).orElse(Sampling.DEFAULT);
        FaceUv uv = image == null || isProcedural(material)
                ? view.face().uv()
                : asRead(view.face().uv(), material, sampling.transform());
        Vec3 corner = view.pointAt(0.5, 0.5);
        Vec3 across = view.pointAt(1.5, 0.5).minus(corner);
        Vec3 down = view.pointAt(0.5, 1.5).minus(corner);
        double uAcross = uv.uAxis().dot(across);
        double vAcross = uv.vAxis().dot(across);
        int columns = image == null ? CHECKS : (int) image.getWidth();
        int rows = image == null ? CHECKS : (int) image.getHeight();
        for (int y = 0; y < height; y++) {
            Vec3 start = corner.plus(down.times(y));
            double u = uv.u(start);
            double v = uv.v(start);
            for (int x = 0; x < width; x++) {
                int texel = texels[
                        index(v + x * vAcross, rows, sampling.wrapV()) * columns
                                + index(u + x * uAcross, columns, sampling.wrapU())];
                pixels[y * width + x] = texel;
            }
        }
        picture.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return picture;
    }

    private void read(@Nullable Image image) {
        if (image == null) {
            // One corner is marked, so that a turn or a flip shows.
            texels = IntStream.range(0, CHECKS * CHECKS)
                    .map(i -> i == 0 ? 0xff4f8f88 : (i + i / CHECKS) % 2 == 0 ? 0xff6b7076 : 0xff53585e)
                    .toArray();
        } else if (!image.equals(source)) {
            int columns = (int) image.getWidth();
            int rows = (int) image.getHeight();
            texels = new int[columns * rows];
            image.getPixelReader().getPixels(0, 0, columns, rows, PixelFormat.getIntArgbInstance(), texels, 0, columns);
        }
        source = image;
    }

    /** The mapping after the material's tiling and offset, and the texture's own transform. */
    private static FaceUv asRead(FaceUv uv, ResolvedMaterial material, Sampling.UvTransform own) {
        ParamValue tiling = material.param(Standard.TILING);
        ParamValue offset = material.param(Standard.OFFSET);
        Vec3 u = uv.uAxis().times(tiling.get(0));
        Vec3 v = uv.vAxis().times(tiling.get(1));
        double u0 = uv.uOffset() * tiling.get(0) + offset.get(0);
        double v0 = uv.vOffset() * tiling.get(1) + offset.get(1);
        return new FaceUv(
                u.times(own.uu()).plus(v.times(own.uv())),
                u.times(own.vu()).plus(v.times(own.vv())),
                u0 * own.uu() + v0 * own.uv() + own.offsetU(),
                u0 * own.vu() + v0 * own.vv() + own.offsetV());
    }

    private static int index(double coordinate, int size, Sampling.Wrap wrap) {
        long texel = (long) Math.floor(coordinate * size);
        return switch (wrap) {
            case REPEAT -> Math.floorMod(texel, size);
            case CLAMP -> (int) Math.max(0, Math.min(texel, size - 1));
            case MIRROR -> Math.min(Math.floorMod(texel, 2 * size), Math.floorMod(-1 - texel, 2 * size));
        };
    }
}
