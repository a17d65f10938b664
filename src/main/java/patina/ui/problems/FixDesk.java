package patina.ui.problems;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import patina.asset.AssetRef;
import patina.edit.Edit;
import patina.edit.Fix;
import patina.edit.History;
import patina.edit.LevelDocument;
import patina.edit.OutsideChange;
import patina.edit.RepairLog;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.project.Problem;
import patina.project.TextChange;
import patina.project.upkeep.Repair;
import patina.scene.file.LevelFile;
import patina.ui.session.Relocations;
import patina.ui.session.Session;
import patina.ui.session.Touched;
import patina.ui.widget.Sheets;

/** Carries out fixes. One to an open level is an edit of that level; those that write files have a history here. */
public final class FixDesk {
    private final Session session;
    private final Sheets sheets;
    private final ProblemMonitor monitor;
    private final BiConsumer<LevelDocument, Runnable> save;
    private final RepairLog log = new RepairLog();
    private final ReadOnlyObjectWrapper<History<Repair>> history = new ReadOnlyObjectWrapper<>(log.history());

    private boolean busy;

    private record Outcome(Repair.Done done, Map<LevelDocument, LevelFile> files) {}

    FixDesk(Session session, Sheets sheets, ProblemMonitor monitor, BiConsumer<LevelDocument, Runnable> save) {
        this.session = session;
        this.sheets = sheets;
        this.monitor = monitor;
        this.save = save;
    }

    public ReadOnlyObjectProperty<History<Repair>> history() {
        return history.getReadOnlyProperty();
    }

    /** Looks the fix up anew, since other files may have changed while it was on offer. */
    void apply(Problem problem, int index) {
        monitor.listing().get().fixes().of(problem).stream()
                .skip(index)
                .findFirst()
                .ifPresent(fix -> apply(problem, fix));
    }

    private void apply(Problem problem, Fix fix) {
        for (LevelDocument document : documentsOf(Set.of(problem.file()))) {
            Optional<Edit> edit = fix.editOf(document.scene());
            if (edit.isPresent()) {
                session.message().set(fix.label());
                document.apply(edit.get());
                session.refresh();
                return;
            }
        }
        unsavedAmong(fix.repair())
                .ifPresentOrElse(
                        document -> sheets.ask(
                                "Save " + document.name() + " first?",
                                "This fix changes the text of its file, which does not have your latest edits yet.",
                                new Sheets.Choice(
                                        "sheet-save",
                                        "Save and Fix",
                                        () -> save.accept(
                                                document, () -> monitor.afterCheck(() -> applyAgain(problem, fix))))),
                        () -> run(
                                fix.label(),
                                fix.repair(),
                                reverse -> log.record(fix.label(), reverse),
                                failure -> sheets.tell("The fix was not made", Sheets.describe(failure))));
    }

    /** A save moves the lines, so the problem has to be found anew. */
    private void applyAgain(Problem earlier, Fix chosen) {
        ProblemMonitor.Listing now = monitor.listing().get();
        now.problems().stream()
                .filter(problem -> problem.file().equals(earlier.file())
                        && Objects.equals(problem.actor(), earlier.actor())
                        && problem.finding().message().equals(earlier.finding().message()))
                .findFirst()
                .ifPresent(problem -> now.fixes().of(problem).stream()
                        .filter(fix -> fix.label().equals(chosen.label()))
                        .findFirst()
                        .ifPresent(fix -> apply(problem, fix)));
    }

    /** Redoes that many fixes, or undoes for a negative number. It stops at one that is refused. */
    public void step(int steps) {
        int direction = Integer.signum(steps);
        String verb = direction < 0 ? "undone" : "redone";
        log.next(direction)
                .ifPresent(step -> unsavedAmong(step.result())
                        .ifPresentOrElse(
                                document -> sheets.tell(
                                        "The fix cannot be " + verb + " now",
                                        document.name() + " has been edited since. Undo those edits first."),
                                () -> run(
                                        (direction < 0 ? "Undid " : "Redid ") + step.name(),
                                        step.result(),
                                        reverse -> {
                                            log.stepped(direction, reverse);
                                            if (steps != direction) {
                                                Platform.runLater(() -> step(steps - direction));
                                            }
                                        },
                                        failure -> {
                                            if (failure.code() == Code.CHANGED_ON_DISK) {
                                                log.drop(direction);
                                                history.set(log.history());
                                            }
                                            sheets.tell("The fix was not " + verb, Sheets.describe(failure));
                                        })));
    }

    private List<LevelDocument> documentsOf(Set<String> paths) {
        return session.documents().stream()
                .filter(document -> paths.contains(document.file().path()))
                .toList();
    }

    private Optional<LevelDocument> unsavedAmong(Repair repair) {
        return documentsOf(repair.reloads()).stream()
                .filter(LevelDocument::isDirty)
                .findFirst();
    }

    private void run(String account, Repair repair, Consumer<Repair> recordReverse, Consumer<Finding> failed) {
        if (busy) {
            return;
        }
        busy = true;
        Consumer<Repair> finish = reverse -> {
            busy = false;
            recordReverse.accept(reverse);
            history.set(log.history());
            session.touched().touch(Touched.Kind.FIXES);
            session.message().set(account);
            // A file that a level can now find may be a model that is not loaded yet.
            session.refresh();
        };
        Consumer<Finding> refused = failure -> {
            busy = false;
            failed.accept(failure);
        };
        if (repair instanceof Repair.GiveId giving) {
            Relocations.run(
                    session,
                    "Writing an id",
                    headway -> giving.relocate(session.project(), headway),
                    done -> finish.accept(giving.reverseOf(done)),
                    refused,
                    words -> {
                        busy = false;
                        session.message().set(words);
                    });
            return;
        }
        // A save that is under way decides which texts the documents have.
        session.background().whenIdle(() -> {
            Map<LevelDocument, LevelFile> open = new HashMap<>();
            session.documents().forEach(document -> open.put(document, document.file()));
            session.background()
                    .run(
                            "Fixing",
                            () -> withNewFiles(repair.apply(session.project()), open),
                            outcome -> {
                                takeIn(outcome);
                                finish.accept(outcome.done().reverse());
                            },
                            refused);
        });
    }

    /** In the background. A document that had other text is left to meet the change as one from outside. */
    private static Outcome withNewFiles(Repair.Done done, Map<LevelDocument, LevelFile> open) throws FindingException {
        Map<LevelDocument, LevelFile> files = new HashMap<>();
        for (TextChange text : done.texts()) {
            for (Map.Entry<LevelDocument, LevelFile> document : open.entrySet()) {
                LevelFile file = document.getValue();
                if (file.path().equals(text.before().file())
                        && file.source().text().equals(text.before().text())) {
                    files.put(document.getKey(), LevelFile.read(text.after()));
                }
            }
        }
        return new Outcome(done, files);
    }

    private void takeIn(Outcome outcome) {
        outcome.files().forEach((document, file) -> {
            Map<AssetRef, AssetRef> hints = outcome.done().hints().get(file.path());
            if (hints == null) {
                document.follow(new OutsideChange.Rewritten(file));
            } else {
                document.relink(file, ref -> hints.getOrDefault(ref, ref));
            }
        });
        session.syncCatalog();
    }
}
