/** The benchmark command and its cases: see docs/performance.md. No part of the product or of the tests. */
@NullMarked
package patina.bench;

import org.jspecify.annotations.NullMarked;
