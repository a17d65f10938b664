package patina.render;

import java.util.Locale;

/** What a program is needed for. The editor gets them ready in this order. */
public enum VariantUse {
    /** The quick frames of a slow driver while things move. */
    DRAFT,
    LEVEL,
    /** Depth, shadows and the outlines of a selection. */
    SHADOW,
    /** Sky, grid and the effects that work on the whole picture. */
    SCREEN,
    THUMBNAIL,
    /** Drawn until the right one is ready, or when the driver refuses that. */
    STAND_IN,
    /** The material editor's, on any shape or model. */
    PREVIEW,
    VIEW_MODE,
    EXPORT,
    /** The editor compiles it only when it is asked for, which takes seconds. */
    TRACED,
    /** Only {@code patina render --asset} with a view mode draws it. */
    ASSET_VIEW;

    /** The name on the command line, such as {@code view-mode}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
