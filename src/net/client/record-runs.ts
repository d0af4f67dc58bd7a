import { SECTION_VOLUME } from '../../core/coordinates';
import { isSameBlockEntity } from '../../engine/world/block-entity';
import { byPlace, type Column } from '../../engine/world/column';
import { type ColumnEdits, UNCHANGED } from '../../engine/world/column-edits';
import { blockAt, endOfRun, uniformBlocks } from '../../engine/world/paletted-blocks';
import type { World } from '../../engine/world/world';
import type { Baseline } from '../../sim/baseline';
import { joiningRuns, type RunVisitor } from '../../sim/editing/change';
import { cutAt } from '../edit-runs';

const UNEDITED = uniformBlocks(UNCHANGED);

/** Visits what must be written for a loaded column to have just these edits, and each of `always` whether it must or not. */
export function forEachRunToward(
  { range }: World,
  column: Column,
  baseline: Baseline,
  { sections, blockEntities }: ColumnEdits,
  always: number[],
  visit: RunVisitor,
): void {
  const entities = byPlace(blockEntities);
  const isForced = new Set(always);
  const withEntities = [entities, column.blockEntities, baseline.blockEntities].flatMap((map) => [
    ...(map?.keys() ?? []),
  ]);
  const special = [...new Set([...always, ...withEntities])].sort((a, b) => a - b);
  joiningRuns(visit, (add) =>
    column.sections.forEach((present, index) => {
      const y = range.minSection + index;
      const edits = sections.get(y) ?? UNEDITED;
      if (edits === UNEDITED && !baseline.mayDifferIn(y)) return;
      const source = baseline.sectionAt(y) ?? present;
      const isAt = (place: number, state: number): boolean => blockAt(present, place & 4095) === state;
      const compare = cutAt(
        special,
        (place, length, state) => isAt(place, state) || add(place, length, state, null),
        (place, _, state) => {
          const isEdited = blockAt(edits, place & 4095) !== UNCHANGED;
          const entity = isEdited ? (entities?.get(place) ?? null) : baseline.blockEntityAt(place);
          const isSame = isAt(place, state) && isSameBlockEntity(entity, column.blockEntities?.get(place));
          if (!isSame || isForced.has(place)) add(place, 1, state, entity);
        },
      );
      for (let cell = 0, end; cell < SECTION_VOLUME; cell = end) {
        const wanted = blockAt(edits, cell) === UNCHANGED ? source : edits;
        end = endOfRun(edits, cell, endOfRun(wanted, cell, endOfRun(present, cell, SECTION_VOLUME)));
        compare(y * SECTION_VOLUME + cell, end - cell, blockAt(wanted, cell));
      }
    }),
  );
}
