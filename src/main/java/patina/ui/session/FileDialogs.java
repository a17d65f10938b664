package patina.ui.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Stage;

/** The system's file choosers. Each answer is empty when the user cancels. */
public interface FileDialogs {
    Optional<Path> chooseFolder(String title);

    List<Path> chooseFilesToImport();

    /** Has asked before it gives a file that exists. */
    Optional<Path> chooseFileToExport(Path suggestion);

    static FileDialogs nativeTo(Stage owner) {
        return new NativeDialogs(owner);
    }
}
