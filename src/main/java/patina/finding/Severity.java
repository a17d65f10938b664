package patina.finding;

import java.util.Locale;

/** How much a finding matters. Only errors make a command exit with status 1. */
public enum Severity {
    ERROR,
    WARNING;

    /** The word that reports and JSON use. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
