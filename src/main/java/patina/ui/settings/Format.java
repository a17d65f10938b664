package patina.ui.settings;

import patina.asset.Reading;
import patina.finding.FindingException;
import patina.ron.RonValue;

/** How one kind of settings is spelled in its file. */
interface Format<T> {
    /** What holds while there is no file, or none that can be read. */
    T fallback();

    /** A bad value is reported to {@code in} and counts as left out. */
    T read(Reading in, RonValue root) throws FindingException;

    RonValue write(T value);
}
