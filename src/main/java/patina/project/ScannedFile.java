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
 * @param stamp differs when the file or its sidecar has changed
 * @param content a {@link MaterialDefinition}, {@link ShaderSchema}, {@link TextureMeta} or {@link ModelMeta}; null
 *     for a level, which is read when it is opened, and for a file that could not be understood
 * @param findings what is wrong with the text itself; references are not followed
 */
record ScannedFile(
        AssetRegistry.Found identity,
        String stamp,
        @Nullable Object content,
        List<Finding> findings,
        Mentions mentions) {
    String path() {
        return identity.path();
    }

    <T> Optional<T> contentAs(Class<T> type) {
        return Optional.ofNullable(content).filter(type::isInstance).map(type::cast);
    }
}
