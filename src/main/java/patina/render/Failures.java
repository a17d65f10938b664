package patina.render;

import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;

/** Turns whatever stopped a picture into a finding. */
final class Failures {
    private Failures() {}

    static FindingException of(Throwable failure) {
        if (failure instanceof FindingException known) {
            return known;
        }
        FindingException worded = failure instanceof OutOfMemoryError
                ? new FindingException(
                        Code.LIMIT_EXCEEDED,
                        Place.NOWHERE,
                        "There is not enough memory to draw this. Choose a smaller picture, or give Java more with -Xmx.")
                : new FindingException(
                        Code.INTERNAL_ERROR,
                        Place.NOWHERE,
                        "Patina failed to draw (" + failure + "). Please report this.");
        worded.initCause(failure);
        return worded;
    }
}
