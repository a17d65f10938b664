package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.ARM_TIP_RAISED;
import static patina.ui.Showroom.BLUE;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.GREEN;
import static patina.ui.Showroom.MOSS;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.RUST_BLUE;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.edit.ActorEdits;
import patina.edit.Playback;
import patina.finding.Finding;
import patina.interchange.gltf.TestModels;
import patina.render.RenderStats;
import patina.render.SharedRenderer;
import patina.scene.ActorId;
import patina.ui.session.OpenLevel;
import patina.ui.session.Session;

class LiveReloadTest extends InShowroom {
    private static final String RUST_FILE = "assets/materials/metal/rust.ron";

    private interface Change {
        void make() throws IOException;
    }

    /** Changes a file as another program would, and waits for the editor to notice by itself. */
    private void outside(String path, Change change) throws IOException {
        Session session = editor.session();
        Callable<String> stamp = () -> session.catalog()
                        .stampOf(session.catalog().registry().atPath(path).orElseThrow())
                + session.catalog().check().all();
        String before = EditorRobot.get(stamp);
        change.make();
        editor.waitUntil(path + " is taken in", () -> !stamp.call().equals(before));
        editor.settle();
    }

    private void saveByRenaming(String path, byte[] bytes) throws IOException {
        outside(
                path,
                () -> Files.move(
                        Files.write(temp.resolve("staged"), bytes),
                        project.resolve(path),
                        StandardCopyOption.REPLACE_EXISTING));
    }

    private List<String> errors() {
        Session session = editor.session();
        return EditorRobot.get(
                () -> Stream.concat(session.incidents().stream(), session.catalog().check().all().stream())
                        .filter(Finding::isError)
                        .map(finding -> finding.place().file())
                        .distinct()
                        .toList());
    }

    @Test
    void aChangedBaseReachesExactlyItsDependantsUnfocusedAndRebuildsNothing() throws Exception {
        Session session = editor.session();
        ActorId arm = editor.actor("Arm").id();
        EditorRobot.run(() -> session.playback().set(Playback.PAUSED.scrubbed(arm, 1)));
        Showroom.file(project, "assets/materials/heir.ron", "MaterialInstance(base: \"" + RUST_FILE + "\")");
        editor.waitUntil(
                "the new file shows",
                () -> session.catalog()
                        .registry()
                        .atPath("assets/materials/heir.ron")
                        .isPresent());
        editor.settle().grabMaterial("heir").moveTo(ARM_TIP_RAISED).drop();
        editor.grabMaterial("rust_blue").moveTo(CUBE).drop().shortcut(KeyCode.S).expect(ARM_TIP_RAISED, RUST);
        EditorRobot.run(() -> com.sun.javafx.stage.WindowHelper.setFocused(editor.stage(), false));
        List<Image> pictures = Stream.of("rust", "heir", "brass", "rust_blue")
                .map(editor::thumbnail)
                .toList();
        RenderStats before = SharedRenderer.get().stats();
        String good = textOf(RUST_FILE).replace("0.5, 0.2, 0.1", "0.6, 0.5, 0.05");

        saveByRenaming(RUST_FILE, good.getBytes(StandardCharsets.UTF_8));
        editor.expect(ARM_TIP_RAISED, BRASS).expect(CUBE, RUST_BLUE);
        assertThat(List.of(editor.thumbnail("rust"), editor.thumbnail("heir")))
                .doesNotContainNull()
                .doesNotContainAnyElementsOf(pictures.subList(0, 2));
        assertThat(List.of(editor.thumbnail("brass"), editor.thumbnail("rust_blue")))
                .isEqualTo(pictures.subList(2, 4));
        saveByRenaming(RUST_FILE, good.substring(0, 30).getBytes(StandardCharsets.UTF_8));

        editor.settle().expect(ARM_TIP_RAISED, BRASS);
        assertThat(errors()).containsExactly(RUST_FILE);
        RenderStats after = SharedRenderer.get().stats();
        assertThat(after.meshUploads()).isEqualTo(before.meshUploads());
        assertThat(after.skinUploads()).isEqualTo(before.skinUploads());
        assertThat(editor.isMarkedDirty()).isFalse();
    }

    @Test
    void anOverwrittenImageAppearsAndAHalfWrittenOneKeepsTheLastGood() throws Exception {
        String moss = "assets/textures/moss.png";
        editor.grabFromBrowser("textures", "moss").moveTo(CUBE).drop().expect(CUBE, MOSS);
        Showroom.image(temp.resolve("blue.png"), BLUE);
        byte[] blue = Files.readAllBytes(temp.resolve("blue.png"));

        saveByRenaming(moss, Arrays.copyOf(blue, 40));
        editor.expect(CUBE, MOSS);
        assertThat(errors()).containsExactly(moss);
        saveByRenaming(moss, blue);

        editor.expect(CUBE, BLUE);
        assertThat(errors()).isEmpty();
    }

    @Test
    void aChangedModelIsReimportedInPlaceAndResolvesTheSameAfterARestart() throws Exception {
        editor.grabMaterial("brass").moveTo(PANEL_LEFT).drop();
        TestModels.editedPanel(temp.resolve("edited.glb"));

        saveByRenaming("assets/models/panel.glb", Files.readAllBytes(temp.resolve("edited.glb")));
        editor.expect(PANEL_LEFT, BRASS).expect(PANEL_RIGHT, GREEN).shortcut(KeyCode.S);
        restart();

        editor.expect(PANEL_LEFT, BRASS).expect(PANEL_RIGHT, GREEN);
    }

    @Test
    void workForAClosedLevelOrADeletedActorIsDroppedQuietly() throws Exception {
        Session session = editor.session();
        ActorId panel = editor.actor("Panel").id();
        OpenLevel showroom = editor.state().level();
        for (int round = 0; round < 8; round++) {
            (round % 2 == 0 ? (Consumer<Path>) TestModels::texturedPanel : (Consumer<Path>) TestModels::twoSlotPanel)
                    .accept(temp.resolve("next.glb"));
            Files.move(
                    temp.resolve("next.glb"),
                    project.resolve("assets/models/panel.glb"),
                    StandardCopyOption.ATOMIC_MOVE);
            EditorRobot.run(() -> {
                session.switchTo(showroom);
                session.document().goTo(0);
                session.refresh();
                session.apply(ActorEdits.delete(session.document().scene(), List.of(panel)));
            });
            EditorRobot.run(() -> session.switchTo(OpenLevel.untitled(session.catalog())));
        }
        editor.settle();
        assertThat(editor.state().isDirty()).isFalse();
        assertThat(editor.state().name()).isEqualTo("Untitled");

        EditorRobot.run(() -> session.switchTo(showroom));
        editor.settle().expect(Showroom.SIGN_RIGHT, GREEN);
        assertThat(editor.state().scene().actor(panel)).isEmpty();
        assertThat(errors()).isEmpty();
    }
}
