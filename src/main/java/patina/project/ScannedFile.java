package patina.project;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRegistry;
import patina.asset.Mentions;
import patina.finding.Finding;

/**
 * One asset file as a scan read it.
 *
 * @param ownStamp differs when the file itself has changed
 * @param stamp differs when the file or its sidecar has changed
 * @param content a {@link MaterialDefinition}, {@link ShaderSchema}, {@link TextureMeta}, {@link ModelMeta} or a
 *     prefab's {@link patina.scene.file.LevelFile}; null for a level, which is read when it is opened, and for a file that cannot be understood as it is now
 * @param lastGood the content, or else the last that the file had while the project was open
 * @param findings what is wrong with the text itself; references are not followed
 */
public record ScannedFile(
        AssetRegistry.Found identity,
        String ownStamp,
        String stamp,
        @Nullable Object content,
        @Nullable Object lastGood,
        List<Finding> findings,
        Mentions mentions) {
    String path() {
        return identity.path();
    }

    /** What the file is shown as. */
    public <T> Optional<T> contentAs(Class<T> type) {
        return Optional.ofNullable(lastGood).filter(type::isInstance).map(type::cast);
    }

    /** This reading of a file that was read before. If it failed, the file keeps the content and identity it had. */
    ScannedFile succeeding(ScannedFile earlier) {
        boolean broken = content == null && findings.stream().anyMatch(Finding::isError);
        return broken
                ? new ScannedFile(earlier.identity, ownStamp, stamp, null, earlier.lastGood, findings, earlier.mentions)
                : this;
    }
}
