import { type Bounds, sizeOfBounds } from '../../core/coordinates';
import { isSameBlockEntity } from '../../engine/world/block-entity';
import type { Column } from '../../engine/world/column';
import { NO_EXTRAS, withoutBox } from '../../engine/world/column-extras';
import { blockAt } from '../../engine/world/paletted-blocks';
import type { Section } from '../../engine/world/section';
import type { World } from '../../engine/world/world';
import type { ColumnStore } from '../column-store';
import { type Change, type ColumnPatch, forEachRowIn, inStrips, joiningRuns } from './change';

/** The change that takes every edit out of a box, so that the source shows there again. */
export function revertChange(box: Bounds, world: World, store: ColumnStore): Change {
  const patches = inStrips<ColumnPatch>(box, (x, z) => ({
    x,
    z,
    pasted: ({ pasted = NO_EXTRAS }) => withoutBox(pasted, box, { x, z }),
    forEachRun(visit) {
      const column = world.column(x, z) as Column;
      const baseline = store.baselineOf(column);
      store.markChanged(x, z);
      joiningRuns(visit, (add) =>
        forEachRowIn(box, column, (first, length) => {
          if (!baseline.mayDifferIn(first >> 12)) return;
          baseline.release(first, length);
          const section = world.section(x, first >> 12, z) as Section;
          for (let place = first; place < first + length; place++) {
            const state = baseline.blockAt(place);
            const entity = baseline.blockEntityAt(place);
            const isSame = state === blockAt(section, place & 4095);
            if (!isSame || !isSameBlockEntity(entity, column.blockEntities?.get(place))) add(place, 1, state, entity);
          }
        }),
      );
    },
  })).filter(({ x, z }) => store.mayHaveEdits(x, z));
  const [width, height, depth] = sizeOfBounds(box);
  return {
    patches,
    cellCount: Math.min(width * depth, patches.length * 256) * height,
    span: [box.low[1], box.high[1]],
  };
}
