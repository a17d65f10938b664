package patina.edit.tool;

import java.util.Optional;
import patina.geometry.Vec3;

/**
 * A key press.
 *
 * @param lens the view that has the focus, which says what left and up mean
 */
public record Key(ToolKey meaning, Modifiers modifiers, Lens lens) {
    /** The world axis along which it nudges, with no modifier held. In perspective the arrows keep to the ground. */
    public Optional<Vec3> direction() {
        Vec3 right =
                Axes.nearest(lens.isOrthographic() ? lens.right() : lens.right().with(1, 0));
        Vec3 up = lens.isOrthographic() ? Axes.nearest(lens.up()) : Vec3.Y.cross(right);
        return Optional.ofNullable(
                        switch (meaning) {
                            case RIGHT -> right;
                            case LEFT -> right.times(-1);
                            case UP -> up;
                            case DOWN -> up.times(-1);
                            case PAGE_UP -> right.cross(up);
                            case PAGE_DOWN -> up.cross(right);
                            case NEXT, CONFIRM, REMOVE -> null;
                        })
                .filter(any -> modifiers.equals(Modifiers.NONE));
    }
}
