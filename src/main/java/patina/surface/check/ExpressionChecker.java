package patina.surface.check;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.fold.NoValue;
import patina.surface.fold.Numbers;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.parse.Declaration;
import patina.surface.parse.Expression;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;
import patina.surface.parse.Problems.Abandoned;

/** Types the expressions of one function or top-level declaration, and folds those that are constant. */
final class ExpressionChecker {
    final Context context;
    final Problems problems;
    final TypeResolver types;
    final Facts facts;
    final boolean isInFunction;
    private Names names;

    /** True right of a constant {@code false &&} or {@code true ||}, where types count and values do not. */
    private boolean unevaluated;

    /** @param facts null outside a function */
    ExpressionChecker(Context context, Names names, @Nullable Facts facts) {
        this.context = context;
        this.problems = context.problems;
        this.names = names;
        this.facts = facts == null ? new Facts() : facts;
        this.isInFunction = facts != null;
        this.types = new TypeResolver(this);
    }

    Names names() {
        return names;
    }

    <T> T within(Scope scope, Supplier<T> check) {
        Names outer = names;
        names = scope;
        try {
            return check.get();
        } finally {
            names = outer;
        }
    }

    /** Null for a name that is at most predeclared. */
    @Nullable
    Symbol find(Name name) {
        Symbol symbol = names.find(name);
        if (symbol instanceof Symbol.Skipped skipped) {
            throw problems.refuse(
                    Code.INVALID_CONTROL_FLOW,
                    skipped.jump(),
                    "This `continue` skips the declaration of " + name
                            + ", which the `continuing` block uses. Declare it before the `continue`.");
        }
        if (symbol instanceof Symbol.Broken) {
            throw new Abandoned();
        }
        return symbol;
    }

    /** The expression as it stands: a variable gives a reference, and a call may give nothing. */
    Expr check(Expression expression) {

        return context.deeper(expression.span(), () -> dispatch(expression));
    }

    private Expr dispatch(Expression expression) {
        if (expression instanceof Expression.Identifier identifier) {
            return named(identifier);
        }
        if (expression instanceof Expression.Numeral numeral) {
            return numeral(numeral);
        }
        if (expression instanceof Expression.Member member) {
            return Accesses.member(this, member);
        }
        if (expression instanceof Expression.Index index) {
            return Accesses.index(this, index);
        }
        if (expression instanceof Expression.Call call) {
            return Calls.check(this, call);
        }
        if (expression instanceof Expression.Binary binary) {
            return Operators.binary(this, binary);
        }
        if (expression instanceof Expression.Unary unary) {
            return Operators.unary(this, unary);
        }
        return Constant.of(((Expression.Bool) expression).value());
    }

    Operand value(Expression expression) {
        return new Operand(load(check(expression), expression.span()), expression.span());
    }

    List<Operand> values(List<Expression> expressions) {
        return context.each(expressions, this::value);
    }

    Operand unevaluatedValue(Expression expression) {
        boolean before = unevaluated;
        unevaluated = true;
        try {
            return value(expression);
        } finally {
            unevaluated = before;
        }
    }

    boolean isUnevaluated() {
        return unevaluated;
    }

    Expr load(Expr expr, Span span) {
        if (expr.type() instanceof Type.Reference reference) {
            facts.read.add(facts.rootOf(expr));
            return new Expr.Load(reference.stored(), expr);
        }
        if (expr.type() instanceof Type.Nothing) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    span,
                    "This function returns no value. Call it as a statement, or give it a result with `->`.");
        }
        return expr;
    }

    private Expr named(Expression.Identifier identifier) {
        Name name = identifier.name();
        Symbol symbol = find(name);
        if (symbol == null) {
            throw Predeclared.refuseUndeclared(name, "a value", names.all(), problems);
        }
        if (!(symbol instanceof Symbol.Value value)) {
            throw Predeclared.refuseRole(
                    name, symbol instanceof Symbol.TypeName ? "a type" : "a function", "a value", problems);
        }
        refuseTemplate(identifier);
        if (value.expr() instanceof Constant constant) {
            facts.makes(constant.type());
        }
        return value.expr();
    }

    void refuseTemplate(Expression.Identifier identifier) {
        if (!identifier.template().isEmpty()) {
            throw problems.refuse(
                    Code.SYNTAX,
                    identifier.span(),
                    identifier.name()
                            + " takes nothing in angle brackets. Remove them, or put a comparison in parentheses.");
        }
    }

    private Constant numeral(Expression.Numeral numeral) {
        if (numeral.text().endsWith("h")) {
            throw Forbidden.ENABLE.refuse(new Name(numeral.text(), numeral.span()), problems);
        }
        try {
            return Numbers.literal(numeral.text(), numeral.isFloat());
        } catch (NoValue none) {
            throw problems.refuse(Code.INVALID_CONSTANT, numeral.span(), none.reason());
        }
    }

    Constant fold(Type type, Span span, Supplier<Constant> value) {
        try {
            return value.get();
        } catch (NoValue none) {
            if (unevaluated) {
                return Constant.zero(type);
            }
            throw problems.refuse(Code.INVALID_CONSTANT, span, none.reason());
        }
    }

    /** Runs a rule about the constant operands of an expression that need not be constant itself. */
    void checkValues(Span span, Runnable rule) {
        fold(Scalar.BOOL, span, () -> {
            rule.run();
            return Constant.of(true);
        });
    }

    /** @param what the thing that has the type, as the first words of a message */
    Expr convert(Operand operand, Type type, String what) {
        Type given = operand.type();
        if (given.equals(type)) {
            return operand.expr();
        }
        if (given.convertsTo(type) && operand.expr() instanceof Constant constant) {
            return fold(type, operand.span(), () -> Numbers.convert(constant, type));
        }
        throw problems.refuse(
                Code.TYPE_MISMATCH,
                operand.span(),
                what + " is " + type + ", and this is " + given + ". " + remedy(given, type));
    }

    /** For an operand that is known to have a conversion. */
    Expr convert(Operand operand, Type type) {
        return convert(operand, type, "The operand");
    }

    Expr concrete(Operand operand) {
        return convert(operand, operand.type().concrete());
    }

    private static String remedy(Type given, Type wanted) {
        if (wanted instanceof Type.Pointer && !(given instanceof Type.Pointer)) {
            return "Pass the address of a `var`, with `&`.";
        }
        if (given instanceof Type.Pointer && !(wanted instanceof Type.Pointer)) {
            return "Read through the pointer, with `*`.";
        }
        if (wanted.width() > 0 && given.width() > wanted.width()) {
            return "Pick components, as in `." + "xyz".substring(0, wanted.width()) + "`.";
        }
        return wanted.width() > 0 && given.width() > 0
                ? "Convert it with `" + wanted + "(…)`."
                : "Give a value of that type.";
    }

    /** The initialiser of a declaration, as its written type if it has one. */
    Operand initializer(Declaration.Variable variable, @Nullable Type type) {
        Expression written = variable.initializer();
        if (written == null) {
            throw problems.refuse(Code.SYNTAX, variable.name().span(), variable.name() + " has no value. Add `= …`.");
        }
        Operand value = value(written);
        return type == null
                ? value
                : new Operand(convert(value, type, variable.name().toString()), value.span());
    }

    Constant constant(Declaration.Variable variable) {
        return requireConstant(
                initializer(variable, variable.type() == null ? null : types.storable(variable.type())), "A `const`");
    }

    long constantInteger(Expression expression, String what) {
        Constant value = requireConstant(value(expression), what);
        if (!(value.type() instanceof Scalar scalar && scalar.isInteger())) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    expression.span(),
                    what + " is an integer, and this is " + value.type() + ". Convert it with `i32(…)`.");
        }
        return value.integer();
    }

    Constant requireConstant(Operand operand, String what) {
        if (operand.expr() instanceof Constant constant) {
            return constant;
        }
        throw problems.refuse(
                Code.INVALID_CONSTANT,
                operand.span(),
                what
                        + " must be known before the evaluator runs. Use only literals, `const`s and builtin functions"
                        + " in it; `let` holds any value.");
    }

    void assertion(Declaration.Assertion assertion) {
        Operand condition = value(assertion.condition());
        convert(condition, Scalar.BOOL, "A condition");
        if (!requireConstant(condition, "A `const_assert`").isTrue()) {
            problems.report(
                    Code.INVALID_CONSTANT,
                    condition.span(),
                    "This `const_assert` is false. Correct the constants, or the assertion.");
        }
    }
}
