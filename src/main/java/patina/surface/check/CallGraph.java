package patina.surface.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.ir.CheckedModule;
import patina.surface.ir.CheckedModule.Definition;
import patina.surface.ir.Variable;
import patina.surface.ir.Work;
import patina.surface.parse.Limits;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;

/** The rules that span functions: no recursion, no aliased pointers, and a program that a driver can inline. */
final class CallGraph {
    private static final class Node {
        final Definition definition;
        final Facts facts;
        final Name name;
        boolean isDone;

        Node(Definition definition, Facts facts, Name name) {
            this.definition = definition;
            this.facts = facts;
            this.name = name;
        }
    }

    private final Problems problems;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final List<Node> path = new ArrayList<>();
    private final List<Node> finished = new ArrayList<>();

    CallGraph(Problems problems) {
        this.problems = problems;
    }

    void add(Name name, Definition definition, Facts facts) {
        nodes.put(name.text(), new Node(definition, facts, name));
    }

    /** Checks every function, and gives those that the entry reaches. */
    CheckedModule check() {
        Node entry = nodes.get(Abi.ENTRY);
        if (entry != null) {
            visit(entry);
        }
        List<Node> reached = List.copyOf(finished);
        nodes.values().forEach(this::visit);
        CheckedModule module = new CheckedModule(
                reached.stream().map(node -> node.definition).toList(),
                reached.stream().anyMatch(node -> node.facts.readsWorld),
                reached.stream().anyMatch(node -> node.facts.setsNormal));
        if (entry != null && new Work(module).ofFunction(Abi.ENTRY) > Limits.INLINED_OPERATIONS) {
            problems.report(
                    Code.LIMIT_EXCEEDED,
                    entry.name.span(),
                    "With every call written out, as a driver does it, this has more than " + Limits.INLINED_OPERATIONS
                            + " operations. Replace repeated calls with a loop, and make `var` arrays smaller.");
        }
        return module;
    }

    private void visit(Node node) {
        if (node.isDone) {
            return;
        }
        path.add(node);

        for (Facts.Call call : node.facts.calls) {
            Node callee = nodes.get(call.callee().name());
            if (callee != null && mayEnter(callee, call.span())) {
                visit(callee);

                followPointers(node.facts, call, callee.facts);
            }
        }
        path.remove(path.size() - 1);
        node.isDone = true;
        finished.add(node);
    }

    private boolean mayEnter(Node callee, Span call) {
        int start = path.indexOf(callee);
        if (start >= 0) {
            String ring = path.stream()
                            .skip(start)
                            .map(each -> each.name.text() + " → ")
                            .collect(Collectors.joining())
                    + callee.name.text();
            problems.report(
                    Code.RECURSION,
                    call,
                    "A GPU has no call stack, so a function cannot call itself: " + ring + ". Use a loop.");
            return false;
        }
        if (path.size() >= Limits.CALL_DEPTH) {
            problems.report(
                    Code.LIMIT_EXCEEDED,
                    call,
                    "Calls nest more than " + Limits.CALL_DEPTH + " deep here. Merge some of the functions.");
            return false;
        }
        return true;
    }

    /** Alias analysis (WGSL 11.4.1). It is also what makes a pointer the same as GLSL's copying {@code inout}. */
    private void followPointers(Facts caller, Facts.Call call, Facts callee) {
        Set<Variable> used = new HashSet<>();
        Set<Variable> written = new HashSet<>();
        call.roots().forEach((index, root) -> {
            Variable parameter = call.callee().parameters().get(index);
            boolean writes = callee.written.contains(parameter);
            boolean reads = callee.read.contains(parameter);
            if ((writes && used.contains(root)) || (reads && written.contains(root))) {
                problems.report(
                        Code.ALIASED_POINTERS,
                        call.span(),
                        "Two arguments point into `" + root.name() + "`, and `"
                                + call.callee().name() + "` writes through one of them. Pass a copy for the other.");
            }
            if (reads || writes) {
                used.add(root);
                (writes ? caller.written : caller.read).add(root);
            }
            if (writes) {
                written.add(root);
            }
        });
    }
}
