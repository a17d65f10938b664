package patina.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import patina.finding.Finding;
import patina.finding.FindingException;

/** Makes the file operations of some work fail, or be its last. */
public final class DiskFaults {
    private static final String STOPPED = "stopped";

    private DiskFaults() {}

    /** Makes one read of the work fail, whatever the work then says. False if it has fewer reads than that. */
    public static boolean failingRead(int number, Work work) throws Exception {
        AtomicInteger count = new AtomicInteger();
        Storage.PROBE.set((operation, file) -> {
            if (operation.equals("read") && count.getAndIncrement() == number) {
                throw new IOException("Input/output error");
            }
        });
        try {
            work.run();
        } catch (FindingException refused) {
            return count.get() > number;
        } finally {
            Storage.PROBE.remove();
        }
        return count.get() > number;
    }

    /** As on a network drive that has no file locks. Gives the number that were refused. */
    public static int withoutLocks(Work work) throws Exception {
        AtomicInteger refused = new AtomicInteger();
        Storage.PROBE.set((operation, file) -> {
            if (operation.equals("lock")) {
                refused.incrementAndGet();
                throw new IOException("No locks available");
            }
        });
        try {
            work.run();
        } finally {
            Storage.PROBE.remove();
        }
        return refused.get();
    }

    public interface Work {
        void run() throws Exception;
    }

    /** Hears the number of each operation, counted from 0, before it happens. */
    public interface Step {
        void before(int operation) throws IOException;
    }

    /** Gives the number of operations. */
    public static int watching(Step step, Work work) throws Exception {
        AtomicInteger count = new AtomicInteger();
        Storage.PROBE.set((operation, file) -> {
            if (!operation.equals("read")) {
                step.before(count.getAndIncrement());
            }
        });
        try {
            work.run();
        } finally {
            Storage.PROBE.remove();
        }
        return count.get();
    }

    /** The operations from {@code first} to {@code last} fail. Gives the refusal, unless the work got by. */
    public static Optional<Finding> failing(int first, int last, Work work) throws Exception {
        try {
            watching(
                    operation -> {
                        if (operation >= first && operation <= last) {
                            throw new IOException("No space left on device");
                        }
                    },
                    work);
            return Optional.empty();
        } catch (FindingException refused) {
            return Optional.of(refused.finding());
        }
    }

    /** Starts a program in a process of its own, and waits until it stands still before that operation on that file. */
    public static Process stoppedBefore(String operation, String fileEnding, Class<?> program, Object... arguments)
            throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                DiskFaults.class.getName(),
                operation,
                fileEnding,
                program.getName()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        Process child = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        BufferedReader output = child.inputReader(StandardCharsets.UTF_8);
        assertThat(output.readLine()).isEqualTo(STOPPED);
        return child;
    }

    /** The child. It ends by itself if the test does, which closes its input. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Storage.PROBE.set((operation, file) -> {
            if (operation.equals(args[0]) && file.endsWith(args[1])) {
                System.out.println(STOPPED);
                Runtime.getRuntime().halt(System.in.read());
            }
        });
        Class.forName(args[2]).getMethod("main", String[].class).invoke(null, (Object)
                Arrays.copyOfRange(args, 3, args.length));
    }
}
