package patina.ui.widget;

import atlantafx.base.theme.Theme;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.finding.Resources;

/**
 * An AtlantaFX theme without its rules for controls that Patina does not have. For each new kind of node, JavaFX 21 takes
 * time by the square of the number of style classes in the theme, which was half the work of building a panel.
 */
public final class SlimTheme {
    private static final Pattern UNUSED_CLASS = Pattern.compile("\\.(?:[a-z-]*chart[a-z-]*|[a-z-]*legend-symbol"
            + "|default-color\\d|html-editor[a-z-]*|date-picker[a-z-]*|calendar|tree-table[a-z-]*"
            + "|split-menu-button|pagination|accordion|dialog-pane|text-input-dialog|choice-dialog|tool-bar|password-field"
            + "|notification|message|card|toggle-switch|popover|ring-progress-indicator|tile-base|modal-[a-z]*|bb-code"
            + "|breadcrumbs|caption-menu-item|custom-text-field|segment\\d*|[a-z]*-pill|button-outlined|button-circle"
            + "|(?:bg|border|elevated|title)-[\\w-]*)(?![\\w-])");
    private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern RULE = Pattern.compile("([^{}]++)(\\{[^}]*+})");
    private static final Map<String, String> MADE = new ConcurrentHashMap<>();

    private SlimTheme() {}

    /** For {@code Application.setUserAgentStylesheet}. */
    public static String urlOf(Theme theme) {
        return MADE.computeIfAbsent(
                theme.getUserAgentStylesheet(),
                resource -> "data:text/css;charset=utf-8;base64,"
                        + Base64.getEncoder()
                                .encodeToString(slim(Resources.text(Theme.class, resource))
                                        .getBytes(StandardCharsets.UTF_8)));
    }

    static String slim(String css) {
        StringBuilder kept = new StringBuilder();
        Matcher rule = RULE.matcher(COMMENT.matcher(css).replaceAll(""));
        while (rule.find()) {
            String selectors = Stream.of(rule.group(1).split(",", -1))
                    .map(String::strip)
                    .filter(selector -> !UNUSED_CLASS.matcher(selector).find())
                    .collect(Collectors.joining(", "));
            if (!selectors.isEmpty()) {
                kept.append(selectors).append(' ').append(rule.group(2)).append('\n');
            }
        }
        return kept.toString();
    }
}
