package patina.probe;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The likely causes that are found for one surface, and what could not be told. */
final class Diagnosis {
    final List<ProbeReport.Cause> causes = new ArrayList<>();
    final Set<String> unknown = new LinkedHashSet<>();

    void invisible(String code, String message) {
        causes.add(new ProbeReport.Cause(code, "invisible", message));
    }

    void washedOut(String code, String message) {
        causes.add(new ProbeReport.Cause(code, "washed-out", message));
    }

    void dark(String code, String message) {
        causes.add(new ProbeReport.Cause(code, "dark", message));
    }

    /** It shows, though not as it was meant to. */
    void wrong(String code, String message) {
        causes.add(new ProbeReport.Cause(code, "wrong", message));
    }
}
