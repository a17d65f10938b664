package patina.kit;

import java.util.List;

/**
 * A question or a notice that lies over the window.
 *
 * @param title such as "Save changes to main?"
 * @param text the labels below the title, one to a line
 * @param answers the texts of its buttons, for {@link Editor#answer}
 */
public record Prompt(String title, String text, List<String> answers) {}
