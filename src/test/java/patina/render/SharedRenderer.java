package patina.render;

import patina.kit.Backstage;

/** The one render service of a test run, which is the kit's, so that each program is compiled only once. */
public final class SharedRenderer {
    private SharedRenderer() {}

    /** Tests must not close it. */
    public static RenderService get() {
        return Backstage.renderer();
    }
}
