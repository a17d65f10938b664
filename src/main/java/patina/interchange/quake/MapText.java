package patina.interchange.quake;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import patina.finding.Headway;
import patina.geometry.Vec3;
import patina.interchange.quake.MapFile.Entity;
import patina.interchange.quake.MapFile.Side;
import patina.interchange.quake.MapFile.Solid;
import patina.interchange.quake.MapFile.TexelAxis;
import patina.scene.Properties;

/** Writes entities as Valve 220 text. */
final class MapText {
    private final StringBuilder text = new StringBuilder("// Game: Quake\n// Format: Valve\n");

    private final Headway headway;
    private final long brushes;
    private long written;

    private MapText(Headway headway, long brushes) {
        this.headway = headway;
        this.brushes = brushes;
    }

    static String of(List<Entity> entities, Headway headway) {
        MapText out = new MapText(
                headway,
                entities.stream().mapToLong(entity -> entity.brushes().size()).sum());
        for (int i = 0; i < entities.size(); i++) {
            out.entity(i, entities.get(i));
        }
        return out.text.toString();
    }

    /** The nearest pair that a map can hold: a line break becomes Quake's {@code \n}, and a key cannot fake its end. */
    static Properties.Pair writable(Properties.Pair pair) {
        String key = inOneLine(pair.key()).replace("\" \"", "' '");
        return new Properties.Pair(key.endsWith("\" ") ? key.stripTrailing() : key, inOneLine(pair.value()));
    }

    private static String inOneLine(String words) {
        return words.replaceAll("\r\n?|\n", "\\\\n").replaceAll("[\\x00\\x1a]", " ");
    }

    private void entity(int number, Entity entity) {
        text.append("// entity ").append(number).append("\n{\n");
        for (Properties.Pair pair : entity.properties().pairs()) {
            Properties.Pair safe = writable(pair);
            text.append(quoted(safe.key()))
                    .append(' ')
                    .append(quoted(safe.value()))
                    .append('\n');
        }
        int count = 0;
        for (Solid brush : entity.brushes()) {
            headway.reach(written++, brushes);
            text.append("// brush ").append(count++).append("\n{\n");
            brush.sides().forEach(this::side);
            text.append("}\n");
        }
        text.append("}\n");
    }

    private void side(Side side) {
        for (Vec3 point : List.of(side.a(), side.b(), side.c())) {
            text.append("( ").append(Numbers.format(point, 9)).append(" ) ");
        }
        text.append(TextureNames.isOneWord(side.texture()) ? side.texture() : quoted(inOneLine(side.texture())));
        for (TexelAxis axis : List.of(side.s(), side.t())) {
            text.append(" [ ").append(Numbers.format(axis.perUnit().normalized(), 12));
            text.append(' ').append(Numbers.format(axis.offset(), 6)).append(" ]");
        }
        text.append(" 0 ")
                .append(scale(side.s()))
                .append(' ')
                .append(scale(side.t()))
                .append('\n');
    }

    private static String scale(TexelAxis axis) {
        double length = axis.perUnit().length();
        return length == 0
                ? "1"
                : new BigDecimal(1 / length, new MathContext(11))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    private static String quoted(String words) {
        return '"' + words.replace("\"", "\\\"") + '"';
    }
}
