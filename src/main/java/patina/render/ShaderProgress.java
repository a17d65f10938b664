package patina.render;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How far the editor is with getting its programs ready.
 *
 * @param done how many of {@code total} are behind it; both go back to 0 when nothing is left
 * @param standIns what the live views show now in place of a variant
 * @param refusals the driver's reasons, by the keys of the variants that it would not take
 */
public record ShaderProgress(int done, int total, List<StandIn> standIns, Map<String, String> refusals) {
    public static final ShaderProgress NONE = new ShaderProgress(0, 0, List.of(), Map.of());

    /**
     * One variant in the place of another, by their keys.
     *
     * @param drawn null when the surfaces are left out
     * @param refusal the driver's reason; null while the wanted one is only not ready
     */
    public record StandIn(
            String wanted, @Nullable String drawn, @Nullable String refusal) {
        /** A sentence for people. */
        public String describe() {
            return wanted
                    + (refusal == null ? " is not ready yet" : " was refused by the driver (" + refusal + ")")
                    + (drawn == null ? ", and its surfaces are left out." : ", and " + drawn + " draws in its place.");
        }
    }
}
