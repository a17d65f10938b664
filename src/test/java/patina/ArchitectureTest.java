package patina;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import patina.cli.Main;

/** The direction of dependencies. Each rule comes with classes that break it, which shows that it can fail. */
class ArchitectureTest {
    /** A package uses only those before it. */
    private static final List<String> ORDER = List.of(
            "finding",
            "ron",
            "geometry",
            "surface",
            "asset",
            "material",
            "model",
            "scene",
            "interchange",
            "project",
            "edit",
            "render",
            "probe",
            "ui",
            "cli");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    /** @param offences each {@code "a.B c.D"}, for a class a.B that uses c.D */
    private record Rule(ArchRule rule, List<String> offences) {
        Rule(ArchRule rule, String... offences) {
            this(rule, List.of(offences));
        }

        @Override
        public String toString() {
            return rule.getDescription();
        }
    }

    static List<Rule> rules() {
        List<Rule> rules = new ArrayList<>(List.of(
                new Rule(
                        classes()
                                .should()
                                .resideInAnyPackage(packages(ORDER))
                                .because("every package has a place in the order"),
                        "patina.util.A java.lang.String"),
                new Rule(
                        onlyIn(
                                "patina.ui..",
                                "the command line and the editing rules run with no window",
                                "javafx..",
                                "org.controlsfx..",
                                "atlantafx..",
                                "org.kordamp.."),
                        "patina.cli.A javafx.scene.Node"),
                new Rule(
                        onlyIn(
                                "patina.render..",
                                "one thread owns the OpenGL context",
                                "org.lwjgl.opengl..",
                                "org.lwjgl.egl..",
                                "org.lwjgl.glfw.."),
                        "patina.ui.A org.lwjgl.opengl.GL11"),
                new Rule(
                        noClasses()
                                .that()
                                .resideOutsideOfPackages("patina.ron..", "patina.surface.parse", "patina..syntax")
                                .should()
                                .dependOnClassesThat()
                                .resideInAnyPackage("org.antlr..", "patina..syntax")
                                .because("a parse tree is too large to keep, and others need only values"),
                        "patina.scene.A org.antlr.v4.runtime.Token"),
                new Rule(
                        onlyIn("patina.surface..", "others need only the compiler's result", "patina.surface.*.."),
                        "patina.render.A patina.surface.ir.B"),
                new Rule(
                        onlyIn(
                                "patina.render..",
                                "its subpackages may be called only on the render thread",
                                "patina.render.*.."),
                        "patina.ui.A patina.render.gl.B"),
                new Rule(
                        noClasses()
                                .should()
                                .dependOnClassesThat()
                                .haveNameMatching(
                                        "javafx.scene.chart..*|atlantafx.base.controls..*|javafx.scene.control."
                                                + "(DatePicker|TreeTableView|SplitMenuButton|Pagination|Accordion|Dialog|Alert|ToolBar|PasswordField)")
                                .because("SlimTheme leaves out their styles"),
                        "patina.ui.A javafx.scene.control.DatePicker"),
                new Rule(
                        slices().matching("patina.ui.(*)..")
                                .should()
                                .beFreeOfCycles()
                                .because("a panel can be read and tested alone"),
                        "patina.ui.a.A patina.ui.b.B",
                        "patina.ui.b.B patina.ui.a.A")));
        for (int i = 1; i < ORDER.size(); i++) {
            String lower = "patina." + ORDER.get(i - 1);
            rules.add(new Rule(
                    noClasses()
                            .that()
                            .resideInAnyPackage(packages(ORDER.subList(0, i)))
                            .should()
                            .dependOnClassesThat()
                            .resideInAPackage("patina." + ORDER.get(i) + "..")
                            .as("nothing before " + ORDER.get(i) + " uses it")
                            .because("each package works, and is tested, without those after it"),
                    lower + ".A patina." + ORDER.get(i) + ".B"));
        }
        return rules;
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "patina." + name + "..").toArray(String[]::new);
    }

    private static ArchRule onlyIn(String owner, String reason, String... used) {
        return noClasses()
                .that()
                .resideOutsideOfPackage(owner)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .because(reason);
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theProductKeepsTheRule(Rule rule) {
        rule.rule().check(PRODUCT);
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theRuleCanFail(Rule rule, @TempDir Path folder) throws IOException {
        Map<String, String> fieldByClass = new HashMap<>();
        for (String offence : rule.offences()) {
            String[] names = offence.split(" ");
            fieldByClass.put(names[0], names[1] + " used;");
            if (!names[1].startsWith("java.")) {
                fieldByClass.putIfAbsent(names[1], "");
            }
        }
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-cp", folder.toString(), "-d", folder.toString()));
        for (Map.Entry<String, String> each : fieldByClass.entrySet()) {
            int dot = each.getKey().lastIndexOf('.');
            String name = each.getKey().substring(dot + 1);
            String source = "package " + each.getKey().substring(0, dot) + "; public class " + name + " {"
                    + each.getValue() + "}";
            arguments.add(
                    Files.writeString(folder.resolve(name + ".java"), source).toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();

        assertThat(rule.rule()
                        .evaluate(new ClassFileImporter().importPath(folder))
                        .hasViolation())
                .isTrue();
    }
}
