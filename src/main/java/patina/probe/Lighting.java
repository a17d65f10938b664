package patina.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.TextureRole;
import patina.render.ViewMode;
import patina.scene.Actor;
import patina.scene.Environment;
import patina.scene.ExpandedScene;
import patina.scene.Fog;
import patina.scene.Light;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;

/** The lights, sky, exposure and fog of a level, and what they can be blamed for. */
final class Lighting {
    /** Stops either way from which exposure is worth a word. */
    private static final double FAR_EXPOSURE = 2;

    /** Exposed radiance of the sky, or of matte white under a light, at which mid grey turns white. */
    private static final double GLARE = 2.5;

    /** Radiance that shows as black. */
    private static final double NONE = 1e-3;

    /** {@code hidden} counts the actor's ancestors, and isolation. */
    private record Lamp(String name, Light light, Vec3 position, boolean hidden) {
        boolean shines() {
            return light.enabled() && !hidden;
        }

        /** Head on, at the nearest point of a box, with no regard to a spot's cone or to shadows. */
        double irradianceOn(Aabb box) {
            double power = light.intensity() * Collections.max(Words.listOf(light.color()));
            if (light.kind() == Light.Kind.DIRECTIONAL) {
                return power;
            }
            double distance = box.distanceTo(position);
            return distance < light.range() ? power / Math.max(1, distance * distance) : 0;
        }
    }

    private final ProbeScene in;
    private final Environment environment;
    private final List<Lamp> lamps = new ArrayList<>();
    private final Images images;

    Lighting(ProbeScene in, Images images) {
        this.in = in;
        this.images = images;
        environment = in.scene().environment();
        Scene scene = in.prefab() ? ExpandedScene.withWorkLight(in.scene()) : in.scene();
        for (Actor owner : scene.actors()) {
            if (owner.has(Light.class) || owner.has(PlacedPrefab.class)) {
                boolean hidden =
                        scene.hierarchy().isHidden(owner.id()) || in.leftOut().contains(owner.id());
                add(owner.name(), owner, hidden);
                Subject.membersOf(owner, in.catalog())
                        .forEach(member ->
                                add(owner.name() + " › " + member.actor().name(), member.actor(), hidden));
            }
        }
    }

    private void add(String name, Actor actor, boolean hidden) {
        actor.componentsOf(Light.class)
                .forEach(light ->
                        lamps.add(new Lamp(name, light, actor.transform().translation(), hidden)));
    }

    int lightCount() {
        return lamps.size();
    }

    /** Directional ones first, then the nearest to a point. */
    List<ProbeReport.LightFacts> lights(Vec3 near, int most) {
        return lamps.stream()
                .sorted(Comparator.comparingDouble(lamp -> lamp.light().kind() == Light.Kind.DIRECTIONAL
                        ? -1
                        : lamp.position().minus(near).length()))
                .limit(most)
                .map(lamp -> new ProbeReport.LightFacts(
                        lamp.name(),
                        Words.id(lamp.light().kind()),
                        lamp.light().enabled(),
                        lamp.hidden(),
                        Words.listOf(lamp.light().color()),
                        lamp.light().intensity(),
                        lamp.light().kind() == Light.Kind.DIRECTIONAL
                                ? null
                                : Double.valueOf(lamp.light().range()),
                        lamp.light().shadows(),
                        Words.listOf(lamp.position())))
                .toList();
    }

    ProbeReport.EnvironmentFacts environment() {
        return new ProbeReport.EnvironmentFacts(
                stops(),
                skyImage().isPresent() ? environment.image().intensity() : environment.skyIntensity(),
                skyImage().map(texture -> texture.image().file()).orElse(null),
                environment.occlusion().enabled(),
                environment.bloom().enabled());
    }

    ProbeReport.FogFacts fog() {
        Fog fog = environment.fog();
        return new ProbeReport.FogFacts(
                fog.enabled(), Words.id(fog.mode()), Words.listOf(fog.color()), fog.start(), fog.end(), fog.density());
    }

    private double stops() {
        return environment.exposureEnabled() ? environment.exposure() : 0;
    }

    private Optional<ResolvedTexture> skyImage() {
        return environment.image().shown().flatMap(ref -> in.catalog().texture(ref, TextureRole.COLOR));
    }

    /** Roughly its mean. An image counts only up to 1 a texel. */
    private double skyRadiance() {
        return skyImage()
                .map(texture -> images.of(texture).facts())
                .map(image -> image.brightness() * environment.image().intensity())
                .orElseGet(() -> environment.skyIntensity()
                        * Stream.of(environment.zenith(), environment.horizon(), environment.ground())
                                .mapToDouble(color -> Collections.max(Words.listOf(color)))
                                .average()
                                .orElseThrow());
    }

    /** {@code bounds} must not be empty. */
    void diagnose(ResolvedMaterial material, Aabb bounds, Diagnosis found) {
        if (in.view().mode() != ViewMode.LIT) {
            found.wrong("view-mode", "The view mode is " + in.view().mode().label() + ", which shows no light.");
            return;
        }
        if (stops() >= FAR_EXPOSURE) {
            found.washedOut("exposure", "The level's exposure is +" + Words.number(stops()) + " stops.");
        } else if (stops() <= -2 * FAR_EXPOSURE) {
            found.dark("exposure", "The level's exposure is " + Words.number(stops()) + " stops.");
        }
        diagnoseFog(bounds, found);
        if (!material.unresolved() && !MaterialCauses.isUnlit(material)) {
            diagnoseLight(material, bounds, found);
        }
    }

    private void diagnoseFog(Aabb bounds, Diagnosis found) {
        if (in.view().viewpoint().isOrthographic()) {
            return;
        }
        double distance = bounds.distanceTo(in.view().viewpoint().position());
        double visibility = environment.fog().visibilityAt(distance);
        String message =
                "At " + Words.number(distance) + " m, fog takes " + Math.round(100 * (1 - visibility)) + "% of it.";
        if (visibility < 0.05) {
            found.invisible("lost-in-fog", message);
        } else if (visibility < 0.7) {
            found.washedOut("fog", message);
        }
    }

    private void diagnoseLight(ResolvedMaterial material, Aabb bounds, Diagnosis found) {
        double sky = skyRadiance();
        double exposed = Math.min(1, environment.exposureFactor());
        if (sky * exposed >= GLARE) {
            found.washedOut(
                    "sky-intensity",
                    "The sky gives about " + Words.number(sky)
                            + " from every side, and no wall blocks it. Lower its intensity.");
        }
        List<Lamp> reaching =
                lamps.stream().filter(lamp -> lamp.irradianceOn(bounds) > NONE).toList();
        reaching.stream()
                .filter(lamp -> lamp.shines() && lamp.irradianceOn(bounds) / Math.PI * exposed >= 2 * GLARE)
                .max(Comparator.comparingDouble(lamp -> lamp.irradianceOn(bounds)))
                .ifPresent(lamp -> found.washedOut(
                        "strong-light",
                        "The light " + lamp.name() + " gives it up to " + Words.number(lamp.irradianceOn(bounds))
                                + ", where 3.14 makes white."));
        if (reaching.stream().anyMatch(Lamp::shines)) {
            return;
        }
        reaching.stream()
                .findFirst()
                .ifPresent(lamp -> found.dark(
                        "light-disabled",
                        "No light shines on it: " + lamp.name() + " would, and is "
                                + (lamp.hidden() ? "hidden." : "disabled.")));
        if (sky < NONE && MaterialCauses.glowOf(material) == 0) {
            found.invisible("no-light", "The sky is black and no light reaches it, so it is black on black.");
        }
    }
}
