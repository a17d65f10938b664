package patina.kit;

/**
 * What the card at the pointer says during the drag of an asset.
 *
 * @param state "valid" when it is green, "blocked" when it is red, and "neutral" over what takes no drops
 * @param title the target, such as "Truck › slot Wheels"
 * @param detail what a drop would do, or why it would do nothing
 */
public record Card(String state, String title, String detail) {}
