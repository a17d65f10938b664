package patina.surface.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.parse.Declaration.Field;
import patina.surface.syntax.WgslParser;

/** Reads the declarations of a file. */
public final class WgslReader {
    private final Lexed lexed;
    private final Problems problems;
    private final ExpressionReader expressions;
    private final StatementReader statements;
    private final List<Declaration> declarations = new ArrayList<>();
    private boolean isPastDirectives;

    private WgslReader(Lexed lexed, Problems problems) {
        this.lexed = lexed;
        this.problems = problems;
        expressions = new ExpressionReader(lexed, problems);
        statements = new StatementReader(lexed, problems, expressions);
    }

    /** Empty when a mistake has left some of the text unread, so that checking the rest would mislead. */
    public static Optional<List<Declaration>> read(String text, Problems problems) {
        if (text.length() > Limits.CHARACTERS) {
            problems.report(
                    Code.LIMIT_EXCEEDED,
                    Span.NONE,
                    "The file has " + text.length() + " characters, and an evaluator may have " + Limits.CHARACTERS
                            + ". Shorten it; large tables belong in a texture.");
            return Optional.empty();
        }
        Lexed lexed = new Lexed(text);
        List<Token> tokens = TemplateLists.discover(lexed.tokens());
        if (!TokenChecks.pass(tokens, lexed, problems)) {
            return Optional.empty();
        }
        WgslParser parser = new WgslParser(new CommonTokenStream(new ListTokenSource(tokens)));
        Recovery recovery = new Recovery(new SyntaxAdvice(lexed, problems));
        parser.removeErrorListeners();
        parser.setErrorHandler(recovery);
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        WgslReader reader = new WgslReader(lexed, problems);
        while (parser.getTokenStream().LA(1) != Token.EOF && !problems.isFull()) {
            WgslParser.DeclarationContext parsed = parser.declaration();
            if (!recovery.hasFailed()) {
                reader.add(parsed);
            }
        }
        return recovery.hasFailed() || problems.isFull() || problems.hasPassedALimit()
                ? Optional.empty()
                : Optional.of(reader.declarations);
    }

    private void add(WgslParser.DeclarationContext parsed) {
        isPastDirectives |= parsed.directive() == null;
        if (parsed.function() != null) {
            WgslParser.FunctionContext function = parsed.function();
            declarations.add(new Declaration.Function(
                    expressions.attributes(parsed.attribute()),
                    lexed.name(function.IDENTIFIER()),
                    fields(function.fields()),
                    expressions.attributes(function.attribute()),
                    function.identifier() == null ? null : expressions.identifier(function.identifier()),
                    statements.block(function.block())));
        } else if (parsed.variable() != null) {
            declarations.add(statements.variable(expressions.attributes(parsed.attribute()), parsed.variable()));
        } else if (parsed.structure() != null) {
            declarations.add(new Declaration.Struct(
                    lexed.name(parsed.structure().IDENTIFIER()),
                    fields(parsed.structure().fields())));
        } else if (parsed.alias() != null) {
            declarations.add(new Declaration.Alias(
                    lexed.name(parsed.alias().IDENTIFIER()),
                    expressions.identifier(parsed.alias().identifier())));
        } else if (parsed.assertion() != null) {
            declarations.add(new Declaration.Assertion(
                    expressions.read(parsed.assertion().expression())));
        } else if (parsed.directive() != null) {
            directive(parsed.directive());
        }
    }

    private void directive(WgslParser.DirectiveContext parsed) {
        Name keyword = lexed.name(parsed.getStart());
        if (isPastDirectives) {
            problems.report(
                    Code.SYNTAX,
                    keyword.span(),
                    keyword + " must come before every declaration. Move it to the top of the file.");
        }
        List<Expression> extensions = parsed.extensions.stream()
                .map(lexed::name)
                .<Expression>map(name -> new Expression.Identifier(name, List.of(), name.span()))
                .toList();
        declarations.add(new Declaration.Directive(
                keyword,
                parsed.arguments() == null
                        ? extensions
                        : expressions.list(parsed.arguments().expressions())));
    }

    private List<Field> fields(WgslParser.@Nullable FieldsContext parsed) {
        return parsed == null
                ? List.of()
                : parsed.field().stream()
                        .map(field -> new Field(
                                expressions.attributes(field.attribute()),
                                lexed.name(field.IDENTIFIER()),
                                expressions.identifier(field.identifier())))
                        .toList();
    }
}
