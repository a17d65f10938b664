package patina.bench;

/** One measurement, which reports rows. It is listed in {@link Cases}, and has a process to itself. */
public interface Case {
    /** A case that finds its work undone, such as an empty picture, throws instead of reporting a time. */
    void run(Bench bench) throws Exception;
}
