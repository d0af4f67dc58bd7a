import { inColumn, SECTION_VOLUME } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { encodeColumn, type StoredColumn } from '../../engine/storage/column-record';
import type { Column } from '../../engine/world/column';
import { type ColumnEdits, UNCHANGED } from '../../engine/world/column-edits';
import { NO_EXTRAS } from '../../engine/world/column-extras';
import { fillBlocks, uniformBlocks } from '../../engine/world/paletted-blocks';
import { MAX_FRAME_BYTES, MAX_UPLOAD_BYTES, MAX_UPLOAD_COLUMNS } from '../../protocol/network/limits';
import type { Change, ColumnPatch } from '../../sim/editing/change';
import type { Task, Watcher } from '../../sim/task';

/** Leaves room for the rest of its message. */
const MAX_RECORD_BYTES = MAX_FRAME_BYTES - 100;

function editsOf(patch: ColumnPatch): ColumnEdits {
  const { x, z } = patch;
  // As if it were pasted where nothing has been. The server adds it to what is there.
  const edits: ColumnEdits = {
    sections: new Map(),
    blockEntities: [],
    pasted: patch.pasted?.({ x, z } as Column) ?? NO_EXTRAS,
  };
  patch.forEachRun((first, length, state, entity) => {
    if (entity) edits.blockEntities.push({ ...entity, position: inColumn(patch, first) });
    for (let place = first, end; place < first + length; place = end) {
      const start = place & -SECTION_VOLUME;
      end = Math.min(first + length, start + SECTION_VOLUME);
      const blocks = edits.sections.get(place >> 12) ?? uniformBlocks(UNCHANGED);
      edits.sections.set(place >> 12, blocks);
      fillBlocks(blocks, place - start, end - start, state);
    }
  });
  return edits;
}

/** A change as column records, for a server to write. */
export function* toUploads({ patches }: Change, watcher: Watcher): Task<StoredColumn[]> {
  const uploads: StoredColumn[] = [];
  let size = 0;
  for (const patch of patches) {
    const record = encodeColumn(patch.x, patch.z, editsOf(patch), { ticks: [] });
    size += record.bytes.length;
    if (size > MAX_UPLOAD_BYTES || record.bytes.length > MAX_RECORD_BYTES)
      throw new InputError(
        `That is too much to send: a server takes ${MAX_UPLOAD_BYTES / 1e6} MB at once, and ${MAX_FRAME_BYTES / 1e6} MB for a chunk.`,
      );
    if (record.bytes.length > 0) uploads.push(record);
    if (uploads.length > MAX_UPLOAD_COLUMNS)
      throw new InputError(
        `That is too much to send: a server takes ${MAX_UPLOAD_COLUMNS.toLocaleString('en')} chunks at once.`,
      );
    yield* watcher.pause();
  }
  return uploads;
}
