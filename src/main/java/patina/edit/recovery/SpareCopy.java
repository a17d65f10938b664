package patina.edit.recovery;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.project.Project;

/** Writes unsaved work into any folder, for when the project's own cannot take it. Waits on the disk. */
public final class SpareCopy {
    private SpareCopy() {}

    /** Never replaces a file: a name that is taken gets a number. Gives the files. */
    public static List<Path> write(Unsaved work, Project project, Path folder) throws FindingException {
        List<Path> written = new ArrayList<>();
        for (SourceText text : work.texts(project)) {
            String name = AssetPaths.fileName(text.file());
            String stem = AssetPaths.stem(name);
            Path file = folder.resolve(AssetPaths.numbered(
                    stem, name.substring(stem.length()), each -> !Files.exists(folder.resolve(each))));
            Disk.write(file, file.toString(), text.pieces());
            written.add(file);
        }
        return written;
    }
}
