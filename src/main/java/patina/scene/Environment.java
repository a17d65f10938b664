package patina.scene;

import patina.material.LinearColor;

/**
 * The sky that surrounds and lights a level.
 *
 * @param skyIntensity multiplies the three colours, which are radiance
 * @param exposure in stops: the picture is multiplied by 2 to this power before tone mapping
 */
public record Environment(
        LinearColor zenith, LinearColor horizon, LinearColor ground, double skyIntensity, double exposure) {
    public static final Environment DEFAULT = new Environment(
            new LinearColor(0.2, 0.36, 0.7), new LinearColor(0.7, 0.76, 0.82), new LinearColor(0.18, 0.17, 0.16), 1, 0);
}
