/**
 * Reads glTF 2.0 models, within limits and with a finding for every fault. Start at {@link
 * patina.interchange.gltf.GltfReader}; {@link patina.interchange.gltf.GltfBundle} gathers the files that an import
 * copies.
 */
@NullMarked
package patina.interchange.gltf;

import org.jspecify.annotations.NullMarked;
