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
        cases.put("ron", bench -> new RonCase().run(bench));
        cases.put("reading", bench -> new ReadingCase().run(bench));
        cases.put("save", bench -> new SaveCase().run(bench));
        cases.put("growth", bench -> new GrowthCase().run(bench));
        cases.put("heap", bench -> new HeapCase().run(bench));
        cases.put("long-work", bench -> new LongWorkCase().run(bench));
        cases.put("traced", bench -> new TracedCase().run(bench));
        cases.put("open", bench -> new OpenCase().run(bench));
        cases.put("stage", bench -> new StageCase().run(bench));
        cases.put("reload", bench -> new ReloadCase().run(bench));
        cases.put("memory", bench -> new MemoryCase().run(bench));
        cases.put("window-leaks", bench -> new WindowLeaksCase().run(bench));
        cases.put("window", bench -> new WindowCase().onMap(bench));
        cases.put("big-window", bench -> new WindowCase().onBigLevel(bench));
        cases.put("idle", bench -> new IdleCase().run(bench));
        return cases;
    }
}
