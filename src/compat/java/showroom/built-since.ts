import { type Bounds, columnOfKey, type Vec3 } from '../../../core/coordinates';
import { AIR } from '../../../engine/blocks/states';
import type { Column, VerticalRange } from '../../../engine/world/column';
import { UNCHANGED } from '../../../engine/world/column-edits';
import type { ColumnStore } from '../../../sim/column-store';
import type { Task } from '../../../sim/task';
import { occupiedBox, type SectionBox } from '../clipboard/build-columns';

/** A box round the blocks that have been added to each section of a world. */
export function* findBuiltSince(store: ColumnStore, range: VerticalRange): Task<SectionBox[]> {
  const boxes: Bounds[] = [];
  for (const [x, z] of store.editedKeys().map(columnOfKey)) {
    while (!store.loadDraft(x, z, range)) yield 'waiting';
    for (const [y, edits] of store.baselineOf(store.blocks.column(x, z) as Column).findEdits().sections) {
      const corner: Vec3 = [x * 16, y * 16, z * 16];
      const box = occupiedBox(corner, edits, [AIR, UNCHANGED]);
      if (box) boxes.push(box);
    }
    yield 'working';
  }
  return boxes.map((box) => ({ ...box, isBuried: false }));
}
