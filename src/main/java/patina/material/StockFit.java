package patina.material;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import patina.asset.Encode;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Spelling;
import patina.material.ShaderSchema.Param;
import patina.material.ShaderSchema.TextureSlot;
import patina.ron.RonValue;

/** Reports the entries of a schema that its stock shader cannot read. The shader then uses its own default for them. */
final class StockFit {
    private StockFit() {}

    static Param checked(Reading in, RonValue entry, Param own, @Nullable StockShader stock) {
        if (stock != null) {
            check(in, entry, own, own.kind(), stock, stock.schema().params(), Param::kind);
        }
        return own;
    }

    static TextureSlot checked(Reading in, RonValue entry, TextureSlot own, @Nullable StockShader stock) {
        if (stock != null) {
            check(in, entry, own, own.role(), stock, stock.schema().textures(), TextureSlot::role);
        }
        return own;
    }

    private static <T extends ShaderSchema.Named> void check(
            Reading in,
            RonValue entry,
            T own,
            Enum<?> type,
            StockShader stock,
            List<T> read,
            Function<T, Enum<?>> typeOf) {
        Optional<T> wanted =
                read.stream().filter(each -> own.answersTo(each.name())).findFirst();
        String shader = "The stock shader `" + stock.word() + "`";
        if (wanted.isEmpty()) {
            in.report(Finding.warning(
                    Code.UNKNOWN_PARAMETER,
                    in.placeOf(entry),
                    shader + " reads no `" + own.name()
                            + "`, so it has no effect. To rename an entry, keep its old name in" + " `renamed_from`. "
                            + Spelling.hint(
                                    own.name(),
                                    read.stream().map(ShaderSchema.Named::name).toList())));
        } else if (!typeOf.apply(wanted.get()).equals(type)) {
            String right = Encode.word(typeOf.apply(wanted.get()));
            in.report(Finding.error(
                    Code.INVALID_VALUE,
                    in.placeOf(entry),
                    shader + " reads `" + own.name() + "` as a " + right + ", so as a " + Encode.word(type)
                            + " it is not used. Write " + right + "."));
        }
    }
}
