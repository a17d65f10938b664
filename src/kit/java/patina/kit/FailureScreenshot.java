package patina.kit;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.TestAbortedException;

/** Saves a picture of the window when a test has failed, and names the file in the failure. */
final class FailureScreenshot implements AfterTestExecutionCallback {
    private static final Path FOLDER = Path.of("target", "screenshots");

    /** Only its message matters. */
    private static final class Note extends Exception {
        private static final long serialVersionUID = 1;

        Note(String message) {
            super(message, null, false, false);
        }
    }

    @Override
    public void afterTestExecution(ExtensionContext context) {
        context.getExecutionException()
                .filter(failure -> !(failure instanceof TestAbortedException))
                .filter(failure -> Stream.of(failure.getSuppressed()).noneMatch(Note.class::isInstance))
                .ifPresent(failure -> failure.addSuppressed(new Note(save(context))));
    }

    private static String save(ExtensionContext context) {
        // The runs of a repeated or parameterised test are numbered.
        String run = context.getUniqueId().replaceFirst("^.*:#(\\d+)]$|^.*$", "$1");
        Path png = FOLDER.resolve(context.getRequiredTestClass().getSimpleName() + "."
                        + context.getRequiredTestMethod().getName() + (run.isEmpty() ? "" : "-" + run) + ".png")
                .toAbsolutePath();
        try {
            return Screenshots.save(png) ? "Screenshot: " + png : "No screenshot: the window is closed.";
        } catch (RuntimeException | AssertionError failed) {
            return "No screenshot: " + failed.getMessage();
        }
    }
}
