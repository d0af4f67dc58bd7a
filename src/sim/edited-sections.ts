import { columnOfKey } from '../core/coordinates';
import type { Column } from '../engine/world/column';
import type { ColumnStore } from './column-store';
import type { EditedSection } from './sources/world-source';
import type { Task } from './task';

/** Of the whole world, loaded or not. */
export function* findEditedSections(store: ColumnStore): Task<EditedSection[]> {
  const sections: EditedSection[] = [];
  for (const [x, z] of store.editedKeys().map(columnOfKey)) {
    while (!store.loadDraft(x, z, store.blocks.range)) yield 'waiting';
    for (const [y, edits] of store.baselineOf(store.blocks.column(x, z) as Column).findEdits().sections)
      sections.push({ corner: [x * 16, y * 16, z * 16], edits });
    yield 'working';
  }
  return sections;
}
