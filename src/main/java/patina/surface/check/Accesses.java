package patina.surface.check;

import java.util.Set;
import patina.finding.Code;
import patina.finding.Span;
import patina.finding.Spelling;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.parse.Expression;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;

/** Members, swizzles and indices. A part of a reference is a reference, and a pointer stands for what it points to. */
final class Accesses {
    private static final Set<String> OUTSIDE_ABI = Set.of(
            "displacement", "offset", "position", "height", "ior", "refraction", "transmission", "blend", "blending");

    private Accesses() {}

    static Expr member(ExpressionChecker checker, Expression.Member access) {
        Expr base = base(checker, access.base());
        Type container = stored(base);
        Name name = access.member();
        if (container instanceof Type.Vector vector) {
            return swizzle(checker, base, vector, name);
        }
        if (!(container instanceof Type.Struct struct)) {
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    name.span(),
                    container + " has no members. "
                            + (container instanceof Scalar
                                    ? "Remove this, or make a vector first, as in `vec3(x)`."
                                    : "Index it with `[…]`."));
        }
        int index = struct.names().indexOf(name.text());
        if (index < 0) {
            String remedy = struct.isAbi(Abi.SURFACE) && OUTSIDE_ABI.contains(name.text())
                    ? "Blending, refraction and vertex displacement are outside Surface ABI v1. Remove it."
                    : struct.isAbi(Abi.SURFACE) && Set.of("alpha", "opacity").contains(name.text())
                            ? "Set `base_color.a`, which a Cutout material tests."
                            : Spelling.hint(name.text(), struct.names());
            throw checker.problems.refuse(
                    Code.UNKNOWN_NAME, name.span(), struct + " has no member " + name + ". " + remedy);
        }
        checker.facts.readsWorld |= struct.isAbi(Abi.INPUT) && !name.text().equals("uv0");
        return base instanceof Constant constant
                ? constant.part(index)
                : new Expr.Member(like(base, struct.part(index)), base, struct, index);
    }

    private static Expr swizzle(ExpressionChecker checker, Expr base, Type.Vector vector, Name name) {
        String text = name.text();
        String set = ("rgba".indexOf(text.charAt(0)) >= 0 ? "rgba" : "xyzw").substring(0, vector.count());
        int[] indices = new int[text.length()];
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < indices.length; i++) {
            indices[i] = set.indexOf(text.charAt(i));
            if (indices[i] < 0 || i == 4) {
                throw checker.problems.refuse(
                        Code.UNKNOWN_NAME,
                        name.span(),
                        vector + " has no components " + name + ". Use up to four letters, all from `"
                                + "xyzw".substring(0, vector.count()) + "` or all from `"
                                + "rgba".substring(0, vector.count()) + "`.");
            }
            letters.append("xyzw".charAt(indices[i]));
        }
        Type type = Type.shaped(indices.length, vector.scalar());
        if (base instanceof Constant constant) {
            return Constant.generate(type, i -> constant.part(indices[i]));
        }
        return indices.length == 1
                ? new Expr.Swizzle(like(base, type), base, letters.toString())
                : new Expr.Swizzle(type, checker.load(base, name.span()), letters.toString());
    }

    static Expr index(ExpressionChecker checker, Expression.Index access) {
        Expr base = base(checker, access.base());
        Type container = stored(base);
        Operand index = checker.value(access.index());
        if (container.count() == 0 || container instanceof Type.Struct) {
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    access.span(),
                    container + " cannot be indexed. "
                            + (container instanceof Type.Struct struct
                                    ? "Name a member first, as in `."
                                            + struct.names().get(0) + "`."
                                    : "Remove the index."));
        }
        if (!(index.type() instanceof Scalar scalar && scalar.isInteger())) {
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    index.span(),
                    "An index is an i32 or a u32, and this is " + index.type() + ". Convert it with `i32(…)`.");
        }
        if (index.expr() instanceof Constant known) {
            boolean inRange = known.integer() >= 0 && known.integer() < container.count();
            if (!inRange && !checker.isUnevaluated()) {
                throw outOfRange(checker.problems, base, known.integer(), index.span());
            }
            if (base instanceof Constant constant) {
                return constant.part(inRange ? (int) known.integer() : 0);
            }
            return new Expr.Index(
                    like(base, container.part(0)),
                    base,
                    container,
                    Constant.ofInteger(Scalar.I32, inRange ? known.integer() : 0));
        }
        Expr concrete = checker.concrete(new Operand(base, access.base().span()));
        return new Expr.Index(like(base, container.concrete().part(0)), concrete, container.concrete(), index.expr());
    }

    private static Problems.Abandoned outOfRange(Problems problems, Expr base, long index, Span span) {
        String remedy = " Use an index from 0 to " + (stored(base).count() - 1) + ".";
        if (base instanceof Expr.Member member
                && (member.struct().isAbi(Abi.PARAMS) || member.struct().isAbi(Abi.SAMPLES))) {
            boolean lane = member.struct().isAbi(Abi.PARAMS);
            return problems.refuse(
                    Code.ABI_INDEX_OUT_OF_RANGE,
                    span,
                    "There is no " + (lane ? "lane " : "sample ") + index + ": a schema has at most "
                            + stored(base).count() + (lane ? " parameters." : " textures.") + remedy);
        }
        return problems.refuse(Code.INVALID_CONSTANT, span, stored(base) + " has no element " + index + "." + remedy);
    }

    private static Expr base(ExpressionChecker checker, Expression written) {
        Expr base = checker.check(written);
        if (base.type() instanceof Type.Pointer pointer) {
            return new Expr.View(new Type.Reference(pointer.stored()), base);
        }
        return base.type() instanceof Type.Reference ? base : checker.load(base, written.span());
    }

    private static Type stored(Expr base) {
        return base.type() instanceof Type.Reference reference ? reference.stored() : base.type();
    }

    private static Type like(Expr base, Type part) {
        return base.type() instanceof Type.Reference ? new Type.Reference(part) : part;
    }
}
