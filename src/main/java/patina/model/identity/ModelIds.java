package patina.model.identity;

import java.util.List;

/**
 * Every id that has been minted for the parts of one model, with what is needed to know each part again.
 *
 * @param textures first those of the images that the model has, then those of images that are gone
 */
public record ModelIds(SlotTable slots, List<TextureRecord> textures) {
    /** Before the first import. */
    public static final ModelIds NONE = new ModelIds(SlotTable.EMPTY, List.of());

    public ModelIds {
        textures = List.copyOf(textures);
    }
}
