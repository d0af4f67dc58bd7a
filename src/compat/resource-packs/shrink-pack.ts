import { textureNames } from '../../engine/blocks/textures';
import { MAX_TEXTURE_SIZE, TEXTURE_SIZE } from '../../engine/blocks/texture';
import { nameOfPicture, textureName } from './names';
import type { Pack } from './read-pack';
import { renamedTexture } from './renames';
import { widthOfPng } from '../../io/png';
import type { Shrinker, ToShrink } from './textures/shrink';
import { SHEET_CUTS } from '../../content/blocks/furnishings/art/cuts';

/** By name, the width of each sheet in a pack of the largest size that is drawn. */
function sheetWidths(): Map<string, number> {
  const cuts = Object.values(SHEET_CUTS).flat();
  return new Map(cuts.map((cut) => [textureName(cut.sheet), (cut.sheetWidth * MAX_TEXTURE_SIZE) / TEXTURE_SIZE]));
}

/** By path, those that may be larger than they are drawn. Call it after `loadBlockSets`. */
export function largePictures({ files }: Pack): Map<string, ToShrink> {
  const [sheets, ownNames] = [sheetWidths(), new Set(textureNames())];
  const found = new Map<string, ToShrink>();
  for (const [path, bytes] of files) {
    const name = nameOfPicture(path);
    if (!name || name.startsWith('minecraft:colormap/')) continue;
    const leastWidth = sheets.get(name) ?? sheets.get(renamedTexture(name) ?? '') ?? 0;
    if (widthOfPng(bytes) < 2 * Math.max(leastWidth, MAX_TEXTURE_SIZE)) continue;
    const mapped = path.replace(/_[ns]\.png$/, '.png');
    // A pack may have maps alone, for the textures of one beneath it.
    const isMap = mapped !== path && (files.has(mapped) || ownNames.has(nameOfPicture(mapped) ?? ''));
    found.set(path, { bytes, meta: files.get(`${isMap ? mapped : path}.mcmeta`), isMap, leastWidth });
  }
  return found;
}

/** A copy with those pictures shrunk. */
export async function shrinkPack(
  pack: Pack,
  pictures: Map<string, ToShrink>,
  shrink: Shrinker['shrink'],
): Promise<Pack> {
  const [files, shrunkBy] = [new Map(pack.files), new Map<string, number>()];
  for (const [path, picture] of pictures) {
    const shrunk = await shrink(picture);
    if (!shrunk) continue;
    files.set(path, shrunk.bytes);
    shrunkBy.set(path, shrunk.factor);
  }
  return { ...pack, files, shrunkBy };
}
