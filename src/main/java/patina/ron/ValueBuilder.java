package patina.ron;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Memory;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.RonValue.Bool;
import patina.ron.RonValue.Dict;
import patina.ron.RonValue.Entry;
import patina.ron.RonValue.Ident;
import patina.ron.RonValue.Seq;
import patina.ron.RonValue.Struct;
import patina.ron.RonValue.Tuple;
import patina.ron.syntax.RonLexer;

/** Turns the tokens that the grammar has accepted into values, holding only the brackets that are still open. */
final class ValueBuilder {
    static final int MAX_DEPTH = 128;
    private static final int TOKENS_PER_MEMORY_CHECK = 1 << 16;

    private final String text;
    private final StreamedList streamed;
    /** Whether the limits on memory hold, as they do for a text from a file. */
    private final boolean limited;

    private final Attributes attributes = new Attributes();
    private final Deque<Bracket> open = new ArrayDeque<>();
    /** The finished children of all open brackets, outermost first. Keys and values alternate where there are keys. */
    private final List<RonValue> values = new ArrayList<>();

    private @Nullable Token previous;
    private boolean hasStreamed;
    private int tokens;

    ValueBuilder(SourceText source, StreamedList streamed) {
        this.text = source.text();
        this.limited = source.isDecoded();
        this.streamed = streamed;
    }

    static void requireMemory() {
        if (!Memory.hasRoomFor(0)) {
            throw new Refusal(
                    Code.LIMIT_EXCEEDED,
                    Span.NONE,
                    Memory.shortage(Place.NOWHERE).message());
        }
    }

    void accept(Token token) {
        if (limited && ++tokens % TOKENS_PER_MEMORY_CHECK == 0) {
            requireMemory();
        }
        if (token.getType() == RonLexer.HASH || attributes.isOpen()) {
            attributes.accept(token);
            return;
        }
        switch (token.getType()) {
            case Token.EOF -> {}
            case RonLexer.OPEN_GROUP, RonLexer.OPEN_LIST, RonLexer.OPEN_MAP -> open(token);
            case RonLexer.CLOSE_GROUP, RonLexer.CLOSE_LIST, RonLexer.CLOSE_MAP -> close(token);
            case RonLexer.COMMA -> handOverStreamed();
            case RonLexer.COLON -> markKey();
            default -> values.add(scalar(text, token));
        }
        previous = token;
    }

    RonValue root() {
        return values.get(0);
    }

    @Nullable
    Token previous() {
        return previous;
    }

    @Nullable
    Bracket innermost() {
        return open.peek();
    }

    boolean isInAttribute() {
        return attributes.isOpen();
    }

    /** How many keys and values the innermost bracket holds so far. */
    int childCount() {
        return values.size() - open.element().firstChild;
    }

    static RonValue scalar(String text, Token token) {
        Span span = Tokens.span(token);
        return switch (token.getType()) {
            case RonLexer.NUMBER, RonLexer.NON_FINITE -> NumberLiteral.read(text, span);
            case RonLexer.RANGE -> NumberLiteral.readRange(text, span);
            case RonLexer.BOOL -> new Bool(text.charAt(span.start()) == 't', span);
            case RonLexer.STRING -> TextLiteral.readString(text, span);
            case RonLexer.RAW_STRING -> TextLiteral.readRawString(text, span);
            case RonLexer.BYTES, RonLexer.RAW_BYTES -> TextLiteral.readBytes(text, span);
            case RonLexer.CHAR -> TextLiteral.readCharacter(text, span);
            case RonLexer.BYTE -> TextLiteral.readByte(text, span);
            case RonLexer.RAW_NAME -> new Ident(text.substring(span.start() + "r#".length(), span.end()), span);
            default -> new Ident(text.substring(span.start(), span.end()), span);
        };
    }

    private void markKey() {
        Bracket bracket = open.element();
        bracket.keyed = true;
        RonValue key = values.get(values.size() - 1);
        if (bracket.opener.getType() == RonLexer.OPEN_GROUP && !(key instanceof Ident)) {
            // A word such as `true` or `inf` is just a name here.
            Span span = key.span();
            values.set(values.size() - 1, new Ident(text.substring(span.start(), span.end()), span));
        }
    }

    private void open(Token token) {
        if (open.size() == MAX_DEPTH) {
            throw new Refusal(
                    Code.LIMIT_EXCEEDED,
                    Tokens.span(token),
                    "Brackets are nested more than " + MAX_DEPTH + " deep here. Flatten the data.");
        }
        int before = previous == null ? Token.INVALID_TYPE : previous.getType();
        boolean named = before == RonLexer.NAME || before == RonLexer.RAW_NAME || before == RonLexer.SOME;
        RonValue name = named ? values.remove(values.size() - 1) : new Ident("", Tokens.span(token));
        boolean streamed = token.getType() == RonLexer.OPEN_LIST && startsStreamedList();
        open.push(new Bracket(token, name, before == RonLexer.SOME, streamed, values.size()));
    }

    private boolean startsStreamedList() {
        boolean inRoot = open.size() == 1 || (open.size() == 2 && open.element().option && childCount() == 0);
        if (!inRoot || open.getLast().opener.getType() != RonLexer.OPEN_GROUP || !open.getLast().keyed) {
            return false;
        }
        RonValue key = values.get(values.size() - 1);
        if (!streamed.isCalled(Values.name(key))) {
            return false;
        }
        if (hasStreamed) {
            throw new Refusal(
                    Code.INVALID_VALUE,
                    key.span(),
                    "The field `" + Values.name(key) + "` is written twice. Join the two lists into one.");
        }
        hasStreamed = true;
        return true;
    }

    private void handOverStreamed() {
        if (open.element().streamed && childCount() > 0) {
            streamed.handOver(values.remove(values.size() - 1));
        }
    }

    private void close(Token token) {
        handOverStreamed();
        Bracket bracket = open.pop();
        List<RonValue> children = values.subList(bracket.firstChild, values.size());
        Span span = new Span(bracket.name.span().start(), token.getStopIndex() + 1);
        if (bracket.option && children.size() != 1 && !attributes.unwrapsVariants()) {
            throw new Refusal(span, "`Some` holds exactly one value. Write `Some(value)`, or `None` for no value.");
        }
        String name = Values.name(bracket.name);
        RonValue container =
                switch (token.getType()) {
                    case RonLexer.CLOSE_LIST -> new Seq(children, span);
                    case RonLexer.CLOSE_MAP -> new Dict(pairs(children), span);
                    default ->
                        bracket.keyed ? new Struct(name, pairs(children), span) : new Tuple(name, children, span);
                };
        children.clear();
        values.add(container);
    }

    private static List<Entry> pairs(List<RonValue> keysAndValues) {
        Entry[] entries = new Entry[keysAndValues.size() / 2];
        Arrays.setAll(entries, i -> new Entry(keysAndValues.get(2 * i), keysAndValues.get(2 * i + 1)));
        return List.of(entries);
    }

    /** A bracket that is not closed yet. */
    static final class Bracket {
        private final Token opener;
        private final RonValue name;
        private final boolean option;
        private final boolean streamed;
        private final int firstChild;
        private boolean keyed;

        private Bracket(Token opener, RonValue name, boolean option, boolean streamed, int firstChild) {
            this.opener = opener;
            this.name = name;
            this.option = option;
            this.streamed = streamed;
            this.firstChild = firstChild;
        }

        Token opener() {
            return opener;
        }

        /** Whether a colon has been read directly inside. */
        boolean isKeyed() {
            return keyed;
        }
    }
}
