package patina.ui.settings;

import java.util.List;
import java.util.stream.Stream;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.ron.Ron;
import patina.ron.RonValue;

/** What was last chosen in the command palette, the newest first. */
public record RecentCommands(List<String> ids) {
    private static final int MOST = 12;

    /** {@code palette.ron}. */
    static final Format<RecentCommands> FORMAT = new Format<>() {
        @Override
        public RecentCommands fallback() {
            return new RecentCommands(List.of());
        }

        @Override
        public RecentCommands read(Reading in, RonValue root) throws FindingException {
            return new RecentCommands(in.listOf(in::text).decode(root));
        }

        @Override
        public RonValue write(RecentCommands value) {
            return Ron.list(value.ids().stream().map(Ron::string).toList());
        }
    };

    public RecentCommands with(String id) {
        return new RecentCommands(Stream.concat(Stream.of(id), ids.stream())
                .distinct()
                .limit(MOST)
                .toList());
    }
}
