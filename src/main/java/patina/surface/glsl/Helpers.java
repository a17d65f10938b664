package patina.surface.glsl;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.finding.Resources;
import patina.surface.ir.Type;

/** The functions of {@code helpers.glsl}, each written into a program when it is first called. */
final class Helpers {
    private record Section(List<String> needs, String text) {}

    private static final Map<String, Section> SECTIONS = read();

    private final StringBuilder declarations;
    private final Set<String> written = new HashSet<>();

    Helpers(StringBuilder declarations) {
        this.declarations = declarations;
    }

    private static Map<String, Section> read() {

        Map<String, Section> sections = new HashMap<>();
        Stream.of(Resources.text(Helpers.class, "helpers.glsl").split("(?m)^//# "))
                .skip(1)
                .forEach(section -> {
                    List<String> header =
                            List.of(section.lines().findFirst().orElseThrow().split(" "));
                    String text = section.lines()
                            .skip(1)
                            .filter(line -> !line.isBlank() && !line.strip().startsWith("//"))
                            .collect(Collectors.joining("\n", "", "\n"));
                    sections.put(header.get(0), new Section(header.subList(1, header.size()), text));
                });
        return Map.copyOf(sections);
    }

    static boolean has(String name) {
        return SECTIONS.containsKey(name);
    }

    /** The GLSL name of a helper, as the file has it. */
    String use(String name) {
        if (written.add(name)) {
            Section section = Objects.requireNonNull(SECTIONS.get(name));
            section.needs().forEach(this::use);
            declarations.append(section.text());
        }
        return "w_" + name;
    }

    /** The name of a scalar helper, with an overload that applies it to each component of these types. */
    String useOnComponents(String name, Type result, List<Type> parameters) {
        String function = use(name);
        if (result.width() > 1) {
            String calls = IntStream.range(0, result.width())
                    .mapToObj(component -> function
                            + IntStream.range(0, parameters.size())
                                    .mapToObj(
                                            i -> "a" + i + (parameters.get(i).width() > 1 ? "[" + component + "]" : ""))
                                    .collect(Collectors.joining(", ", "(", ")")))
                    .collect(Collectors.joining(", "));
            define(
                    Spellings.numbers(result),
                    function,
                    parameters,
                    "return " + Spellings.numbers(result) + "(" + calls + ");");
        }
        return function;
    }

    /** Adds an overload, whose parameters are {@code a0} and up, unless it is there already. */
    String define(String result, String function, List<Type> parameters, String body) {
        String header = function
                + IntStream.range(0, parameters.size())
                        .mapToObj(i -> Spellings.numbers(parameters.get(i)) + " a" + i)
                        .collect(Collectors.joining(", ", "(", ")"));
        if (written.add(header)) {
            declarations
                    .append(result)
                    .append(' ')
                    .append(header)
                    .append(" { ")
                    .append(body)
                    .append(" }\n");
        }
        return function;
    }
}
