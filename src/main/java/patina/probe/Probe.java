package patina.probe;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import patina.edit.Surfaces;
import patina.finding.Spelling;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.ShaderSchema;
import patina.material.Stock;
import patina.render.DrawPlan;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Surfaced;

/** Looks into the surfaces of a level. It reads their images, and so waits on the disk. */
public final class Probe {
    public static final int DEFAULT_LIMIT = 50;
    public static final int MAX_LIMIT = 1000;
    private static final int MAX_LIGHTS = 16;
    private static final int MAX_NOTES = 8;

    private final ProbeScene in;
    private final Scene shown;
    private final Images images = new Images();
    private final Lighting lighting;
    private final DrawPlan plan;

    public Probe(ProbeScene in) {
        this.in = in;
        shown = in.blocks().applyTo(in.scene(), in.catalog());
        lighting = new Lighting(in, images);
        plan = new DrawPlan(in.drawn(), in.view().mode());
    }

    /** The surfaces of the actors whose names hold the text, in any letter case. In a placed prefab either name counts. */
    public ProbeReport matching(String query, int limit) {
        String wanted = Spelling.folded(query.strip());
        Predicate<Actor> named = actor -> Spelling.folded(actor.name()).contains(wanted);
        List<String> notes = new ArrayList<>();
        shown.actors().stream()
                .filter(actor -> !wanted.isEmpty() && named.test(actor) && !actor.has(Surfaced.class))
                .limit(MAX_NOTES)
                .forEach(actor -> notes.add(actor.name() + " has no surface of its own."));
        return report(
                shown.actors().stream()
                        .filter(actor -> named.test(actor) || actor.has(PlacedPrefab.class))
                        .toList(),
                subject -> named.test(subject.owner()) || named.test(subject.actor()),
                limit,
                notes);
    }

    /** Those surfaces, as the level calls them. */
    public ProbeReport ofSurfaces(Collection<SurfaceId> surfaces) {
        Set<SurfaceId> wanted = Set.copyOf(surfaces);
        return report(
                actors(surfaces.stream().map(SurfaceId::actor).distinct().toList()),
                // What stands for a missing model or prefab has none of its parts.
                subject -> wanted.contains(subject.id()) || subject.isStandIn(shown, in.catalog()),
                DEFAULT_LIMIT,
                new ArrayList<>());
    }

    /** Every surface of those actors, and of what is under them. */
    public ProbeReport ofActors(Collection<ActorId> actors) {
        return report(
                actors(shown.hierarchy().withDescendants(actors)), subject -> true, DEFAULT_LIMIT, new ArrayList<>());
    }

    private List<Actor> actors(Collection<ActorId> ids) {
        return shown.inOrder(ids).stream()
                .flatMap(id -> shown.actor(id).stream())
                .toList();
    }

    private ProbeReport report(List<Actor> actors, Predicate<Subject> wanted, int limit, List<String> notes) {
        List<ProbeReport.SurfaceFacts> surfaces = new ArrayList<>();
        Vec3 near = in.view().viewpoint().position();
        int matches = 0;
        for (Actor actor : actors) {
            for (Subject subject : Subject.allOf(actor, in.catalog())) {
                if (wanted.test(subject) && ++matches <= limit) {
                    near = matches == 1 ? subject.actor().transform().translation() : near;
                    surfaces.add(factsOf(subject));
                }
            }
        }
        notes.add(
                matches == 0
                        ? "No surface matches."
                        : "Unknown to a probe: whether another surface hides or shadows one of these, and what the"
                                + " driver makes of it.");
        return new ProbeReport(
                in.level(),
                camera(),
                lighting.environment(),
                lighting.fog(),
                lighting.lights(near, MAX_LIGHTS),
                Math.max(0, lighting.lightCount() - MAX_LIGHTS),
                surfaces,
                matches - surfaces.size(),
                notes);
    }

    private ProbeReport.CameraFacts camera() {
        Viewpoint eye = in.view().viewpoint();
        return new ProbeReport.CameraFacts(
                in.cameraName(),
                Words.listOf(eye.position()),
                Words.listOf(eye.rotationDegrees()),
                eye.fovYDegrees(),
                eye.isOrthographic() ? Double.valueOf(eye.orthoHeight()) : null,
                in.view().mode().id());
    }

    private ProbeReport.SurfaceFacts factsOf(Subject subject) {
        ResolvedMaterial material = subject.material();
        Provenance provenance = new Provenance(subject, in);
        Whereabouts whereabouts = new Whereabouts(subject, in);
        Diagnosis found = new Diagnosis();
        whereabouts.diagnose(found);
        new MaterialCauses(subject, provenance, images, in, found).diagnose();
        if (!whereabouts.bounds().isEmpty()) {
            lighting.diagnose(material, whereabouts.bounds(), found);
        }
        found.causes.sort(Comparator.comparing(cause -> !cause.effect().equals("invisible")));
        return new ProbeReport.SurfaceFacts(
                subject.actorName(),
                subject.owner().id().toString(),
                subject.isStandIn(shown, in.catalog()) ? "stand-in cube" : slotOf(subject),
                subject.id().part(),
                provenance.materialFile(),
                provenance.baseFile(),
                provenance.kind(),
                provenance.shader(),
                provenance.values(),
                material.schema().textures().stream()
                        .filter(slot -> !material.unresolved())
                        .map(slot -> textureOf(slot, material, provenance))
                        .toList(),
                plan.stepsOf(subject.item()),
                plan.variantOf(subject.item()),
                stateOf(material, whereabouts.isMirrored()),
                List.copyOf(found.causes),
                List.copyOf(found.unknown));
    }

    private String slotOf(Subject subject) {
        return Surfaces.name(subject.item().id(), Scene.of(subject.actor()), in.catalog());
    }

    private ProbeReport.Texture textureOf(
            ShaderSchema.TextureSlot slot, ResolvedMaterial material, Provenance provenance) {
        ResolvedTexture texture = material.textures().get(slot.name());
        String file = texture == null ? null : texture.image().file();
        String role = Words.id(slot.role());
        String source = provenance.originOf(slot).id();
        Images.Facts facts = texture == null ? null : images.of(texture).facts();
        return facts == null
                ? new ProbeReport.Texture(
                        slot.name(), role, file, source, file == null ? null : "unknown", null, null, null)
                : new ProbeReport.Texture(
                        slot.name(),
                        role,
                        file,
                        source,
                        facts.srgb() ? "srgb" : "linear",
                        facts.format(),
                        facts.width(),
                        facts.height());
    }

    private static ProbeReport.State stateOf(ResolvedMaterial material, boolean mirrored) {
        RenderState state = material.renderState();
        String compare = Stock.compareOf(material).map(Words::id).orElse(null);
        return new ProbeReport.State(
                Words.id(state.alpha()),
                state.alpha() == RenderState.Alpha.CUTOUT && compare == null ? Double.valueOf(state.cutoff()) : null,
                compare,
                state.doubleSided(),
                state.alpha() != RenderState.Alpha.BLEND,
                mirrored);
    }
}
