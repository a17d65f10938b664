package patina.finding;

/** Stops work that bad input makes impossible. Whoever catches it reports the finding and carries on. */
public final class FindingException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Finding finding;

    public FindingException(Code code, Place place, String message) {
        this(Finding.error(code, place, message));
    }

    public FindingException(Finding finding) {
        super(finding.toString());
        this.finding = finding;
    }

    public Finding finding() {
        return finding;
    }
}
