package patina.scene.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pcollections.TreePMap;
import patina.asset.AssetId;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.SourceText;
import patina.fuzz.Damage;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.StaticRenderer;
import patina.scene.Transform;

/** What makes a large level quick to open and save, and that it changes no result. */
class LargeLevelTest {
    private static final AssetId ID = AssetId.derived("level", 0);
    private static final int ROUNDS = Integer.getInteger("patina.rounds", 60);

    private final Random random = new Random(1);

    private static Look look(int number) {
        String path = "assets/materials/m" + number + ".ron";
        return Look.of(new MaterialRef(new AssetRef(AssetId.derived(path, 0), "material:source", path)));
    }

    private Vec3 vector() {
        return new Vec3(random.nextInt(9) / 4.0, random.nextGaussian(), -random.nextDouble() * 1e-12);
    }

    /** A brush or a primitive, with any of the fields that the writer may leave out. */
    private Actor plainActor(List<Actor> earlier) {
        Look look = random.nextInt(8) == 0 ? Look.EMPTY : look(random.nextInt(12));
        List<Face> faces =
                new ArrayList<>(Brush.box(Aabb.around(vector(), 3), look).faces());
        faces.add(
                random.nextInt(6),
                new Face(
                        9,
                        new Plane(vector().normalized(), 2),
                        new FaceUv(vector(), vector(), 0.25, random.nextInt(2)),
                        look));
        Component component =
                random.nextInt(4) == 0 ? new Primitive(Shape.values()[random.nextInt(4)], look) : new Brush(faces);
        Transform transform = new Transform(
                random.nextBoolean() ? vector() : Vec3.ZERO,
                random.nextBoolean() ? vector() : Vec3.ZERO,
                random.nextBoolean() ? vector() : Vec3.ONE);
        ActorId parent = earlier.isEmpty() || random.nextInt(3) > 0
                ? null
                : earlier.get(0).id();
        return new Actor(
                new ActorId(random.nextLong()),
                "Wänd (id: " + earlier.size(),
                transform,
                List.of(component),
                parent,
                random.nextInt(5) == 0,
                random.nextInt(5) == 0);
    }

    private LevelFile level(int plainActors, Actor... others) throws FindingException {
        List<Actor> actors = new ArrayList<>();
        while (actors.size() < plainActors) {
            actors.add(plainActor(actors));
        }
        Stream.of(others).forEach(other -> actors.add(random.nextInt(1, actors.size()), other));
        LevelFile read = LevelFile.read(
                LevelFile.create("a.scene.ron", ID, Scene.of(actors)).source());
        assertThat(read.scene().actors()).isEqualTo(actors);
        return read;
    }

    private Actor prop() {
        return new Actor(
                new ActorId(random.nextLong()),
                "Prop",
                Transform.IDENTITY,
                List.of(new StaticRenderer(AssetRef.typed("assets/models/a.glb"), TreePMap.empty())));
    }

    private static LevelFile saved(LevelFile file, Scene scene) {
        return file.holding(scene, ID, UnaryOperator.identity());
    }

    @Test
    void onlyActorsThatAreNotPlainGoThroughTheDecoderWhenOpeningAndSaving() throws FindingException {
        LevelFile file = level(400, prop(), prop());
        Actor last = file.scene().actors().get(401);
        SourceText windows = file.source().withText(file.source().text().replace("\n", "\r\n"));

        assertThat(file.source().text().length())
                .as("several pieces are read ahead")
                .isGreaterThan(400_000);
        assertThat(file.decodedActors()).isEqualTo(2);
        assertThat(LevelFile.read(windows).decodedActors()).isEqualTo(2);
        assertThat(saved(file, file.scene().with(last.withName("Other"))).decodedActors())
                .isEqualTo(2);
        BothDecoders.requireAgreement(file.source());
    }

    @Test
    void aSaveReadsBackNoActorThatItHasNotWritten() throws FindingException {
        SourceText source = level(50).source();
        LevelFile commented = LevelFile.read(source.withText(source.text().replace("name: ", "name: /**/ ")));
        Actor tenth = commented.scene().actors().get(10);

        assertThat(commented.decodedActors()).isEqualTo(50);
        assertThat(saved(commented, commented.scene().with(tenth.withName("Other")))
                        .decodedActors())
                .isEqualTo(1);
        assertThat(saved(commented, commented.scene().without(tenth.id())).decodedActors())
                .isZero();
    }

    @Test
    void damagedActorsGiveWhatTheDecoderGives() throws FindingException {
        for (int round = 0; round < ROUNDS / 6; round++) {
            byte[] whole = level(3, prop()).source().encode();
            for (int damage = 0; damage < 40; damage++) {
                BothDecoders.requireAgreement(
                        SourceText.of("a.scene.ron", new String(Damage.to(whole, random), StandardCharsets.UTF_8)));
            }
        }
    }

    @Test
    void anActorInACommentIsNotReadAndACopyOfOneIsReported() throws FindingException {
        SourceText source = level(1).source();
        String text = source.text();
        String actor = text.substring(text.indexOf("actors: [") + 9, text.lastIndexOf(']'));
        SourceText changed =
                source.withText(text.replace(actor, "/*" + actor.replace("Wänd", "Gone") + "*/" + actor + actor));

        LevelFile file = LevelFile.read(changed);

        assertThat(file.scene().actors()).extracting(Actor::name).containsExactly("Wänd (id: 0", "Wänd (id: 0");
        assertThat(file.findings()).extracting(Finding::code).containsExactly(Code.DUPLICATE_ID);
    }

    @Test
    void savesInARowGiveWhatReadingTheirTextGives() throws FindingException {
        LevelFile file = level(25, prop(), prop(), prop());
        List<Scene> history = new ArrayList<>(List.of(file.scene()));
        for (int round = 0; round < ROUNDS; round++) {
            Scene scene = random.nextInt(5) == 0 ? history.get(random.nextInt(history.size())) : file.scene();
            for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
                scene = edited(scene);
            }
            history.add(scene);
            file = saved(file, scene);

            assertThat(file.scene()).isEqualTo(scene);
            BothDecoders.requireAsIfRead(file);
        }
    }

    private Scene edited(Scene scene) {
        List<Actor> actors = scene.actors();
        Actor actor = actors.get(random.nextInt(1, actors.size()));
        return switch (random.nextInt(5)) {
            case 0 -> scene.without(actor.id());
            case 1 -> scene.with(random.nextBoolean() ? prop() : plainActor(actors));
            case 2 -> scene.with(plainActor(actors).withId(actor.id()));
            case 3 -> scene.without(actor.id()).with(actor);
            default -> scene.with(actor.withComponents(List.of(new Primitive(Shape.CUBE, look(random.nextInt(30))))));
        };
    }

    @Test
    void aMaterialLeavesTheTableWithItsLastUserHoweverFarApartTheyStand() throws FindingException {
        LevelFile file = level(60);
        List<Component> rare = List.of(new Primitive(Shape.CUBE, look(99)));
        Actor near = file.scene().actors().get(1).withComponents(rare);
        Actor far = file.scene().actors().get(31).withComponents(rare);

        LevelFile both = saved(file, file.scene().with(near).with(far));
        LevelFile one = saved(both, both.scene().without(near.id()));
        LevelFile none = saved(one, one.scene().without(far.id()));

        assertThat(one.source().text()).contains("assets/materials/m99.ron");
        assertThat(none.source().text()).doesNotContain("m99");
    }

    @Test
    void readingTellsHowFarItIsAndStopsWhenAsked() throws FindingException {
        SourceText source = level(200).source();
        List<Double> shares = new ArrayList<>();

        assertThatThrownBy(() -> LevelFile.read(source, new Headway(share -> shares.add(share) && share < 0.5)))
                .isInstanceOf(CancellationException.class);

        assertThat(shares).isSorted().hasSizeGreaterThan(20);
        assertThat(shares.get(shares.size() - 1)).isBetween(0.5, 0.53);
    }
}
