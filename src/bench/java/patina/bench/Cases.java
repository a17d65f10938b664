package patina.bench;

import java.util.LinkedHashMap;
import java.util.Map;

/** Every case by its name, in the order of the report. */
final class Cases {
    private Cases() {}

    /** Lambdas, so that the libraries of a case are loaded only when it runs. */
    static Map<String, Case> all() {
        Map<String, Case> cases = new LinkedHashMap<>();
        cases.put("boxes", bench -> new BoxesCase().run(bench));
        cases.put("level", bench -> new LevelCase().run(bench));
        cases.put("editing", bench -> new EditingCase().run(bench));
        cases.put("library", bench -> new LibraryCase().run(bench));
        cases.put("idle", bench -> new IdleCase().run(bench));
        return cases;
    }
}
