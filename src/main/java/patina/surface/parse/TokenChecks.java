package patina.surface.parse;

import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.syntax.WgslParser;

/** Finds the mistakes that show in a single token. */
final class TokenChecks {
    private static final Set<String> RESERVED = Set.of("""
        NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become cast catch
        class co_await co_return co_yield coherent column_major common compile compile_fragment concept const_cast
        consteval constexpr constinit crate debugger decltype delete demote demote_to_helper do dynamic_cast enum
        explicit export extends extern external fallthrough filter final finally friend from fxgroup get goto
        groupshared highp impl implements import inline instanceof interface layout lowp macro macro_rules match
        mediump meta mod module move mut mutable namespace new nil noexcept noinline nointerpolation non_coherent
        noncoherent noperspective null nullptr of operator package packoffset partition pass patch pixelfragment
        precise precision premerge priv protected pub public readonly ref regardless register reinterpret_cast
        require resource restrict self set shared sizeof smooth snorm static static_assert static_cast std
        subroutine super target template this thread_local throw trait try type typedef typeid typename typeof
        union unless unorm unsafe unsized use using varying virtual volatile wgsl where with writeonly yield\
        """.split("\\s+"));

    private TokenChecks() {}

    /** Whether the parser can make sense of these tokens. A reserved word is reported, and does not stop it. */
    static boolean pass(List<Token> tokens, Lexed lexed, Problems problems) {
        boolean parsable = true;
        int nesting = 0;
        for (Token token : tokens) {
            switch (token.getType()) {
                case WgslParser.IDENTIFIER -> checkName(lexed.name(token), problems);
                case WgslParser.OPEN_PAREN, WgslParser.OPEN_BRACKET, WgslParser.OPEN_BRACE, WgslParser.TEMPLATE_OPEN ->
                    nesting++;
                case WgslParser.CLOSE_PAREN,
                        WgslParser.CLOSE_BRACKET,
                        WgslParser.CLOSE_BRACE,
                        WgslParser.TEMPLATE_CLOSE -> nesting = Math.max(0, nesting - 1);
                case WgslParser.UNCLOSED_COMMENT -> {
                    int start = lexed.span(token).start();
                    problems.report(
                            Code.SYNTAX,
                            new Span(start, start + 2),
                            "This comment never ends. Comments nest, so each `/*` needs a `*/` of its own.");
                    parsable = false;
                }
                default -> {}
            }
            if (nesting > Limits.NESTING) {
                problems.report(
                        Code.LIMIT_EXCEEDED,
                        lexed.span(token),
                        "More than " + Limits.NESTING
                                + " brackets are open here. Move a part into a `let` or a function.");
                return false;
            }
        }
        return parsable;
    }

    private static void checkName(Name name, Problems problems) {
        if (RESERVED.contains(name.text())) {
            String remedy =
                    switch (name.text()) {
                        case "mod" -> "For a remainder write `x % y`, or `x - y * floor(x / y)` for GLSL's `mod`.";
                        case "mut" -> "Declare what changes with `var`.";
                        case "do" -> "Write `loop { … }` with a `break`.";
                        default -> "Choose another name, such as `" + name.text() + "_`.";
                    };
            problems.report(Code.SYNTAX, name.span(), name + " is a reserved word in WGSL. " + remedy);
        } else if (name.text().startsWith("__")) {
            problems.report(Code.SYNTAX, name.span(), "A name may not start with two underscores. Remove one.");
        }
    }
}
