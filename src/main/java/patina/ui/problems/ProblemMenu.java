package patina.ui.problems;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import patina.edit.Fix;
import patina.finding.Phrases;
import patina.project.Problem;
import patina.ui.session.Session;
import patina.ui.widget.Menus;

/** The context menu of the Problems panel, which is also the keyboard's way to a row's buttons. */
record ProblemMenu(Session session, ProblemMonitor monitor, FixDesk desk, ProblemGuide guide) {
    /** {@code listed} are those that pass the filter, and {@code filter} sets its text. */
    List<MenuItem> items(@Nullable Problem chosen, List<Problem> listed, Consumer<String> filter) {
        List<MenuItem> items = new ArrayList<>();
        if (chosen != null) {
            List<Fix> fixes = monitor.listing().get().fixes().of(chosen);
            IntStream.range(0, fixes.size())
                    .forEach(i -> items.add(Menus.item(
                            "problem-menu-fix-" + i,
                            fixes.get(i).label(),
                            MaterialDesignW.WRENCH_OUTLINE,
                            () -> desk.apply(chosen, i))));
            List<ProblemGuide.Way> ways = guide.waysTo(chosen);
            for (ProblemGuide.Way way : ways) {
                items.add(Menus.item("problem-menu-go-" + ways.indexOf(way), way.label(), way.icon(), way.follow()));
            }
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            String code = chosen.finding().code().id();
            items.add(Menus.item(
                    "problem-menu-filter",
                    "Filter by " + code,
                    MaterialDesignF.FILTER_OUTLINE,
                    () -> filter.accept(code)));
            items.add(
                    Menus.item("problem-menu-copy", "Copy", MaterialDesignC.CONTENT_COPY, () -> copy(List.of(chosen))));
        }
        MenuItem all = Menus.item(
                "problem-menu-copy-all", "Copy All That Are Listed", MaterialDesignC.CONTENT_COPY, () -> copy(listed));
        all.setDisable(listed.isEmpty());
        items.add(all);
        return items;
    }

    /** A line each, as the command line begins them, with the code. */
    private void copy(List<Problem> problems) {
        String text = problems.stream()
                .map(Problem::finding)
                .map(finding -> finding + " [" + finding.code().id() + "]")
                .collect(Collectors.joining("\n"));
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        session.message().set("Copied " + Phrases.count(problems.size(), "problem"));
    }
}
