package patina.ron;

import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import patina.finding.Spelling;
import patina.ron.syntax.RonLexer;

/** Checks the attributes at the head of a file, such as {@code #![enable(implicit_some)]}. */
final class Attributes {
    static final String FORMS = "Write `#![enable(...)]`, `#![type = \"...\"]` or `#![schema = \"...\"]`.";

    private static final String UNWRAP_VARIANTS = "unwrap_variant_newtypes";
    private static final List<String> EXTENSIONS =
            List.of("implicit_some", "unwrap_newtypes", UNWRAP_VARIANTS, "explicit_struct_names");

    private @Nullable Token name;
    private boolean open;
    private boolean unwrapsVariants;

    boolean isOpen() {
        return open;
    }

    /** Whether {@code Some(x: 1)} may stand for {@code Some((x: 1))}. */
    boolean unwrapsVariants() {
        return unwrapsVariants;
    }

    void accept(Token token) {
        switch (token.getType()) {
            case RonLexer.HASH -> {
                open = true;
                name = null;
            }
            case RonLexer.CLOSE_LIST -> open = false;
            case RonLexer.OPEN_GROUP -> requireName("enable");
            case RonLexer.EQUALS -> requireName("type", "schema");
            case RonLexer.NAME -> {
                if (name == null) {
                    name = token;
                } else {
                    enable(token);
                }
            }
            default -> {}
        }
    }

    private void requireName(String... allowed) {
        if (name != null && !List.of(allowed).contains(name.getText())) {
            throw new Refusal(Tokens.span(name), "RON has no attribute of this form. " + FORMS);
        }
    }

    private void enable(Token token) {
        String extension = token.getText();
        if (!EXTENSIONS.contains(extension)) {
            throw new Refusal(
                    Tokens.span(token), "RON has no extension of this name. " + Spelling.hint(extension, EXTENSIONS));
        }
        unwrapsVariants |= extension.equals(UNWRAP_VARIANTS);
    }
}
