package patina.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.Disk;
import patina.finding.Headway;
import patina.finding.SourceText;
import patina.project.starter.Starter;
import patina.project.upkeep.Trash;
import patina.scene.Actor;
import patina.scene.file.LevelFile;

class TypedPrefabTest {
    private static final String PREFAB = "assets/prefabs/stool.prefab.ron";

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void typeAPrefabAndALevelThatPlacesIt() throws Exception {
        Starter.createProject(folder);
        Disk.write(
                folder,
                SourceText.of(
                        PREFAB,
                        "Prefab(actors: [(name: \"Leg\"), (name: \"Leg\", components: [Primitive(material:"
                                + " \"assets/materials/copper.ron\")])])"));
        Disk.write(
                folder,
                SourceText.of(
                        "assets/levels/bar.scene.ron",
                        "Scene(actors: [(components: [PlacedPrefab(prefab: \"" + PREFAB + "\")])])"));
        project = Project.open(folder);
    }

    @Test
    void anActorKeepsItsIdWhenAnEarlierNamesakeIsDeleted() throws Exception {
        LevelFile prefab = project.openLevel(PREFAB);
        List<Actor> legs = prefab.scene().actors();

        project.saveLevel(prefab, prefab.scene().without(legs.get(0).id()));
        assertThat(project.openLevel(PREFAB).scene().actors()).containsExactly(legs.get(1));
    }

    @Test
    void aLevelUsesWhatItsPrefabsUse() throws Exception {
        assertThat(new Trash(project).usersOf(List.of("assets/materials/copper.ron"), Headway.unwatched()))
                .containsExactly("assets/levels/bar.scene.ron", Starter.LEVEL, PREFAB);
    }
}
