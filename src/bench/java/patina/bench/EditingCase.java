package patina.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import patina.asset.AssetEntry;
import patina.edit.AssetDrag;
import patina.edit.Selection;
import patina.edit.tool.Lens;
import patina.edit.tool.Modifiers;
import patina.edit.tool.MoveTool;
import patina.edit.tool.Pointer;
import patina.edit.tool.Toolbox;
import patina.render.RenderService;
import patina.scene.Scene;
import patina.ui.session.Session;

/** What an edit costs the window's thread, with every panel following it, in a small level and in a big one. */
final class EditingCase implements Case {
    private static final int SMALL = 600;

    @Override
    public void run(Bench bench) throws Exception {
        int big = bench.count(Scenes.FULL_SIZE, 6_000);
        int rounds = bench.count(40, 10);
        // The first pass is for the compilers, whose work would otherwise count against the small level.
        measure(bench, SMALL, 2 * rounds);
        Map<String, Timings> inBig = measure(bench, big, rounds);
        Map<String, Timings> inSmall = measure(bench, SMALL, rounds);
        inBig.forEach((work, timings) -> {
            double small = inSmall.get(work).median();
            double ratio = timings.median() / small;
            bench.row(
                    work + ", on the window's thread",
                    Timings.show(timings.median()) + " at " + big + " brushes, " + Timings.show(small) + " at " + SMALL
                            + ": " + Timings.times(ratio),
                    "at most 2x; aim for 2 ms",
                    ratio <= 2);
        });
    }

    private static Map<String, Timings> measure(Bench bench, int brushes, int rounds) throws Exception {
        // A copy, since the unsaved edits leave snapshots, which the next window on the project would offer to restore.
        Path project = Projects.copy(Projects.varied(bench.shared("projects"), brushes), bench.scratch());
        try (RenderService renderer = BenchWindow.noRenderer();
                BenchWindow window = new BenchWindow(project, renderer, bench.scratch())) {
            window.awaitIdle();
            Rounds work = new Rounds(window, brushes);
            for (int round = 0; round < rounds; round++) {
                work.assign(round);
                work.move();
            }
            work.editMaterial(rounds);
            Map<String, Timings> timings = new LinkedHashMap<>();
            work.costs.forEach((name, millis) -> timings.put(
                    name, new Timings(millis.stream().mapToDouble(each -> each).toArray())));
            return timings;
        }
    }

    private static final class Rounds {
        final Map<String, List<Double>> costs = new LinkedHashMap<>();
        private final BenchWindow window;
        private final Session session;
        private final Lens lens;
        private final SplittableRandom random = new SplittableRandom(1);

        Rounds(BenchWindow window, int brushes) throws Exception {
            this.window = window;
            session = BenchWindow.ask(() -> window.view().session());
            lens = new Lens(Scenes.viewFor(brushes), 800, 450);
        }

        void assign(int round) throws Exception {
            AssetDrag drag = BenchWindow.ask(() -> new AssetDrag(session.document(), material(round % 5)));
            Pointer target;
            do {
                target = pointerOnASurface();
                Pointer over = pointer(target.x(), target.y());
                time("Drag hover", () -> drag.hover(over.aim(), session.catalog()));
            } while (BenchWindow.ask(
                    () -> session.document().shown() == session.document().scene()));
            timeChange("Commit", drag::release);
            timeChange("Undo", session.document()::undo);
        }

        void move() throws Exception {
            Pointer press = pointerOnASurface();
            Toolbox tools = session.tools();
            time(
                    "Select",
                    () -> session.document()
                            .select(Selection.of(press.hit().orElseThrow().surface())));
            window.cost(() -> {
                tools.activate(new MoveTool(tools.bench()));
                tools.press(press);
                tools.move(pointer(press.x() + 30, press.y() + 10));
            });
            Pointer end = pointer(press.x() + 90, press.y() + 30);
            double step = window.cost(() -> tools.move(end));
            // The press may have met the gizmo end on, or the step may be less than the grid's.
            if (BenchWindow.ask(() -> !session.document()
                    .shown()
                    .changesSince(session.document().scene())
                    .isEmpty())) {
                costs.computeIfAbsent("Brush move, one step of the drag", first -> new ArrayList<>())
                        .add(step);
                timeChange("Brush move, release", () -> tools.release(end));
                window.cost(session.document()::undo);
            } else {
                window.cost(tools::cancel);
                move();
            }
        }

        void editMaterial(int rounds) throws Exception {
            window.cost(() -> session.openRequests().send(material(0)));
            for (int round = 0; round < rounds; round++) {
                String value = Double.toString((round + 1) / 1000.0);
                Object before = BenchWindow.ask(session::catalog);
                TextField field =
                        BenchWindow.ask(() -> window.control("param-perceptual_roughness-value", TextField.class));
                time("Material edit", () -> {
                    field.setText(value);
                    field.fireEvent(
                            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
                });
                if (BenchWindow.ask(session::catalog) == before) {
                    throw new IllegalStateException("The material was not edited");
                }
            }
        }

        private AssetEntry material(int index) {
            return session.catalog().registry().find(Scenes.material(index)).orElseThrow();
        }

        private Pointer pointerOnASurface() throws Exception {
            while (true) {
                Pointer pointer = pointer(random.nextDouble(100, 700), random.nextDouble(100, 400));
                if (BenchWindow.ask(() -> pointer.hit().isPresent())) {
                    return pointer;
                }
            }
        }

        private Pointer pointer(double x, double y) {
            return new Pointer(lens, x, y, Modifiers.NONE, 1, session::aim);
        }

        private void timeChange(String name, Runnable work) throws Exception {
            Scene before = BenchWindow.ask(session.document()::scene);
            time(name, work);
            if (BenchWindow.ask(session.document()::scene) == before) {
                throw new IllegalStateException(name + " changed nothing");
            }
        }

        private void time(String name, Runnable work) throws Exception {
            costs.computeIfAbsent(name, first -> new ArrayList<>()).add(window.cost(work));
        }
    }
}
