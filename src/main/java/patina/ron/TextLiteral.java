package patina.ron;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import patina.finding.Span;
import patina.ron.RonValue.Other;
import patina.ron.RonValue.Str;

/** Reads the quoted tokens that the lexer has recognised, and quotes strings for the writer. */
final class TextLiteral {
    private static final String ESCAPE_LETTERS = "\"\\nrt0'";
    private static final String ESCAPED = "\"\\\n\r\t\0'";
    private static final Pattern BYTE_ESCAPE = Pattern.compile("\\\\x([0-9a-fA-F]{2})");
    private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\u\\{([0-9a-fA-F]{1,6})}");

    private TextLiteral() {}

    static Str readString(String text, Span span) {
        return new Str(unescapeText(text, span), span);
    }

    static Str readRawString(String text, Span span) {
        int quote = text.indexOf('"', span.start());
        int closerLength = quote - span.start();
        return new Str(withUnixNewlines(text.substring(quote + 1, span.end() - closerLength)), span);
    }

    static Other readCharacter(String text, Span span) {
        String value = unescapeText(text, span);
        if (value.codePointCount(0, value.length()) != 1) {
            throw new Refusal(span, "Single quotes hold exactly one character. Put text in double quotes (\").");
        }
        return verbatim("character", text, span);
    }

    static Other readByte(String text, Span span) {
        if (unescape(text, span.start() + 2, span.end() - 1).length != 1) {
            throw new Refusal(span, "A byte is one ASCII character or one escape. Write it as in `b'\\xE9'`.");
        }
        return verbatim("byte", text, span);
    }

    static Other readBytes(String text, Span span) {
        if (text.charAt(span.start() + 1) == '"') {
            unescape(text, span.start() + 2, span.end() - 1);
        }
        return verbatim("byte string", text, span);
    }

    private static Other verbatim(String kind, String text, Span span) {
        return new Other(kind, text.substring(span.start(), span.end()), span);
    }

    /** A string over several lines means the same whichever line ending the file was checked out with. */
    private static String withUnixNewlines(String literal) {
        return literal.replace("\r\n", "\n");
    }

    private static String unescapeText(String text, Span quoted) {
        String body = text.substring(quoted.start() + 1, quoted.end() - 1);
        if (body.indexOf('\\') < 0) {
            return withUnixNewlines(body);
        }
        // Through bytes, because several byte escapes can make up one character.
        ByteBuffer bytes = ByteBuffer.wrap(unescape(text, quoted.start() + 1, quoted.end() - 1));
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(bytes).toString();
        } catch (CharacterCodingException malformed) {
            throw new Refusal(
                    quoted,
                    "The `\\x` escapes here are not valid UTF-8. Write the character itself, or as in `\\u{e9}`.");
        }
    }

    private static byte[] unescape(String text, int start, int end) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int literalStart = start;
        for (int i = start; i < end; i++) {
            if (text.charAt(i) == '\\') {
                bytes.writeBytes(utf8(withUnixNewlines(text.substring(literalStart, i))));
                literalStart = readEscape(text, i, end, bytes);
                i = literalStart - 1;
            }
        }
        bytes.writeBytes(utf8(withUnixNewlines(text.substring(literalStart, end))));
        return bytes.toByteArray();
    }

    /** Returns the offset after the escape. */
    private static int readEscape(String text, int start, int end, ByteArrayOutputStream bytes) {
        char letter = text.charAt(start + 1);
        int simple = ESCAPE_LETTERS.indexOf(letter);
        if (simple >= 0) {
            bytes.write(ESCAPED.charAt(simple));
            return start + 2;
        }
        Matcher escape =
                (letter == 'x' ? BYTE_ESCAPE : UNICODE_ESCAPE).matcher(text).region(start, end);
        if (!escape.lookingAt()) {
            throw new Refusal(new Span(start, start + 2), adviceOnEscape(letter));
        }
        int value = Integer.parseInt(escape.group(1), 16);
        if (letter == 'x') {
            bytes.write(value);
        } else if (Character.isValidCodePoint(value) && Character.getType(value) != Character.SURROGATE) {
            bytes.writeBytes(utf8(Character.toString(value)));
        } else {
            throw new Refusal(
                    new Span(start, escape.end()),
                    "No character has this number. Use one up to 10FFFF that is not between D800 and DFFF.");
        }
        return escape.end();
    }

    private static String adviceOnEscape(char letter) {
        String cause =
                switch (letter) {
                    case 'x' -> "`\\x` needs two hexadecimal digits, as in `\\x41`.";
                    case 'u' -> "`\\u` needs hexadecimal digits in braces, as in `\\u{e9}`.";
                    default -> "This backslash starts no escape that RON knows.";
                };
        return cause + " For a backslash itself write `\\\\`; in a path use `/`.";
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static void quote(String value, StringBuilder quoted) {
        quoted.append('"');
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            int simple = c == '\'' ? -1 : ESCAPED.indexOf(c);
            if (simple >= 0) {
                quoted.append('\\').append(ESCAPE_LETTERS.charAt(simple));
            } else if (isInvisible(c)) {
                quoted.append("\\u{").append(Integer.toHexString(c)).append('}');
            } else {
                quoted.append(c);
            }
        }
        quoted.append('"');
    }

    /** Controls, line separators, direction overrides and the byte order mark: fixed, as Unicode tables vary by JDK. */
    private static boolean isInvisible(int c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || c == 0xFEFF;
    }
}
