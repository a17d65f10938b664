package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.LEVEL;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.AssetRef;
import patina.edit.LookSwitch;
import patina.edit.Relinking;
import patina.edit.SkyEdits;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Position;
import patina.project.upgrade.Upgrade;
import patina.project.upkeep.AssetMover;
import patina.project.upkeep.Trash;
import patina.scene.Actor;
import patina.scene.AmbientOcclusion;
import patina.scene.Bloom;
import patina.scene.Environment;
import patina.scene.Fog;
import patina.scene.Light;
import patina.scene.Scene;
import patina.scene.Transform;

class EnvironmentFileTest extends ProjectFixture {
    private static final String SKY = "assets/textures/sky.png";

    private void write(String environment) throws IOException {
        files.write(SKY, TestProject.png(0xff336699, 0xff336699));
        files.replace(LEVEL, "Scene(", "Scene(\n    environment: (" + environment + "),");
    }

    private AssetRef image() throws FindingException {
        return Objects.requireNonNull(scene().environment().image().texture());
    }

    @Test
    void anEffectThatIsWrittenIsOnUnlessItSaysOtherwise() throws Exception {
        write("fog: (mode: linear, start: 2, end: 30), ambient_occlusion: (), bloom: (intensity: 0.5, enabled:"
                + " false), local_shadows: false");

        assertThat(scene().environment())
                .isEqualTo(Environment.DEFAULT
                        .withFog(Fog.OFF
                                .withEnabled(true)
                                .withMode(Fog.Mode.LINEAR)
                                .withRange(2, 30))
                        .withOcclusion(AmbientOcclusion.OFF.withEnabled(true))
                        .withBloom(Bloom.OFF.withIntensity(0.5))
                        .withLocalShadows(false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "fog: (), ambient_occlusion: (), bloom: ()",
                "fog: (enabled: false), ambient_occlusion: (enabled: false), bloom: (enabled: false), image: (enabled:"
                        + " false)",
                "fog: Some((density: 0.02)), bloom: None",
                "ambient_occlusion: (radius: 1.5, /* Near. */ intensity: 1.5), fog: Off, bloom: (glare: 1)"
            })
    void everySwitchIsSavedBothWaysHoweverItWasWritten(String written) throws Exception {
        write(written);
        save((project, scene) -> SkyEdits.use(TestProject.entry(project, SKY).ref(), scene, project.catalog())
                .result());
        for (int round = 0; round < 2; round++) {
            for (LookSwitch part : LookSwitch.values()) {
                boolean before = part.isOn(scene().environment());
                Scene saved = save((project, scene) -> part.flipped(scene).result());

                assertThat(scene().environment()).isEqualTo(saved.environment());
                assertThat(part.isOn(saved.environment())).isNotEqualTo(before);
            }
        }
        assertThat(files.file(SKY + ".meta")).as("the image's id is stored").exists();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fog: Off",
                "bloom: true",
                "fog: (density: -1)",
                "fog: (mode: Linear, start: 9, end: 3)",
                "bloom: (spread: 2)",
                "ambient_occlusion: (radius: 0)",
                "fog: (mode: Thick)"
            })
    void aBadSettingIsReportedAtItsLineAndTheRestCounts(String written) throws Exception {
        write("exposure: 2, " + written);

        assertThat(only(Code.INVALID_VALUE).place().position())
                .extracting(Position::line)
                .isEqualTo(3);
        assertThat(scene().environment().exposure()).isEqualTo(2);
    }

    @Test
    void aMissingImageIsAFindingOfTheClosedLevel() throws Exception {
        write("image: (texture: \"assets/textures/gone.hdr\", enabled: false)");

        assertThat(Validator.validate(files.open(), (path, done, total) -> true).stream()
                        .map(Problem::finding)
                        .filter(finding -> finding.code() == Code.UNRESOLVED_REFERENCE))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.message()).contains("environment image", "gone.hdr");
                    assertThat(finding.place().position())
                            .extracting(Position::line)
                            .isEqualTo(3);
                });
    }

    @Test
    void theImageIsUpgradedCountsAsUsedAndFollowsARename() throws Exception {
        write("image: (texture: \"" + SKY + "\")");
        Upgrade upgrade = new Upgrade(files.open());
        upgrade.apply(upgrade.plan(List.of()));
        assertThat(image().id()).isEqualTo(TestProject.entry(files.open(), SKY).id());
        assertThat(new Trash(files.open()).usersOf(List.of(SKY), Headway.unwatched()))
                .containsExactly(LEVEL);
        assertThat(Relinking.referencesIn(scene())).contains(image());

        new AssetMover(files.open()).rename(SKY, "dusk");

        assertThat(image().path()).isEqualTo("assets/textures/dusk.png");
    }

    @Test
    void aPointLightKeepsItsShadows() throws Exception {
        Light lamp = Light.of(Light.Kind.POINT).withShadows(true);
        save((project, scene) -> scene.with(Actor.create("Lamp", Transform.IDENTITY, lamp)));

        assertThat(TestProject.named(scene(), "Lamp").components()).containsExactly(lamp);
    }
}
