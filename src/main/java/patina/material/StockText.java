package patina.material;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import patina.finding.Resources;

/**
 * Ties the GLSL of a stock shader to one schema. The text names what it reads: {@code param(speed)} is a lane,
 * {@code texel(base_color)} a sample, {@code filled(normal)} whether a slot has an image, and {@code slot(normal)} the
 * place of a filled one. What the schema lacks becomes a constant.
 */
final class StockText {
    private static final Pattern READ = Pattern.compile("\\b(param|texel|filled|slot)\\((\\w+)\\)");
    private static final Map<StockShader, String> TEXTS = new ConcurrentHashMap<>();

    private StockText() {}

    static String of(StockShader stock, ShaderSchema schema) {
        ShaderSchema wanted = stock.schema();
        return READ.matcher(TEXTS.computeIfAbsent(stock, StockText::load))
                .replaceAll(read -> read.group(1).equals("param")
                        ? lane(wanted.param(read.group(2)).orElseThrow(), schema)
                        : sample(read.group(1), wanted.texture(read.group(2)).orElseThrow(), schema));
    }

    private static String lane(ShaderSchema.Param wanted, ShaderSchema schema) {
        return schema.standingFor(wanted)
                .map(own -> "params.lanes[" + schema.params().indexOf(own) + "]")
                .orElseGet(() -> IntStream.range(0, 4)
                        .mapToObj(component ->
                                Double.toString(wanted.defaultValue().get(component)))
                        .collect(Collectors.joining(", ", "vec4(", ")")));
    }

    private static String sample(String how, ShaderSchema.TextureSlot wanted, ShaderSchema schema) {
        int place = schema.standingFor(wanted).map(schema.textures()::indexOf).orElse(-1);
        String neutral = wanted.role() == TextureRole.NORMAL ? "vec4(0.5, 0.5, 1.0, 1.0)" : "vec4(1.0)";
        return switch (how) {
            case "texel" -> place < 0 ? neutral : "samples.values[" + place + "]";
            case "filled" -> place < 0 ? "false" : "slot_filled(" + place + ")";
            default -> Integer.toString(Math.max(place, 0));
        };
    }

    private static String load(StockShader stock) {
        return Resources.text(StockText.class, "stock/" + stock.word() + ".glsl");
    }
}
