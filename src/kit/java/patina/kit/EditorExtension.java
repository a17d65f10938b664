package patina.kit;

import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import patina.finding.FindingException;
import patina.project.starter.Starter;
import patina.ui.ProjectView;

/**
 * Opens the editor for each test, on a temporary project and with preferences of its own, and hands it to every
 * parameter of type {@link Editor}. Put it in a field that is marked {@code @RegisterExtension}.
 *
 * <p>The window is 1366 by 768 and needs no display; {@code -Dpatina.visible=true} shows it. A test that fails leaves a
 * picture of it in {@code target/screenshots}. Tests that run in parallel take turns, as there is one pointer.
 */
public final class EditorExtension
        implements BeforeEachCallback, AfterTestExecutionCallback, AfterEachCallback, ParameterResolver {
    private static final Semaphore POINTER = new Semaphore(1);
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(EditorExtension.class);

    private final @Nullable Path original;
    private final Consumer<ProjectView> prepare;
    private final FailureScreenshot screenshot = new FailureScreenshot();

    EditorExtension(@Nullable Path original, Consumer<ProjectView> prepare) {
        this.original = original;
        this.prepare = prepare;
    }

    /** Each test gets a fresh copy of the folder that holds {@code project.ron}. The original is only read. */
    public static EditorExtension copyOf(Path project) {
        return new EditorExtension(project, view -> {});
    }

    /** Each test gets the project that File › New Project makes. */
    public static EditorExtension newProject() {
        return new EditorExtension(null, view -> {});
    }

    @Override
    public void beforeEach(ExtensionContext context) throws Exception {
        ExtensionContext.Store store = context.getStore(NAMESPACE);
        if (store.get(Sandbox.class) != null) {
            throw new IllegalStateException("A test can have only one EditorExtension.");
        }
        Sandbox sandbox = Sandbox.create();
        POINTER.acquire();
        store.put(Sandbox.class, sandbox);
        Path project = original == null ? created(sandbox) : sandbox.copy(original);
        store.put(
                Editor.class,
                new Editor(new OpenWindow.Launch(project, sandbox.settings(), KitRenderer.SERVICE, prepare)));
    }

    private static Path created(Sandbox sandbox) throws FindingException {
        Path project = sandbox.folder().resolve("project");
        Starter.createProject(project);
        return project;
    }

    @Override
    public void afterTestExecution(ExtensionContext context) {
        screenshot.afterTestExecution(context);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Editor editor = context.getStore(NAMESPACE).remove(Editor.class, Editor.class);
        Sandbox sandbox = context.getStore(NAMESPACE).remove(Sandbox.class, Sandbox.class);
        try {
            if (editor != null) {
                // For a failure in the test's own set-up or clean-up.
                screenshot.afterTestExecution(context);
                editor.window().close();
            }
        } finally {
            if (sandbox != null) {
                POINTER.release();
                sandbox.delete();
            }
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Editor.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Editor editor = context.getStore(NAMESPACE).get(Editor.class, Editor.class);
        if (editor == null) {
            throw new IllegalStateException(
                    "The editor is open only during a test. Take it in a @Test, @BeforeEach or @AfterEach method.");
        }
        return editor;
    }
}
