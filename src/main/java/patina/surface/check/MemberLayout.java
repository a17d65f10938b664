package patina.surface.check;

import patina.finding.Code;
import patina.surface.ir.Type;
import patina.surface.parse.Attribute;
import patina.surface.parse.Declaration;
import patina.surface.parse.Expression;

/** Checks {@code @align} and {@code @size}. An evaluator's memory is never shared, so valid ones have no effect. */
final class MemberLayout {
    private MemberLayout() {}

    static void check(Declaration.Field member, Type type, ExpressionChecker checker) {
        Attributes.check(member.attributes(), Attributes.OF_MEMBER, checker.problems);
        for (Attribute attribute : member.attributes()) {
            if (Attributes.OF_MEMBER.contains(attribute.name().text())
                    && attribute.arguments().size() == 1) {
                Expression argument = attribute.arguments().get(0);
                long bytes = checker.constantInteger(argument, "A number of bytes");
                if (attribute.name().text().equals("align") && (bytes <= 0 || Long.bitCount(bytes) != 1)) {
                    checker.problems.report(
                            Code.INVALID_ATTRIBUTE,
                            argument.span(),
                            "An alignment is a power of two. Use one, such as 16.");
                } else if (attribute.name().text().equals("size") && bytes < leastBytes(type)) {
                    checker.problems.report(
                            Code.INVALID_ATTRIBUTE,
                            argument.span(),
                            type + " does not fit " + bytes + " bytes. Give a larger size, or remove `@size`.");
                }
            }
        }
    }

    /** A column or element of three components takes the room of four. Padding between members is not counted. */
    private static long leastBytes(Type type) {
        if (type.width() > 0) {
            return 4L * type.width();
        }
        if (type instanceof Type.Struct struct) {
            return struct.types().stream().mapToLong(MemberLayout::leastBytes).sum();
        }
        return type.count() * (type.part(0).width() == 3 ? 16 : leastBytes(type.part(0)));
    }
}
