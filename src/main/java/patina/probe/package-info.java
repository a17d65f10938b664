/** Says what a surface resolves to and why it looks as it does, for the command line and the editor alike. Needs no GPU.
 * {@link patina.probe.Probe} makes a {@link patina.probe.ProbeReport}, and {@link patina.probe.ProbeText} puts it into words. */
@NullMarked
package patina.probe;

import org.jspecify.annotations.NullMarked;
