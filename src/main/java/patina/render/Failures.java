package patina.render;

import java.util.concurrent.CancellationException;
import patina.finding.Code;
import patina.finding.Faults;
import patina.finding.FindingException;
import patina.finding.Place;

/** Turns whatever stopped a picture into a finding. */
final class Failures {
    private Failures() {}

    static FindingException of(Throwable failure) {
        if (failure instanceof FindingException known) {
            return known;
        }
        if (!(failure instanceof OutOfMemoryError || failure instanceof CancellationException)) {
            Faults.report(failure);
        }
        FindingException worded = failure instanceof OutOfMemoryError
                ? new FindingException(
                        Code.LIMIT_EXCEEDED,
                        Place.NOWHERE,
                        "There is not enough memory to draw this. Choose a smaller picture, or give Java more with"
                                + " -Xmx.")
                : new FindingException(
                        Code.INTERNAL_ERROR,
                        Place.NOWHERE,
                        "Patina failed to draw (" + failure + "). Please report this.");
        worded.initCause(failure);
        return worded;
    }
}
