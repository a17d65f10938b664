/** What all files of a project have in common.
 *
 * <ul>
 *   <li>Identity: {@link patina.asset.AssetRegistry} says which file an {@link patina.asset.AssetRef} means.
 *   <li>Content: {@link patina.asset.AssetFile} holds version and id, {@link patina.asset.Reading} decodes values and
 *       {@link patina.asset.Encode} spells them.
 *   <li>The disk: {@link patina.asset.Disk} replaces one file in one step, and {@link patina.asset.FileTransaction}
 *       several. {@link patina.asset.FolderWatcher} hears of other programs' changes.
 * </ul> */
@NullMarked
package patina.asset;

import org.jspecify.annotations.NullMarked;
