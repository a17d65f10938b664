package outsider;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static patina.kit.Target.actor;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import patina.kit.Editor;
import patina.kit.EditorExtension;

class NewProjectTest {
    @RegisterExtension
    final EditorExtension patina = EditorExtension.newProject();

    @Test
    void itHasNoProblemsAndItsCubeCanBeSelected(Editor editor) {
        assertEquals(List.of(), editor.findings());
        assertEquals(List.of("Cube"), editor.click(actor("Cube")).selection());
    }
}
