package patina;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.Disk;
import patina.finding.FindingException;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.ImageSource;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.MaterialRef;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.Standard;
import patina.model.Clip;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Pose;
import patina.model.image.Bitmap;
import patina.project.Catalog;
import patina.project.LevelCheck;
import patina.project.Project;
import patina.project.SceneUsage;
import patina.project.starter.StockPreset;
import patina.render.EvaluatorInput;
import patina.render.SharedRenderer;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.ModelRenderer;
import patina.scene.Primitive;
import patina.scene.SkinnedRenderer;
import patina.scene.StaticRenderer;
import patina.scene.file.LevelFile;
import patina.surface.Evaluator;

class SampleProjectTest {
    private static final Path SAMPLE = Path.of("sample-project");
    private static final String LEVEL = "assets/levels/atrium.scene.ron";

    private static Project project;
    private static LevelFile level;

    @BeforeAll
    static void open() throws FindingException {
        project = Project.open(SAMPLE);
        level = project.openLevel(LEVEL);
    }

    @Test
    void opensWithNoFindings() {
        assertThat(project.startLevel().map(AssetEntry::path)).contains(LEVEL);
        assertThat(project.findings(project.catalog())).isEmpty();
        assertThat(LevelCheck.withDependencies(level, project.catalog())).isEmpty();
    }

    @Test
    void picksShareTheSkinnedMeshesOfAPoseUntilAPlayingClipHasLeftItBehind() {
        Model automaton = model(components(SkinnedRenderer.class).get(0));
        Pose paused = automaton.pose("Wave", 0.25);

        assertThat(automaton.pose("Wave", 0.5).bounds()).isNotEqualTo(paused.bounds());
        assertThat(automaton.pose("Idle", 0.25).bounds()).isNotEqualTo(paused.bounds());
        assertThat(automaton.pose("Wave", 0.25)).isSameAs(paused);

        IntStream.range(0, 20).forEach(frame -> automaton.pose("Wave", frame / 100.0));
        assertThat(automaton.pose("Wave", 0.25)).isNotSameAs(paused);
    }

    @Test
    void everyAssetStoresItsIdAndEveryImageDecodes() throws FindingException {
        assertThat(project.catalog().registry().entries()).isNotEmpty().allMatch(AssetEntry::idStored);
        for (AssetEntry texture : entries(AssetKind.TEXTURE)) {
            byte[] bytes = Disk.read(SAMPLE.resolve(texture.path()), texture.path());
            assertThat(Bitmap.decode(new ImageSource.Embedded(texture.path(), bytes))
                            .width())
                    .isBetween(128, 512);
        }
    }

    @Test
    void isALitHallOfBrushesThatOpensAtTheEntrance() {
        assertThat(components(Brush.class)).hasSizeBetween(100, 250);
        assertThat(components(Primitive.class)).extracting(Primitive::shape).contains(Shape.CUBE, Shape.SPHERE);
        assertThat(components(Light.class)).extracting(Light::kind).contains(Light.Kind.values());
        assertThat(level.scene().actors()).extracting(Actor::name).doesNotHaveDuplicates();
        assertThat(level.scene().actors())
                .filteredOn(actor -> actor.componentsOf(Camera.class).findAny().isPresent())
                .extracting(Actor::name)
                .hasSizeGreaterThanOrEqualTo(3)
                .startsWith("Entrance");
    }

    @Test
    void everyPropHasSeveralSlots() {
        assertThat(components(StaticRenderer.class))
                .isNotEmpty()
                .allSatisfy(prop -> assertThat(model(prop).draws()).hasSizeGreaterThan(1));
    }

    /** Or the traced view would show it without its normal maps. */
    @Test
    void everyPropHasTangents() {
        assertThat(components(StaticRenderer.class))
                .flatMap(prop -> model(prop).draws())
                .isNotEmpty()
                .allMatch(draw -> draw.mesh().attribute(Mesh.Attribute.TANGENT) != null);
    }

    @Test
    void theCharacterIsSkinnedAndMovesInBothClips() {
        SkinnedRenderer character = components(SkinnedRenderer.class).get(0);
        Model model = model(character);
        assertThat(model.draws()).hasSizeGreaterThanOrEqualTo(3).allMatch(draw -> draw.skin() != null);
        assertThat(model.clips()).extracting(Clip::name).containsExactly("Wave", "Idle");
        assertThat(character.clip()).isEqualTo("Wave");
        Draw shell = model.draws().get(0);
        for (Clip clip : model.clips()) {
            assertThat(model.pose(clip.name(), 0.25).posedMesh(shell).positions())
                    .isNotEqualTo(model.pose(clip.name(), 0).posedMesh(shell).positions());
        }
    }

    @Test
    void materialsAreTexturedAndInstancesAreSparse() {
        assertThat(definitions(AssetKind.MATERIAL, Material.class))
                .hasSizeGreaterThanOrEqualTo(14)
                .filteredOn(material -> material.shader() == null)
                .allSatisfy(material -> assertThat(material.textures()).containsKey(Standard.NORMAL))
                .anyMatch(material -> material.renderState().alpha() == RenderState.Alpha.CUTOUT)
                .anyMatch(material -> material.params().containsKey(Standard.EMISSIVE));
        assertThat(definitions(AssetKind.INSTANCE, MaterialInstance.class))
                .hasSizeGreaterThanOrEqualTo(6)
                .allSatisfy(instance -> assertThat(instance.params()).hasSizeLessThan(3));
    }

    @Test
    void fourEvaluatorsAreUsedInTheLevelAndTheDriverTakesThem() {
        List<Evaluator> shown = SceneUsage.of(level.scene())
                .shownLooks()
                .flatMap(look -> project.catalog().resolve(look).evaluator().stream())
                .distinct()
                .toList();
        EvaluatorInput point = new EvaluatorInput(
                ParamValue.of(0.3, 0.7),
                Vec3.ONE,
                Vec3.Y,
                Collections.nCopies(16, ParamValue.of(0.5, 0.5, 0.5, 1)),
                List.of());

        assertThat(shown)
                .hasSize(4)
                .allSatisfy(evaluator -> assertThat(SharedRenderer.get()
                                .run(evaluator, List.of(point))
                                .join()
                                .get(0)
                                .baseColor())
                        .allMatch(Float::isFinite));
    }

    @Test
    void theGalleryShowsEveryStockSchemaThroughAMaterialAndAnInstance() throws FindingException {
        Catalog catalog = project.catalog();
        LevelFile gallery = project.openLevel("assets/levels/gallery.scene.ron");
        List<MaterialDefinition> shown = SceneUsage.of(gallery.scene())
                .shownLooks()
                .flatMap(look -> look.material() instanceof MaterialRef ref
                        ? catalog.material(ref.asset()).stream()
                        : Stream.empty())
                .toList();

        assertThat(LevelCheck.withDependencies(gallery, catalog)).isEmpty();
        for (StockPreset preset : StockPreset.values()) {
            assertThat(shown)
                    .filteredOn(each -> catalog.baseOf(each)
                            .map(Material::shader)
                            .filter(ref -> ref.path().equals("assets/shaders/" + preset.word() + ".ron"))
                            .isPresent())
                    .hasAtLeastOneElementOfType(Material.class)
                    .hasAtLeastOneElementOfType(MaterialInstance.class);
        }
    }

    @Test
    void savingItUnchangedGivesTheSameBytes(@TempDir Path folder) throws IOException, FindingException {
        Path copy = folder.resolve("copy");
        try (Stream<Path> files = Files.walk(SAMPLE)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(SAMPLE.relativize(file)));
            }
        }
        Project copied = Project.open(copy);
        LevelFile opened = copied.openLevel(LEVEL);
        // With the file gone, only a save that really writes can pass.
        Files.delete(copy.resolve(LEVEL));

        copied.saveLevel(opened, opened.scene());

        assertThat(copy.resolve(LEVEL)).hasSameBinaryContentAs(SAMPLE.resolve(LEVEL));
    }

    private static <T extends Component> List<T> components(Class<T> type) {
        return level.scene().actors().stream()
                .flatMap(actor -> actor.componentsOf(type))
                .toList();
    }

    private static Model model(ModelRenderer renderer) {
        return project.catalog().model(renderer.model()).orElseThrow();
    }

    private static List<AssetEntry> entries(AssetKind kind) {
        return project.catalog().registry().entries().stream()
                .filter(entry -> entry.kind() == kind)
                .toList();
    }

    private static <T> List<T> definitions(AssetKind kind, Class<T> type) {
        return entries(kind).stream()
                .map(entry -> type.cast(project.catalog().material(entry.ref()).orElseThrow()))
                .toList();
    }
}
