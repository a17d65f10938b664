package patina.sample;

import java.io.ByteArrayOutputStream;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import patina.geometry.Scalars;
import patina.geometry.Vec3;

/** The gallery's environment image: streaks of cloud in an evening sky, with a glow low in the west. */
final class Dusk {
    private static final int WIDTH = 384;
    private static final int HEIGHT = 192;

    private Dusk() {}

    /** In the Radiance format. */
    static byte[] hdr() {
        float[] rgb = new float[3 * WIDTH * HEIGHT];
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                Vec3 radiance = at((x + 0.5) / WIDTH, (y + 0.5) / HEIGHT);
                for (int channel = 0; channel < 3; channel++) {
                    rgb[3 * (y * WIDTH + x) + channel] = (float) radiance.get(channel);
                }
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            STBIWriteCallback.getData(data, size).get(part);
            file.writeBytes(part);
        })) {
            STBImageWrite.stbi_write_hdr_to_func(sink, 0, WIDTH, HEIGHT, 3, rgb);
        }
        return file.toByteArray();
    }

    private static Vec3 at(double u, double v) {
        double west = Math.pow(0.5 + 0.5 * Math.cos(2 * Math.PI * (u - 0.3)), 3);
        Vec3 horizon = Texel.blend(new Vec3(0.5, 0.36, 0.42), new Vec3(2.4, 0.95, 0.3), west);
        Vec3 sky = Texel.blend(new Vec3(0.05, 0.11, 0.33), horizon, Math.pow(Scalars.smoothStep(0.1, 0.53, v), 4));
        double cloud =
                Scalars.smoothStep(0.45, 0.62, Noise.clouds(u, v, 11, 34, 5)) * Scalars.smoothStep(0.15, 0.35, v);
        Vec3 air = Texel.blend(sky, Texel.blend(new Vec3(0.55, 0.3, 0.34), new Vec3(1.6, 0.6, 0.3), west), 0.7 * cloud);
        return Texel.blend(air, new Vec3(0.1, 0.07, 0.06), Scalars.smoothStep(0.5, 0.6, v));
    }
}
