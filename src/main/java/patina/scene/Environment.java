package patina.scene;

import patina.material.LinearColor;

/**
 * What surrounds and lights a level, and how its picture is finished.
 *
 * @param skyIntensity multiplies the three colours, which are radiance
 * @param exposure in stops: the picture is multiplied by 2 to this power before tone mapping
 * @param exposureEnabled false leaves the picture as it is at 0 stops
 * @param image takes the place of the three colours while it is enabled and can be read
 * @param localShadows whether the point and spot lights that ask for shadows get them
 */
public record Environment(
        LinearColor zenith,
        LinearColor horizon,
        LinearColor ground,
        double skyIntensity,
        double exposure,
        boolean exposureEnabled,
        SkyImage image,
        Fog fog,
        AmbientOcclusion occlusion,
        Bloom bloom,
        boolean localShadows) {
    public static final Environment DEFAULT = new Environment(
            new LinearColor(0.2, 0.36, 0.7), new LinearColor(0.7, 0.76, 0.82), new LinearColor(0.18, 0.17, 0.16), 1, 0);

    /** A procedural sky, with no effects. */
    public Environment(
            LinearColor zenith, LinearColor horizon, LinearColor ground, double skyIntensity, double exposure) {
        this(
                zenith,
                horizon,
                ground,
                skyIntensity,
                exposure,
                true,
                SkyImage.NONE,
                Fog.OFF,
                AmbientOcclusion.OFF,
                Bloom.OFF,
                true);
    }

    /** What radiance is multiplied by before tone mapping. */
    public double exposureFactor() {
        return exposureEnabled ? Math.pow(2, exposure) : 1;
    }

    public Environment withSky(LinearColor newZenith, LinearColor newHorizon, LinearColor newGround, double intensity) {
        return new Environment(
                newZenith,
                newHorizon,
                newGround,
                intensity,
                exposure,
                exposureEnabled,
                image,
                fog,
                occlusion,
                bloom,
                localShadows);
    }

    public Environment withExposure(boolean enabled, double stops) {
        return new Environment(
                zenith, horizon, ground, skyIntensity, stops, enabled, image, fog, occlusion, bloom, localShadows);
    }

    public Environment withImage(SkyImage value) {
        return new Environment(
                zenith,
                horizon,
                ground,
                skyIntensity,
                exposure,
                exposureEnabled,
                value,
                fog,
                occlusion,
                bloom,
                localShadows);
    }

    public Environment withFog(Fog value) {
        return new Environment(
                zenith,
                horizon,
                ground,
                skyIntensity,
                exposure,
                exposureEnabled,
                image,
                value,
                occlusion,
                bloom,
                localShadows);
    }

    public Environment withOcclusion(AmbientOcclusion value) {
        return new Environment(
                zenith,
                horizon,
                ground,
                skyIntensity,
                exposure,
                exposureEnabled,
                image,
                fog,
                value,
                bloom,
                localShadows);
    }

    public Environment withBloom(Bloom value) {
        return new Environment(
                zenith,
                horizon,
                ground,
                skyIntensity,
                exposure,
                exposureEnabled,
                image,
                fog,
                occlusion,
                value,
                localShadows);
    }

    public Environment withLocalShadows(boolean value) {
        return new Environment(
                zenith, horizon, ground, skyIntensity, exposure, exposureEnabled, image, fog, occlusion, bloom, value);
    }
}
