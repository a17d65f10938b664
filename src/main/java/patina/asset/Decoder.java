package patina.asset;

import patina.finding.FindingException;
import patina.ron.RonValue;

/** Turns one RON value into a value of the product, or says why it cannot. */
@FunctionalInterface
public interface Decoder<T> {
    T decode(RonValue value) throws FindingException;
}
