// Most of a large change lies among blocks that no rule moves. This finds the rest, a row of sixteen cells at a time.
import { memoize } from '../../core/memoize';
import { cellIndex, type ColumnPosition } from '../../core/coordinates';
import { lowestBit } from '../../core/math';
import { RESTS_AMONG_ITS_LIKE, REACTS_TO_UPDATES } from '../../engine/rules/block-updates';
import { ONLY_AIR } from '../../engine/world/paletted-blocks';
import type { World } from '../../engine/world/world';
import type { ColumnPatch } from './change';

/** A column's side, with a border of one cell. */
const SIDE = 18;

/**
 * For each y, the cells that have a block of some kind in or round them in that layer: a mask of x for each z, or null
 * if there are none.
 */
function layersNear(
  world: World,
  column: ColumnPosition,
  isOfKind: (state: number) => boolean,
): (y: number) => Int32Array | null {
  const sectionsAt = memoize((sectionY: number) =>
    [-1, 0, 1].flatMap((z) =>
      [-1, 0, 1].flatMap((x) => {
        const { palette, indices } = world.section(column.x + x, sectionY, column.z + z) ?? ONLY_AIR;
        // Copied, since the rules may change the section before its later layers are read.
        return palette.some(isOfKind) ? { x, z, bits: palette.map((state) => +isOfKind(state)), indices } : [];
      }),
    ),
  );
  return memoize((y: number) => {
    const sections = sectionsAt(y >> 4);
    if (sections.length === 0) return null;
    const rows = new Int32Array(SIDE);
    for (const { x, z, bits, indices } of sections) {
      const [west, east] = [Math.max(x * 16, -1), Math.min(x * 16 + 15, 16)];
      for (let cellZ = Math.max(z * 16, -1); cellZ <= Math.min(z * 16 + 15, 16); cellZ++) {
        let row = 0;
        // A state that is new to the palette took the place of one that reacts to updates.
        for (let cellX = west; cellX <= east; cellX++)
          row |= (bits[indices ? indices[cellIndex(cellX, y, cellZ)] : 0] ?? 1) << (cellX + 1);
        rows[cellZ + 1] |= row | (row >> 1) | (row >> 2);
      }
    }
    for (let z = 0; z < 16; z++) rows[z] |= rows[z + 1] | rows[z + 2];
    return rows;
  });
}

/** Visits those of a written patch's cells that the rules might do anything about. */
export function forEachUpdatedCell(
  world: World,
  patch: ColumnPatch,
  visit: (x: number, y: number, z: number) => void,
): void {
  const nearReactive = layersNear(world, patch, (state) => REACTS_TO_UPDATES[state] === 1);
  const nearOtherThan = memoize((own: number) => layersNear(world, patch, (state) => state !== own));
  patch.forEachRun((first, length, state) => {
    const layerAt = RESTS_AMONG_ITS_LIKE[state] ? nearOtherThan(state) : nearReactive;
    const last = first + length - 1;
    for (let y = first >> 8; y <= last >> 8; y++) {
      const below = layerAt(y - 1);
      const level = layerAt(y);
      const above = layerAt(y + 1);
      if (!below && !level && !above) continue;
      for (let row = Math.max(first >> 4, y << 4); row <= Math.min(last >> 4, (y << 4) + 15); row++) {
        const z = row & 15;
        const inRun = (0xffff << Math.max(first - (row << 4), 0)) & (0xffff >> Math.max((row << 4) + 15 - last, 0));
        const near = (below?.[z] ?? 0) | (level?.[z] ?? 0) | (above?.[z] ?? 0);
        for (let left = near & inRun; left !== 0; left &= left - 1)
          visit(patch.x * 16 + lowestBit(left), y, patch.z * 16 + z);
      }
    }
  });
}
