package patina.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.render.Frame;
import patina.render.RenderService;

/** What a case is given: the mode, folders, a renderer, and the report to write to. */
public final class Bench implements AutoCloseable {
    private final boolean quick;
    private final Report report;
    private @Nullable RenderService renderer;

    Bench(boolean quick, Report report) {
        this.quick = quick;
        this.report = report;
    }

    /** Quick mode shows that a case works, with less content and fewer rounds. Its figures decide nothing. */
    public boolean isQuick() {
        return quick;
    }

    /** A size or a number of rounds. */
    public int count(int inFull, int inQuickMode) {
        return quick ? inQuickMode : inFull;
    }

    /** Started when first asked for, and closed with the case. */
    public RenderService renderer() {
        if (renderer == null) {
            renderer = RenderService.start();
            renderer.driver().join();
        }
        return renderer;
    }

    public boolean onGpu() {
        String driver = renderer().driver().join().toLowerCase(Locale.ROOT);
        return Stream.of("llvmpipe", "softpipe", "swiftshader", "software").noneMatch(driver::contains);
    }

    /**
     * A path that every case of this run shares, and that the next run starts without. It does not exist until a case
     * makes it, so a generated project is written by the first case that needs it.
     */
    public Path shared(String name) {
        return report.scratch().resolve(name);
    }

    /** That of the report. */
    Path folder() {
        return report.folder();
    }

    /** A new empty folder. */
    public Path scratch() throws IOException {
        return Files.createTempDirectory(report.scratch(), "case");
    }

    public void row(String work, String figure, String target, boolean met) {
        report.add(new Row(work, figure, target, met ? Row.Verdict.MET : Row.Verdict.MISSED));
    }

    /** A row whose target holds for a GPU alone. On a software driver the figure stands unjudged. */
    public void gpuRow(String work, String figure, String target, boolean met) {
        if (onGpu()) {
            row(work, figure, target, met);
        } else {
            report.add(new Row(work, figure, target + " on a GPU", Row.Verdict.NONE));
        }
    }

    /** A figure with no target. */
    public void note(String work, String figure) {
        report.add(new Row(work, figure, "", Row.Verdict.NONE));
    }

    /** Keeps a picture beside the report, as NAME.png. */
    public void picture(String name, Frame frame) {
        picture(name, frame.toPng());
    }

    public void picture(String name, byte[] png) {
        try {
            Files.write(report.folder().resolve(name + ".png"), png);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        if (renderer != null) {
            renderer.close();
        }
    }
}
