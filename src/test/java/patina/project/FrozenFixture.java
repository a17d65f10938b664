package patina.project;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.scene.Look;

/** A copy of the project that stands for version 1. If a test of it fails, the product has to change, and never a file. */
abstract class FrozenFixture {
    static final String YARD = "assets/levels/yard.scene.ron";

    TestProject files;
    Project project;

    @BeforeEach
    void open(@TempDir Path temp) throws Exception {
        files = new TestProject(temp.resolve("project"), Path.of("src/test/resources/frozen-v1"));
        project = files.open();
    }

    AssetRef ref(String path) {
        return TestProject.entry(project, path).ref();
    }

    Look look(String material) {
        return TestProject.look(project, material);
    }

    List<AssetEntry> entriesOf(AssetKind... kinds) {
        return project.catalog().registry().entries().stream()
                .filter(entry -> List.of(kinds).contains(entry.kind()))
                .toList();
    }
}
