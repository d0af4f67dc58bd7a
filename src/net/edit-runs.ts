import { SECTION_VOLUME } from '../core/coordinates';
import { UNCHANGED } from '../engine/world/column-edits';
import { blockAt, endOfRun, type PalettedBlocks } from '../engine/world/paletted-blocks';
import type { EntityChange, RunVisitor } from '../sim/editing/change';

/** Cuts a run so that each of `places`, which must be sorted, is a run of its own. */
export function cutAt(places: number[], visit: RunVisitor, visitPlace: RunVisitor): RunVisitor {
  return (first, length, state, entity) => {
    let [low, high] = [0, places.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (places[middle] < first) low = middle + 1;
      else high = middle;
    }
    let place = first;
    for (; places[low] < first + length; place = places[low++] + 1) {
      if (places[low] > place) visit(place, places[low] - place, state, entity);
      visitPlace(places[low], 1, state, entity);
    }
    if (place < first + length) visit(place, first + length - place, state, entity);
  };
}

export function sortedKeys(map: ReadonlyMap<number, unknown>): number[] {
  return [...map.keys()].sort((a, b) => a - b);
}

/** Visits the cells of `sections` that are not `UNCHANGED`. `entities` is by `placeInColumn`, and any other cell gets `otherwise`. */
export function forEachEditedRun(
  sections: ReadonlyMap<number, PalettedBlocks>,
  entities: ReadonlyMap<number, EntityChange>,
  visit: RunVisitor,
  otherwise?: null,
): void {
  const add = cutAt(sortedKeys(entities), visit, (place, _, state) => visit(place, 1, state, entities.get(place)));
  for (const [y, blocks] of sections) {
    for (let cell = 0, end; cell < SECTION_VOLUME; cell = end) {
      end = endOfRun(blocks, cell, SECTION_VOLUME);
      const state = blockAt(blocks, cell);
      if (state !== UNCHANGED) add(y * SECTION_VOLUME + cell, end - cell, state, otherwise);
    }
  }
}
