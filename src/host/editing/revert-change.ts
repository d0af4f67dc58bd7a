import { type Bounds, sizeOfBounds } from '../../core/coordinates';
import { isSameBlockEntity } from '../../world/block-entity';
import type { Column } from '../../world/column';
import { NO_EXTRAS, withoutBox } from '../../world/column-extras';
import type { World } from '../../world/world';
import type { ColumnStore } from '../column-store';
import { type Change, forEachCellIn, inStrips } from './change';

/** The change that takes every edit out of a box, so that the land shows there again. */
export function revertChange(box: Bounds, world: World, store: ColumnStore): Change {
  const patches = inStrips(box, (x, z) => ({
    x,
    z,
    pasted: ({ pasted = NO_EXTRAS }) => withoutBox(pasted, box, { x, z }),
    forEach(visit) {
      const baseline = store.baselineOf(world.column(x, z) as Column);
      store.markChanged(x, z);
      forEachCellIn(box, { x, z }, (cellX, y, cellZ) => {
        if (y < world.minY || y > world.maxY) return;
        baseline.release(cellX, y, cellZ);
        const [state, entity] = [baseline.blockAt(cellX, y, cellZ), baseline.blockEntityAt(cellX, y, cellZ)];
        const isSame = state === world.getBlock(cellX, y, cellZ);
        if (!isSame || !isSameBlockEntity(entity, world.getBlockEntity(cellX, y, cellZ)))
          visit(cellX, y, cellZ, state, entity);
      });
    },
  })).filter(({ x, z }) => store.mayHaveEdits(x, z));
  const [width, height, depth] = sizeOfBounds(box);
  return { patches, cellCount: Math.min(width * depth, patches.length * 256) * height };
}
