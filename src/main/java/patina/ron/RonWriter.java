package patina.ron;

import java.util.List;
import patina.ron.RonValue.Bool;
import patina.ron.RonValue.Dict;
import patina.ron.RonValue.Entry;
import patina.ron.RonValue.Ident;
import patina.ron.RonValue.Num;
import patina.ron.RonValue.Other;
import patina.ron.RonValue.Seq;
import patina.ron.RonValue.Str;

/** Writes values as RON. The text is the same on every JDK and in every locale. */
public final class RonWriter {
    private final StringBuilder out = new StringBuilder();
    private final TextStyle style;

    private RonWriter(TextStyle style) {
        this.style = style;
    }

    /** A whole file, with LF line endings and a final newline. */
    public static String write(RonValue root) {
        return write(root, true, "", new TextStyle(TextStyle.DEFAULT_STEP, "\n")) + "\n";
    }

    /** One value that starts on a line with the given indent. An indent of tabs is continued with tabs. */
    public static String write(RonValue value, String indent, String newline) {
        return write(
                value, false, indent, new TextStyle(indent.endsWith("\t") ? "\t" : TextStyle.DEFAULT_STEP, newline));
    }

    static String write(RonValue value, boolean root, String indent, TextStyle style) {
        RonWriter writer = new RonWriter(style);
        writer.value(value, root, Layout.BROKEN, indent);
        return writer.out.toString();
    }

    static String writeEntry(Entry entry, boolean inMap, String indent, TextStyle style) {
        RonWriter writer = new RonWriter(style);
        writer.entry(entry, inMap, Layout.BROKEN, indent);
        return writer.out.toString();
    }

    /** {@code around} is the layout of what holds the value. All that stands inside one line is one line too. */
    private void value(RonValue value, boolean root, Layout around, String indent) {
        if (value instanceof Num number) {
            NumberLiteral.spell(number, out);
        } else if (value instanceof Str string) {
            TextLiteral.quote(string.value(), out);
        } else if (value instanceof Bool bool) {
            out.append(bool.value());
        } else if (value instanceof Ident ident) {
            out.append(Values.isNone(ident) ? ident.name() : Names.spell(ident.name()));
        } else if (value instanceof Other other) {
            out.append(other.text());
        } else {
            container(value, around == Layout.ONE_LINE ? around : Layout.of(value, root), indent);
        }
    }

    private void container(RonValue value, Layout layout, String indent) {
        boolean broken = layout == Layout.BROKEN;
        String name = Values.name(value);
        String brackets = value instanceof Seq ? "[]" : value instanceof Dict ? "{}" : "()";
        out.append(name.isEmpty() || Values.isSome(value) ? name : Names.spell(name))
                .append(brackets.charAt(0));
        String inner = broken ? indent + style.step() : indent;
        List<RonValue> items = Values.items(value);
        List<Entry> entries = Values.entries(value);
        for (int i = 0; i < items.size() + entries.size(); i++) {
            if (i > 0) {
                out.append(',');
            }
            if (broken) {
                out.append(style.newline()).append(inner);
            } else if (i > 0) {
                out.append(' ');
            }
            if (entries.isEmpty()) {
                value(items.get(i), false, layout, inner);
            } else {
                entry(entries.get(i), value instanceof Dict, layout, inner);
            }
        }
        if (broken) {
            out.append(',').append(style.newline()).append(indent);
        }
        out.append(brackets.charAt(1));
    }

    private void entry(Entry entry, boolean inMap, Layout around, String indent) {
        if (inMap) {
            value(entry.key(), false, around, indent);
        } else {
            out.append(Names.spell(Values.name(entry.key())));
        }
        out.append(": ");
        value(entry.value(), false, around, indent);
    }
}
