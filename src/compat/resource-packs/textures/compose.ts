import type { SheetCut } from '../../../content/blocks/painting/sheet-cuts';
import { mapPictures, sizeOf, type Texture } from '../../../engine/blocks/texture';
import type { Picture } from '../../../core/picture';
import { type Area, blendTexel, enlarged, scaled } from './picture';
import { surfaceLike } from './surface';

function copyAt({ color, surface }: Texture, side: number): Texture {
  return { color: enlarged(color, side), surface: enlarged(surface, side) };
}

function layOver(under: Texture, over: Texture): Texture {
  const side = Math.max(sizeOf(under), sizeOf(over));
  const [result, { color, surface }] = [copyAt(under, side), copyAt(over, side)];
  for (let at = 0; at < color.length; at += 4) {
    const share = blendTexel(result.color, at, color, at);
    for (let place = at; place < at + 4; place++)
      result.surface[place] += (surface[place] - result.surface[place]) * share + 0.5;
  }
  return result;
}

/** One texture over another. If both are animated, only the upper one moves. */
export function overlaid(under: Texture, over: Texture): Texture {
  return over.animation
    ? mapPictures(over, (picture) => layOver(under, picture))
    : mapPictures(under, (picture) => layOver(picture, over));
}

/** A cut's texels, and where each goes in the tile. */
interface Patch {
  texels: Uint8Array;
  places: number[];
}

function patchOf({ sheetWidth, from, to, turns = 0 }: SheetCut, sheet: Picture, side: number): Patch | null {
  const scale = sheet.width / sheetWidth;
  const area: Area = [from[0] * scale, from[1] * scale, from[2] * scale, from[3] * scale];
  // An old skin is half as tall.
  if (Math.max(area[1], area[3]) > sheet.height) return null;
  const [left, top, right, bottom] = to.map((edge) => Math.round((edge * side) / 16));
  const [width, height] = turns & 1 ? [bottom - top, right - left] : [right - left, bottom - top];
  const places = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    // Each quarter turn takes the next pair of these.
    const margins = [x, y, width - 1 - x, height - 1 - y];
    return ((top + margins[(1 - turns) & 3]) * side + left + margins[-turns & 3]) * 4;
  });
  return { texels: scaled(sheet, area, width, height), places };
}

/** Sunhewn's own tile with parts of a pack's sheets in it, or null if the packs have none of them. */
export function cutTile(
  own: Texture,
  cuts: SheetCut[],
  side: number,
  findSheet: (name: string) => Picture | null,
): Texture | null {
  const patches = cuts.flatMap((cut) => {
    const sheet = findSheet(cut.sheet);
    return (sheet && patchOf(cut, sheet, side)) ?? [];
  });
  if (patches.length === 0) return null;
  const tile = copyAt(own, side);
  const replaced = patches.flatMap(({ places }) => places);
  for (const at of replaced) tile.color[at + 3] = 0;
  for (const { texels, places } of patches)
    places.forEach((at, index) => blendTexel(tile.color, at, texels, index * 4));
  const surface = surfaceLike(own, tile.color);
  // All but the tint: a tile of which only a part takes one would be coloured as the side of grass is, under shader packs.
  for (const at of replaced) tile.surface.set(surface.subarray(at + 1, at + 4), at + 1);
  return tile;
}
