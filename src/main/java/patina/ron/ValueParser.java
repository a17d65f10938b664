package patina.ron;

import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.UnbufferedTokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.syntax.RonLexer;
import patina.ron.syntax.RonParser;

/** Runs the grammar with no token list and no tree: each token that it accepts goes straight to a builder. */
final class ValueParser extends RonParser {
    private final ValueBuilder builder;

    private ValueParser(SourceText source, Span part, StreamedList streamed) {
        super(new UnbufferedTokenStream<>(
                new CommentlessLexer(new TextStream(source.text(), part), streamed.settled()), 8));
        this.builder = new ValueBuilder(source, streamed);
        setBuildParseTree(false);
        removeErrorListeners();
        setErrorHandler(new BailErrorStrategy());
        getInterpreter().setPredictionMode(PredictionMode.SLL);
    }

    /** A mistake is thrown as a {@link Refusal}. */
    static RonValue read(SourceText source, Span part, StreamedList streamed) {
        return new ValueParser(source, part, streamed).read(source);
    }

    private RonValue read(SourceText source) {
        try {
            file();
            return builder.root();
        } catch (ParseCancellationException cancelled) {
            if (!(cancelled.getCause() instanceof RecognitionException mistake)) {
                throw cancelled;
            }
            Token found = mistake.getOffendingToken();
            // A decision that fails on its second token has not consumed its first.
            while (_input.LT(1).getTokenIndex() < found.getTokenIndex()) {
                builder.accept(_input.LT(1));
                _input.consume();
            }
            throw new SyntaxAdvice(source, builder, found).explain();
        }
    }

    @Override
    public Token consume() {
        Token token = super.consume();
        builder.accept(token);
        return token;
    }

    /** An unbuffered token stream does not filter by channel. */
    private static final class CommentlessLexer extends RonLexer {
        private final Span jumped;

        CommentlessLexer(TextStream text, Span jumped) {
            super(text);
            this.jumped = jumped;
        }

        @Override
        public Token nextToken() {
            Token token = super.nextToken();
            while (token.getChannel() == HIDDEN) {
                token = super.nextToken();
            }
            if (token.getStartIndex() == jumped.start()) {
                _input.seek(jumped.end());
                _hitEOF = false;
                return super.nextToken();
            }
            return token;
        }
    }
}
