package patina.ron;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.RonValue.Bool;
import patina.ron.RonValue.Dict;
import patina.ron.RonValue.Entry;
import patina.ron.RonValue.Ident;
import patina.ron.RonValue.Num;
import patina.ron.RonValue.Other;
import patina.ron.RonValue.Seq;
import patina.ron.RonValue.Str;
import patina.ron.RonValue.Struct;
import patina.ron.RonValue.Tuple;
import patina.ron.syntax.RonLexer;

/**
 * Reads clean text into the very values and spans that the grammar gives, at a fraction of its cost. It asks the lexer
 * for each unusual token, and gives up at whatever may be a mistake: to explain one is left to {@link ValueParser}.
 */
final class QuickReader {
    private static final int CHARACTERS_PER_MEMORY_CHECK = 1 << 18;

    /** A power of two. */
    private static final int RECENT_NAMES = 64;

    private static final int LONGEST_NAME = 100;
    private static final int LONGEST_COMMENT = 200;

    private final String text;
    private final int end;
    private final RonCursor in;
    private final StreamedList streamed;
    private final @Nullable String[] recentNames = new String[RECENT_NAMES];

    /** The finished children of all open brackets, outermost first. */
    private final List<RonValue> items = new ArrayList<>();

    private final List<Entry> entries = new ArrayList<>();
    private @Nullable RonLexer lexer;
    private int depth;
    private boolean hasStreamed;
    private int nextMemoryCheck;

    private static final class Unsure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unsure() {
            super(null, null, false, false);
        }
    }

    private QuickReader(SourceText source, Span part, StreamedList streamed) {
        this.text = source.text();
        this.end = part.end();
        this.streamed = streamed;
        this.in = new RonCursor(text, end);
        this.nextMemoryCheck = source.isDecoded() ? part.start() + CHARACTERS_PER_MEMORY_CHECK : Integer.MAX_VALUE;
        in.moveTo(part.start());
    }

    /** Null when it gives up. */
    static @Nullable RonValue read(SourceText source, Span part, StreamedList streamed) {
        try {
            return new QuickReader(source, part, streamed).file();
        } catch (Unsure unsure) {
            return null;
        }
    }

    private static void require(boolean sure) {
        if (!sure) {
            throw new Unsure();
        }
    }

    private RonValue file() {
        skipGap();
        if (in.take("#![enable(implicit_some)]")) {
            skipGap();
        }
        RonValue root = value();
        require(in.offset() == end);
        return root;
    }

    private void skipGap() {
        in.skipSpace();
        while (in.peek() == '/') {
            skipComment();
            in.skipSpace();
        }
    }

    private void skipComment() {
        int start = in.offset();
        if (in.take("//")) {
            for (int i = start; i < Math.min(end, start + LONGEST_COMMENT); i++) {
                if (text.charAt(i) == '\n' || text.charAt(i) == '\r') {
                    in.moveTo(i);
                    return;
                }
            }
        }
        require(tokenAt(start).getChannel() == Token.HIDDEN_CHANNEL);
    }

    /** Like all that follow, it starts at a token and also passes the gap after what it reads. */
    private RonValue value() {
        int start = in.offset();
        char c = in.peek();
        RonValue value;
        if ((c >= '0' && c <= '9') || c == '-') {
            double number = in.number();
            value = in.hasGivenUp() ? lexed(start) : new Num(number, in.wasInteger(), spanFrom(start));
        } else if (c == '"') {
            String string = in.string();
            value = in.hasGivenUp() ? lexed(start) : new Str(string, spanFrom(start));
        } else if (c == '(') {
            value = group("", start);
        } else if (c == '[') {
            value = list();
        } else if (c == '{') {
            value = map();
        } else {
            value = word(start);
        }
        skipGap();
        return value;
    }

    private Span spanFrom(int start) {
        return new Span(start, in.offset());
    }

    private RonValue word(int start) {
        int hash = 0;
        int next = start;
        for (; next < end && isInName(text.charAt(next)); next++) {
            hash = 31 * hash + text.charAt(next);
        }
        if (next == start || next == end || next - start > LONGEST_NAME || !endsName(text.charAt(next))) {
            return lexed(start);
        }
        int slot = hash & (RECENT_NAMES - 1);
        String name = recentNames[slot];
        if (name == null || name.length() != next - start || !text.startsWith(name, start)) {
            name = text.substring(start, next);
            recentNames[slot] = name;
        }
        in.moveTo(next);
        return switch (name) {
            case "true", "false" -> new Bool(name.equals("true"), spanFrom(start));
            case "None" -> new Ident(name, spanFrom(start));
            case "Some" -> some(start);
            case "inf", "inff32", "inff64", "NaN", "NaNf32", "NaNf64" -> lexed(start);
            default -> named(name, start);
        };
    }

    private static boolean isInName(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    }

    private static boolean endsName(char c) {
        return c == ':' || c == '(' || c == ',' || c == ')' || c == ' ' || c == '\n' || c == '\r' || c == ']';
    }

    /** A name has been read, which may stand alone or in front of a group. */
    private RonValue named(String name, int start) {
        Span alone = spanFrom(start);
        skipGap();
        return in.peek() == '(' ? group(name, start) : new Ident(name, alone);
    }

    private RonValue some(int start) {
        RonValue some = named("Some", start);
        require(Values.isSome(some));
        return some;
    }

    private RonValue lexed(int start) {
        Token token = tokenAt(start);
        require(token.getStartIndex() == start);
        return switch (token.getType()) {
            case RonLexer.SOME -> some(start);
            case RonLexer.NAME, RonLexer.RAW_NAME -> named(Values.name(scalar(token)), start);
            case RonLexer.NUMBER,
                    RonLexer.NON_FINITE,
                    RonLexer.RANGE,
                    RonLexer.BOOL,
                    RonLexer.NONE,
                    RonLexer.STRING,
                    RonLexer.RAW_STRING,
                    RonLexer.BYTES,
                    RonLexer.RAW_BYTES,
                    RonLexer.CHAR,
                    RonLexer.BYTE -> scalar(token);
            default -> throw new Unsure();
        };
    }

    private RonValue scalar(Token token) {
        try {
            return ValueBuilder.scalar(text, token);
        } catch (Refusal explainedByTheGrammar) {
            throw new Unsure();
        }
    }

    /** Moves past it. */
    private Token tokenAt(int start) {
        require(start < end);
        lexer = lexer != null ? lexer : new RonLexer(new TextStream(text, new Span(0, end)));
        lexer.getInputStream().seek(start);
        try {
            Token token = lexer.nextToken();
            in.moveTo(Tokens.span(token).end());
            return token;
        } catch (Refusal explainedByTheGrammar) {
            throw new Unsure();
        }
    }

    private void open(char opener) {
        require(in.take(opener) && ++depth <= ValueBuilder.MAX_DEPTH);
        skipGap();
    }

    /** After a child: passes its comma, and says whether another follows. */
    private boolean continues(char closer) {
        if (in.offset() > nextMemoryCheck && !in.hasGivenUp()) {
            nextMemoryCheck = in.offset() + CHARACTERS_PER_MEMORY_CHECK;
            ValueBuilder.requireMemory();
        }
        if (!in.take(',')) {
            return false;
        }
        skipGap();
        return in.peek() != closer;
    }

    private Span close(char closer, int start) {
        require(in.take(closer));
        depth--;
        return spanFrom(start);
    }

    private RonValue group(String name, int start) {
        open('(');
        int first = items.size();
        if (in.peek() != ')') {
            RonValue head = value();
            if (in.peek() == ':') {
                return struct(name, start, head);
            }
            items.add(head);
            while (continues(')')) {
                items.add(value());
            }
        }
        return new Tuple(name, takeFrom(items, first), close(')', start));
    }

    private RonValue struct(String name, int start, RonValue firstKey) {
        int first = entries.size();
        entries.add(field(firstKey));
        while (continues(')')) {
            entries.add(field(value()));
        }
        return new Struct(name, takeFrom(entries, first), close(')', start));
    }

    private Entry field(RonValue key) {
        require(key instanceof Ident && in.take(':'));
        skipGap();
        return new Entry(key, depth == 1 && streamed.isCalled(Values.name(key)) ? streamedList() : value());
    }

    private RonValue list() {
        int start = in.offset();
        int first = items.size();
        open('[');
        for (boolean more = in.peek() != ']'; more; more = continues(']')) {
            items.add(value());
        }
        return new Seq(takeFrom(items, first), close(']', start));
    }

    private RonValue map() {
        int start = in.offset();
        int first = entries.size();
        open('{');
        for (boolean more = in.peek() != '}'; more; more = continues('}')) {
            RonValue key = value();
            require(in.take(':'));
            skipGap();
            entries.add(new Entry(key, value()));
        }
        return new Dict(takeFrom(entries, first), close('}', start));
    }

    private RonValue streamedList() {
        require(!hasStreamed);
        hasStreamed = true;
        int start = in.offset();
        open('[');
        for (boolean more = in.peek() != ']'; more; more = continues(']')) {
            RonValue element = streamedElement();
            require(in.peek() == ',' || in.peek() == ']');
            streamed.handOver(element);
        }
        Seq list = new Seq(List.of(), close(']', start));
        skipGap();
        return list;
    }

    private RonValue streamedElement() {
        int start = in.offset();
        int known = in.hasGivenUp() ? -1 : streamed.knownEnd(start);
        if (known < 0) {
            return value();
        }
        in.moveTo(known);
        skipGap();
        return new Other("known", "", new Span(start, known));
    }

    /** Removes the end of a stack, as the kind of list that a value keeps without copying it again. */
    private static <T> List<T> takeFrom(List<T> stack, int first) {
        int count = stack.size() - first;
        List<T> taken =
                switch (count) {
                    case 2 -> List.of(stack.get(first), stack.get(first + 1));
                    case 3 -> List.of(stack.get(first), stack.get(first + 1), stack.get(first + 2));
                    default -> List.copyOf(stack.subList(first, first + count));
                };
        for (int i = first + count - 1; i >= first; i--) {
            stack.remove(i);
        }
        return taken;
    }
}
