package patina.surface.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import patina.finding.Span;
import patina.surface.ir.Expr;
import patina.surface.ir.Function;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;

/** What one function's body does, noted while it is checked, for the rules that span functions. */
final class Facts {
    /** @param roots for each argument that is a pointer, by its index, the variable or parameter that it points into */
    record Call(Function callee, Span span, Map<Integer, Variable> roots) {}

    final List<Call> calls = new ArrayList<>();
    final Set<Variable> read = new HashSet<>();
    final Set<Variable> written = new HashSet<>();

    boolean readsWorld;
    boolean setsNormal;
    private final Map<Variable, Variable> pointerLets = new HashMap<>();

    void bindPointer(Variable let, Expr pointer) {
        pointerLets.put(let, rootOf(pointer));
    }

    /** The root identifier of a reference or pointer. */
    Variable rootOf(Expr memory) {
        Expr at = memory;
        while (at instanceof Expr.OfBase part) {
            at = part.base();
        }
        Variable variable = (Variable) at;
        return pointerLets.getOrDefault(variable, variable);
    }

    /** Notes that the memory is assigned, or handed out as a pointer through which it may be. */
    void mayChange(Expr memory) {
        for (Expr at = memory; at instanceof Expr.OfBase part; at = part.base()) {
            setsNormal |= at instanceof Expr.Member member
                    && member.struct().isAbi(Abi.SURFACE)
                    && member.struct().names().get(member.index()).equals("normal_ts");
        }
    }

    /** Notes a value that is made here. A surface that does not come from {@code surface_default} has its own normal. */
    void makes(Type type) {
        setsNormal |= holdsSurface(type);
    }

    private static boolean holdsSurface(Type type) {
        return type instanceof Type.Struct struct
                ? struct.isAbi(Abi.SURFACE) || struct.types().stream().anyMatch(Facts::holdsSurface)
                : type instanceof Type.Array array && holdsSurface(array.element());
    }
}
