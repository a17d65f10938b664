package patina.probe;

import java.util.Locale;

/** Where a value on screen comes from. The first of these that has one wins. */
enum Origin {
    PROPERTY_BLOCK("a property block"),
    DROPPED_TEXTURE("dropped on this surface"),
    INSTANCE("the instance"),
    MATERIAL("the Material"),
    MODEL("the model's source material"),
    DEFAULT_MATERIAL("the default material"),
    SCHEMA_DEFAULT("the shader's default");

    private final String label;

    Origin(String label) {
        this.label = label;
    }

    String id() {
        return Words.id(this);
    }

    static String labelOf(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT).replace('-', '_')).label;
    }
}
