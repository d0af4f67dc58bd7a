import { type Bounds, boundsAround, SECTION_SIZE, sizeOfBounds } from '../../../core/coordinates';
import { AIR } from '../../../engine/blocks/states';
import { blockAt } from '../../../engine/world/paletted-blocks';
import { type BuildColumns, voidState } from '../clipboard/build-columns';

/** About this many boxes along its longer side fit any build closely enough. */
const BOXES_A_SIDE = 24;
/** A larger build is fitted by its columns, which takes no reading of its blocks. */
const MAX_READ_SECTIONS = 1024;

/** Splits the boxes of a build's columns into narrower ones, each only as tall as the blocks in it. */
export function closerFit(columns: BuildColumns, whole: Bounds, parts: Bounds[]): Bounds[] {
  const [width, , depth] = sizeOfBounds(whole);
  const side = 2 ** Math.max(Math.floor(Math.log2(Math.max(width, depth) / BOXES_A_SIDE)), 0);
  if (side >= SECTION_SIZE || columns.build.sections.size > MAX_READ_SECTIONS) return parts;
  const empty = voidState();
  const boxes = new Map<number, Bounds>();
  for (const [[west, bottom, north], blocks] of columns.placedSections()) {
    for (let place = 0; place < 256; place++) {
      const isEmpty = (y: number): boolean => [AIR, empty].includes(blockAt(blocks, y * 256 + place));
      let [low, high] = [0, 15];
      while (low <= high && isEmpty(low)) low++;
      while (high > low && isEmpty(high)) high--;
      if (low > high) continue;
      const [x, z] = [west + (place & 15), north + (place >> 4)];
      const box: Bounds = { low: [x, bottom + low, z], high: [x, bottom + high, z] };
      const key = Math.floor(z / side) * (whole.high[0] + 1) + Math.floor(x / side);
      boxes.set(key, boundsAround([box, boxes.get(key) ?? box]));
    }
  }
  return boxes.size > 0 ? [...boxes.values()] : parts;
}
