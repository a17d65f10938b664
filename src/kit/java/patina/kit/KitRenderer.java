package patina.kit;

import patina.render.RenderService;

/** The one render service of a test run, so that the context is opened and each program is compiled only once. */
final class KitRenderer {
    static final RenderService SERVICE = RenderService.start();

    private KitRenderer() {}
}
