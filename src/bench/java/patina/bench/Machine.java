package patina.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.management.JMException;
import javax.management.ObjectName;

/** The hardware, and what this process takes of it. */
public final class Machine {
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    private Machine() {}

    static List<String> describe() throws IOException {
        return List.of(
                String.format(
                        Locale.ROOT,
                        "Hardware: %s, %d cores, %d GB, load %.1f at the start",
                        field("/proc/cpuinfo", "model name").orElse(SYSTEM.getArch()),
                        SYSTEM.getAvailableProcessors(),
                        SYSTEM.getTotalMemorySize() >> 30,
                        SYSTEM.getSystemLoadAverage()),
                "System: " + SYSTEM.getName() + ", Java " + Runtime.version());
    }

    /** Processor time of all threads since the process started. */
    public static double cpuMillis() {
        return SYSTEM.getProcessCpuTime() / 1e6;
    }

    /** What stays on the heap after a full collection. */
    public static long liveHeapBytes() {
        // Twice, for what the first one only hands to a cleaner.
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** What is in RAM outside the heap, driver included, or 0 where the system does not tell. */
    public static long nativeBytes() throws IOException {
        Path maps = Path.of("/proc/self/smaps");
        if (!Files.isReadable(maps)) {
            return 0;
        }
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "systemTrimNativeHeap",
                            null,
                            null);
        } catch (JMException olderJava) {
            System.err.println("This Java cannot return freed memory first, so the native figure may be too high.");
        }
        long kilobytes = 0;
        boolean inHeap = false;
        for (String line : Files.readAllLines(maps)) {
            if (line.matches("\\p{XDigit}+-.*")) {
                // A heap this small lies below 4 GiB, where nothing else of size does.
                inHeap = line.indexOf('-') <= 8;
            } else if (line.startsWith("Rss:") && !inHeap) {
                kilobytes += Long.parseLong(line.replaceAll("\\D", ""));
            }
        }
        return 1024 * kilobytes;
    }

    /** Such as "12.5 MB". */
    public static String megabytes(double bytes) {
        return String.format(Locale.ROOT, Math.abs(bytes) < 1e8 ? "%.1f MB" : "%.0f MB", bytes / 1e6);
    }

    private static Optional<String> field(String file, String name) throws IOException {
        return (Files.isReadable(Path.of(file)) ? Files.readAllLines(Path.of(file)) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith(name))
                        .map(line -> line.substring(line.indexOf(':') + 1).strip())
                        .findFirst();
    }
}
