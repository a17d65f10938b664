package patina.edit.recovery;

import java.time.Instant;
import java.util.List;
import patina.finding.SourceText;
import patina.project.Catalog;
import patina.project.Project;

/** The unsaved work of one document at one moment. Immutable and cheap to take, so another thread can write it out. */
public sealed interface Unsaved permits UnsavedLevel, UnsavedMaterials, UnsavedShader {
    /** Takes time in proportion to the document's size. */
    Snapshot snapshot(Catalog catalog, Instant now);

    /** What a save would write, under the paths that it would write to. May wait on the disk. */
    List<SourceText> texts(Project project);
}
