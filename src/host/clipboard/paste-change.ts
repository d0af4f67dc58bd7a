import { AIR } from '../../blocks/states';
import { boundsFrom, cellIndex, placeInColumn, type Vec3 } from '../../core/coordinates';
import { byPlace } from '../../world/column';
import { blockAt, countCells } from '../../world/paletted-blocks';
import { type Change, type ColumnPatch, inStrips } from '../editing/change';
import type { BuildColumns } from './build-columns';
import { columnsUnder } from './copy-box';

function countBlocks(columns: BuildColumns): number {
  return [...columns.sections()]
    .flatMap(countCells)
    .reduce((sum, [state, count]) => (state === AIR ? sum : sum + count), 0);
}

/** The change that puts a build with its least corner at `at`. Without `withAir`, its air leaves the world as it is. */
export function pasteChange(columns: BuildColumns, at: Vec3, withAir: boolean): Change {
  const { size } = columns.build;
  const patchAt = (x: number, z: number): ColumnPatch => ({
    x,
    z,
    forEach(visit) {
      // The part of the build that falls in this column, which may lie across four of its own.
      const low: Vec3 = [Math.max(x * 16 - at[0], 0), 0, Math.max(z * 16 - at[2], 0)];
      const high: Vec3 = [Math.min(x * 16 + 15 - at[0], size[0] - 1), 0, Math.min(z * 16 + 15 - at[2], size[2] - 1)];
      for (const stack of columnsUnder({ low, high })) {
        const entities = byPlace(columns.entitiesIn(stack.x, stack.z));
        for (let y = 0; y < size[1]; y++) {
          const section = columns.section(stack.x, y >> 4, stack.z);
          if (!section && !withAir) continue;
          for (let ownZ = Math.max(low[2], stack.z * 16); ownZ <= Math.min(high[2], stack.z * 16 + 15); ownZ++) {
            for (let ownX = Math.max(low[0], stack.x * 16); ownX <= Math.min(high[0], stack.x * 16 + 15); ownX++) {
              const state = section ? blockAt(section, cellIndex(ownX, y, ownZ)) : AIR;
              if (state === AIR && !withAir) continue;
              visit(at[0] + ownX, at[1] + y, at[2] + ownZ, state, entities?.get(placeInColumn(ownX, y, ownZ)) ?? null);
            }
          }
        }
      }
    },
  });
  return {
    patches: inStrips(boundsFrom(at, size), patchAt),
    cellCount: withAir ? size[0] * size[1] * size[2] : countBlocks(columns),
  };
}
