package patina.finding;

/**
 * A problem in the user's content or environment.
 *
 * @param message the cause, then what to do about it, in full sentences
 */
public record Finding(Severity severity, Code code, Place place, String message) {
    public static Finding error(Code code, Place place, String message) {
        return new Finding(Severity.ERROR, code, place, message);
    }

    public static Finding warning(Code code, Place place, String message) {
        return new Finding(Severity.WARNING, code, place, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        String where = place.label();
        return (where.isEmpty() ? "" : where + ": ") + severity.id() + ": " + message;
    }
}
