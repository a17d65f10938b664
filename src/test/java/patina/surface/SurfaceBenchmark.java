package patina.surface;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import patina.finding.SourceText;

/** Times warm check-and-emit on the valid cases. Prints the median, over the files, of each file's median. */
public final class SurfaceBenchmark {
    private static final int WARM_UP_ROUNDS = 2000;
    private static final int REPEATS = 21;

    private SurfaceBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        List<SourceText> sources = SurfaceCases.all().stream()
                .filter(SurfaceCases.Case::isValid)
                .map(each -> SourceText.of(each.name(), each.text()))
                .toList();
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            sources.forEach(SurfaceBenchmark::milliseconds);
        }
        double[] medians = sources.stream()
                .mapToDouble(source -> IntStream.range(0, REPEATS)
                        .mapToDouble(repeat -> milliseconds(source))
                        .sorted()
                        .toArray()[REPEATS / 2])
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%d files: median %.3f ms, slowest %.3f ms%n",
                medians.length,
                medians[medians.length / 2],
                medians[medians.length - 1]);
    }

    private static double milliseconds(SourceText source) {
        long start = System.nanoTime();
        Objects.requireNonNull(SurfaceCompiler.compile(source).evaluator());
        return (System.nanoTime() - start) / 1e6;
    }
}
