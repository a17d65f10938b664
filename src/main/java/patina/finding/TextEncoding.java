package patina.finding;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** How a text file is stored. A save writes a file back the way it was found. */
public enum TextEncoding {
    UTF_8_WITH_BOM(StandardCharsets.UTF_8, "efbbbf"),
    UTF_16_LITTLE_ENDIAN(StandardCharsets.UTF_16LE, "fffe"),
    UTF_16_BIG_ENDIAN(StandardCharsets.UTF_16BE, "feff"),
    UNMARKED_UTF_16_LITTLE_ENDIAN(StandardCharsets.UTF_16LE, ""),
    UNMARKED_UTF_16_BIG_ENDIAN(StandardCharsets.UTF_16BE, ""),
    UTF_8(StandardCharsets.UTF_8, "");

    private final Charset charset;
    private final String markHex;

    TextEncoding(Charset charset, String markHex) {
        this.charset = charset;
        this.markHex = markHex;
    }

    /** Without a mark, UTF-16 shows by its zeros: every format starts with characters from ASCII. */
    public static TextEncoding detect(byte[] bytes) {
        String head = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 4));
        for (TextEncoding marked : values()) {
            if (marked.markLength() > 0 && head.startsWith(marked.markHex)) {
                return marked;
            }
        }
        if (head.matches("((?!00)..00){2}")) {
            return UNMARKED_UTF_16_LITTLE_ENDIAN;
        }
        return head.matches("(00(?!00)..){2}") ? UNMARKED_UTF_16_BIG_ENDIAN : UTF_8;
    }

    Charset charset() {
        return charset;
    }

    int markLength() {
        return markHex.length() / 2;
    }

    byte[] encode(String text) {
        return (markHex.isEmpty() ? text : "\uFEFF" + text).getBytes(charset);
    }
}
