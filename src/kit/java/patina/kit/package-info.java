/**
 * The tester's kit: scripts the real editor from JUnit 5. Start with {@link patina.kit.EditorExtension}.
 *
 * <p>What is public here stays compatible. It speaks in strings, its own types, and those of the JDK, JavaFX and JUnit.
 */
@NullMarked
package patina.kit;

import org.jspecify.annotations.NullMarked;
