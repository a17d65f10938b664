package patina.surface.fold;

/** A constant expression has no value. The message gives the cause and the remedy. */
public final class NoValue extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    NoValue(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
