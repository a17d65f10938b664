package patina.render;

/** The one render service of a test run, so that the context is opened and each program is compiled only once. */
public final class SharedRenderer {
    private static final RenderService SERVICE = RenderService.start();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(SERVICE::close));
    }

    private SharedRenderer() {}

    /** Tests must not close it. */
    public static RenderService get() {
        return SERVICE;
    }
}
