package patina.ui.shader;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.ToIntFunction;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.util.UndoUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import patina.edit.TextDraft;
import patina.finding.Finding;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ui.widget.Menus;

/** The text in front on the desk, coloured and underlined. Undo is the draft's, so the area keeps no history. */
final class CodePane extends CodeArea {
    private static final String INDENT = "    ";

    private final ShaderDesk desk;
    private final Map<TextDraft, Integer> carets = new WeakHashMap<>();
    private @Nullable TextDraft shown;
    private List<Object> colouredFor = List.of();
    private boolean following;

    CodePane(ShaderDesk desk) {
        this.desk = desk;
        setId("shader-code");
        setAccessibleText("The shader's text. Tab indents, F8 goes to the next error, and Escape leaves it.");
        setUndoManager(UndoUtils.noOpUndoManager());
        setParagraphGraphicFactory(LineNumberFactory.get(this));
        plainTextChanges().subscribe(change -> {
            if (!following) {
                desk.type(getText());
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        focusedProperty().subscribe((was, focused) -> {
            if (focused) {
                desk.touch();
            }
        });
        Menus.attach(
                this,
                () -> List.of(
                        Menus.item("code-cut", "Cut", MaterialDesignC.CONTENT_CUT, this::cut),
                        Menus.item("code-copy", "Copy", MaterialDesignC.CONTENT_COPY, this::copy),
                        Menus.item("code-paste", "Paste", MaterialDesignC.CONTENT_PASTE, this::paste),
                        Menus.item("code-select-all", "Select All", MaterialDesignS.SELECT_ALL, this::selectAll)));
    }

    void refresh() {
        TextDraft draft = desk.front().orElse(null);
        String text = draft == null ? "" : draft.text();
        following = true;
        if (!Objects.equals(draft, shown)) {
            carets.put(shown, getCaretPosition());
            shown = draft;
            colouredFor = List.of();
            replaceText(text);
            select(Math.min(carets.getOrDefault(draft, 0), text.length()), 0);
        } else if (!text.equals(getText())) {
            replaceDifference(getText(), text);
        }
        following = false;
        List<Finding> findings = desk.findings().orElse(List.of());
        if (!colouredFor.equals(List.of(text, findings))) {
            colouredFor = List.of(text, findings);
            setStyleSpans(0, Colouring.of(text, desk.frontPart(), findings));
        }
    }

    /** Leaves the caret where the change ends, which is what an undo should show. */
    private void replaceDifference(String old, String text) {
        int shorter = Math.min(old.length(), text.length());
        int start = 0;
        while (start < shorter && old.charAt(start) == text.charAt(start)) {
            start++;
        }
        int tail = 0;
        while (start + tail < shorter && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
            tail++;
        }
        replaceText(start, old.length() - tail, text.substring(start, text.length() - tail));
        requestFollowCaret();
    }

    /** Selects the place of a finding of the text as it is now. */
    void reveal(Finding finding) {
        Span span = Colouring.spanOf(finding, getText());
        select(span.start(), span.end() - span.start());
        requestFocus();
    }

    /** The first after the caret, going round. */
    private void revealNextFinding() {
        String text = getText();
        int caret = getSelection().getStart();
        ToIntFunction<Finding> ahead =
                finding -> Math.floorMod(Colouring.spanOf(finding, text).start() - caret - 1, text.length() + 1);
        desk.findings()
                .flatMap(all -> all.stream().min(Comparator.comparingInt(ahead)))
                .ifPresent(this::reveal);
    }

    /** To a place in the saved file. Where typing has changed that line, the caret goes to the line of that number. */
    void jumpTo(patina.finding.Position at) {
        int lineStart = getAbsolutePosition(Math.min(at.line(), getParagraphs().size()) - 1, 0);
        SourceText.of("", getText())
                .offsetOf(at)
                .ifPresentOrElse(
                        start -> select(start, Math.min(at.markLength(), getLength() - start)),
                        () -> select(lineStart, 0));
    }

    private void select(int start, int length) {
        selectRange(start, start + length);
        requestFollowCaret();
    }

    private void press(KeyEvent key) {
        boolean plain = !key.isShortcutDown() && !key.isAltDown();
        if (key.getCode() == KeyCode.ENTER && plain) {
            String before = getText(getCurrentParagraph()).substring(0, getCaretColumn());
            replaceSelection("\n"
                    + before.substring(
                            0, before.length() - before.stripLeading().length())
                    + (before.stripTrailing().endsWith("{") ? INDENT : ""));
            requestFollowCaret();
        } else if (key.getCode() == KeyCode.TAB && plain) {
            indent(!key.isShiftDown());
        } else if (key.getCode() == KeyCode.F8) {
            revealNextFinding();
        } else if (key.getCode() == KeyCode.ESCAPE) {
            getParent().requestFocus();
        } else {
            return;
        }
        key.consume();
    }

    private void indent(boolean inwards) {
        if (inwards && getSelectedText().isEmpty()) {
            replaceSelection(INDENT);
            return;
        }
        int start = getText().lastIndexOf('\n', getSelection().getStart() - 1) + 1;
        int end = getSelection().getEnd();
        boolean selected = !getSelectedText().isEmpty();
        String lines =
                getText(start, end).replaceAll(inwards ? "(?m)^(?=.)" : "(?m)^(\t| {1,4})", inwards ? INDENT : "");
        replaceText(start, end, lines);
        if (selected) {
            select(start, lines.length());
        }
    }
}
