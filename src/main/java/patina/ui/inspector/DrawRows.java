package patina.ui.inspector;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import patina.finding.Phrases;
import patina.model.Draw;
import patina.model.Model;
import patina.scene.StaticRenderer;
import patina.ui.widget.Controls;

/** Lists the draws of a static renderer, each with Remove or Restore. */
final class DrawRows {
    private DrawRows() {}

    static Form of(Subject subject, int index, StaticRenderer renderer, Model model) {
        Form form = new Form("Draws", MaterialDesignV.VECTOR_TRIANGLE);
        form.setId("draws-" + index);
        for (Draw draw : model.draws()) {
            String id = "draw-" + index + "-" + draw.slotId();
            boolean removed = renderer.removed().contains(draw.slotId());
            Button button = removed
                    ? Controls.button(
                            id + "-restore",
                            "Restore",
                            MaterialDesignR.RESTORE,
                            "Show this draw again, with the material that its slot had",
                            () -> subject.change(
                                    "Restore draw " + draw.name() + " of",
                                    index,
                                    StaticRenderer.class,
                                    old -> old.restoring(draw.slotId())))
                    : Controls.button(
                            id + "-remove",
                            "Remove",
                            MaterialDesignE.EYE_OFF_OUTLINE,
                            "Leave this draw out of this actor. Its assignment is kept as an orphan.",
                            () -> subject.change(
                                    "Remove draw " + draw.name() + " of",
                                    index,
                                    StaticRenderer.class,
                                    old -> old.removing(draw.slotId())));
            Label size = Controls.label(
                    removed ? "removed" : Phrases.count(draw.mesh().triangleCount(), "triangle"), "hint");
            size.setMinWidth(Region.USE_PREF_SIZE);
            form.getChildren()
                    .add(Controls.styled(
                            new HBox(Controls.paragraph(draw.name()), Controls.spacer(), size, button),
                            "surface-buttons",
                            "draw"));
        }
        return form;
    }
}
