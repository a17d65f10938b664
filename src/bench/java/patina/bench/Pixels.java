package patina.bench;

import java.util.Arrays;
import java.util.Map;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.material.ParamValue;
import patina.material.Standard;
import patina.model.image.Png;
import patina.render.Frame;

/** A picture of either renderer, as ARGB with the top row first, and the checks that it shows its scene. */
record Pixels(int width, int height, int[] argb) {
    static Pixels of(Frame frame) {
        return new Pixels(frame.width(), frame.height(), frame.argb());
    }

    /** The top of nearly every box in view must have its material's hue, which only the right picture passes. */
    void requireBoxes(int boxes, Viewpoint from) {
        int inView = 0;
        int right = 0;
        for (int i = 0; i < boxes; i++) {
            Vec3 at = from.project(Scenes.boxCentre(i, boxes).with(1, Scenes.BOX_SIDE / 2), width, height);
            Map<String, ParamValue> values = Projects.boxMaterial(i).params();
            double redOverBlue = values.get(Standard.BASE_COLOR).get(0)
                    - values.get(Standard.BASE_COLOR).get(2);
            boolean telling =
                    Math.abs(redOverBlue) > 0.3 && values.get(Standard.METALLIC).get(0) == 0;
            if (telling && at.x() >= 0 && at.x() < width && at.y() >= 0 && at.y() < height) {
                int pixel = argb[(int) at.y() * width + (int) at.x()];
                inView++;
                right += redOverBlue * ((pixel >> 16 & 0xff) - (pixel & 0xff)) > 0 ? 1 : 0;
            }
        }
        if (inView < boxes / 10 || right < 0.95 * inView) {
            throw new IllegalStateException("Only " + right + " of " + inView + " boxes show their colour");
        }
    }

    /** Sky, a backdrop and the grey of a missing image have a few hundred colours, and a textured level thousands. */
    void requireDetail() {
        long colors =
                Arrays.stream(argb).map(pixel -> pixel & 0xfcfcfc).distinct().count();
        if (colors < 1000) {
            throw new IllegalStateException("The picture has only " + colors + " colours");
        }
    }

    /** The mean of red less blue. */
    double redness() {
        return Arrays.stream(argb)
                .map(pixel -> (pixel >> 16 & 0xff) - (pixel & 0xff))
                .average()
                .orElse(0);
    }

    byte[] toPng() {
        byte[] rgb = new byte[3 * argb.length];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) (argb[i / 3] >> 16 - 8 * (i % 3));
        }
        return Png.encode(width, height, 3, rgb);
    }
}
