package patina.surface.check;

import patina.finding.Code;
import patina.surface.ir.Type;
import patina.surface.parse.Attribute;
import patina.surface.parse.Declaration;
import patina.surface.parse.Expression;

/**
 * Checks {@code @align} and {@code @size} against the type's natural layout. An evaluator's memory is never shared, so
 * valid ones have no effect.
 */
final class MemberLayout {
    private static final long LARGEST = 0xFFFF_FFFFL;

    private MemberLayout() {}

    static void check(Declaration.Field member, Type type, ExpressionChecker checker) {
        Attributes.check(member.attributes(), Attributes.OF_MEMBER, checker.problems);
        for (Attribute attribute : member.attributes()) {
            String name = attribute.name().text();
            if (Attributes.OF_MEMBER.contains(name) && attribute.arguments().size() == 1) {
                Expression argument = attribute.arguments().get(0);
                long bytes = checker.constantInteger(argument, "A number of bytes");
                if (bytes > LARGEST) {
                    checker.problems.report(
                            Code.INVALID_ATTRIBUTE,
                            argument.span(),
                            "This does not fit 32 bits. Use a smaller number.");
                } else if (name.equals("align") && (bytes < alignment(type) || Long.bitCount(bytes) != 1)) {
                    checker.problems.report(
                            Code.INVALID_ATTRIBUTE,
                            argument.span(),
                            "The alignment of " + type + " is a power of two from " + alignment(type)
                                    + " up. Use one, or remove `@align`.");
                } else if (name.equals("size") && bytes < bytes(type)) {
                    checker.problems.report(
                            Code.INVALID_ATTRIBUTE,
                            argument.span(),
                            type + " takes " + bytes(type) + " bytes. Give at least that, or remove `@size`.");
                }
            }
        }
    }

    private static long alignment(Type type) {
        if (type instanceof Type.Struct struct) {
            return struct.types().stream()
                    .mapToLong(MemberLayout::alignment)
                    .max()
                    .orElseThrow();
        }
        return type.width() == 0 ? alignment(type.part(0)) : type.width() == 3 ? 16 : 4L * type.width();
    }

    private static long bytes(Type type) {
        if (type instanceof Type.Struct struct) {
            long end = 0;
            for (Type member : struct.types()) {
                end = roundUp(end, alignment(member)) + bytes(member);
            }
            return roundUp(end, alignment(type));
        }
        return type.width() > 0 ? 4L * type.width() : type.count() * roundUp(bytes(type.part(0)), alignment(type));
    }

    private static long roundUp(long value, long step) {
        return (value + step - 1) / step * step;
    }
}
