package patina.finding;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;

/** How a text file is stored. A save writes a file back the way it was found. */
public enum TextEncoding {
    UTF_8_WITH_BOM(StandardCharsets.UTF_8, "efbbbf"),
    UTF_16_LITTLE_ENDIAN(StandardCharsets.UTF_16LE, "fffe"),
    UTF_16_BIG_ENDIAN(StandardCharsets.UTF_16BE, "feff"),
    /** Last, because its empty mark matches every file. */
    UTF_8(StandardCharsets.UTF_8, "");

    private final Charset charset;
    private final String markHex;

    TextEncoding(Charset charset, String markHex) {
        this.charset = charset;
        this.markHex = markHex;
    }

    static TextEncoding detect(byte[] bytes) {
        String head = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 3));
        return Arrays.stream(values())
                .filter(encoding -> head.startsWith(encoding.markHex))
                .findFirst()
                .orElseThrow();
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
