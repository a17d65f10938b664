package patina.bench;

import java.nio.file.Path;
import java.util.Map;
import patina.bench.EditorRun.Step;
import patina.project.starter.Starter;

/** What the whole editor does with the sample open, once its shaders are warm and its pictures finished. */
final class IdleCase implements Case {
    @Override
    public void run(Bench bench) throws Exception {
        Path sample = bench.scratch();
        Starter.copySample(Path.of(System.getProperty("patina.sample", "sample-project")), sample);
        String name = EditorRun.hasDisplay() ? "Window on the sample" : "Headless window on the sample";
        EditorRun.start(bench, name, sample, Map.of(), Step.LAUNCH, Step.WARMING, Step.IDLE);
    }
}
