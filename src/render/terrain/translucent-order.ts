// Along any ray from the eye, each cell is further than the last by the taxicab measure. So drawing cells in
// falling taxicab distance, and in each cell the far walls first, is exactly back to front.
import type { BakedQuad } from '../../engine/blocks/bake';
import { readField } from '../../core/bit-layout';
import { FACE_NORMALS, NO_FACE } from '../../core/faces';
import { QUAD_RECORD, QUAD_WORDS } from '../../engine/meshing/quad-record';

/** Two for each distance, from a cell at one corner to an eye just outside the other. */
const RANK_COUNT = (16 * 3 + 1) * 2;
const rankStarts = new Int32Array(RANK_COUNT + 1);

function rankOf(
  quads: Uint32Array,
  offset: number,
  templates: BakedQuad[],
  eyeX: number,
  eyeY: number,
  eyeZ: number,
): number {
  const cell = readField(quads, offset, QUAD_RECORD.cell);
  const x = eyeX - (cell & 15);
  const y = eyeY - (cell >> 8);
  const z = eyeZ - ((cell >> 4) & 15);
  const { face } = templates[readField(quads, offset, QUAD_RECORD.template)];
  const normal = FACE_NORMALS[face];
  const facesEye = face === NO_FACE || x * normal[0] + y * normal[1] + z * normal[2] > 0;
  return RANK_COUNT - 1 - ((Math.abs(x) + Math.abs(y) + Math.abs(z)) * 2 + Number(!facesEye));
}

/**
 * Writes a section's quads to `sorted`, back to front, by a counting sort. The eye's cell is given from the
 * section's corner and clamped to −1 through 16: going further along an axis does not change the order.
 */
export function sortBackToFront(
  quads: Uint32Array,
  templates: BakedQuad[],
  eyeX: number,
  eyeY: number,
  eyeZ: number,
  sorted: Uint32Array,
): void {
  rankStarts.fill(0);
  for (let from = 0; from < quads.length; from += QUAD_WORDS)
    rankStarts[rankOf(quads, from, templates, eyeX, eyeY, eyeZ) + 1]++;
  for (let rank = 1; rank < RANK_COUNT; rank++) rankStarts[rank] += rankStarts[rank - 1];
  for (let from = 0; from < quads.length; from += QUAD_WORDS) {
    const to = rankStarts[rankOf(quads, from, templates, eyeX, eyeY, eyeZ)]++ * QUAD_WORDS;
    for (let word = 0; word < QUAD_WORDS; word++) sorted[to + word] = quads[from + word];
  }
}

/** Whether all the quads are one block's top faces in one layer, as on a lake. Those never overlap. */
export function isOneSheet(quads: Uint32Array, templates: BakedQuad[]): boolean {
  const sheetOf = (offset: number): number =>
    readField(quads, offset, QUAD_RECORD.template) * 16 + (readField(quads, offset, QUAD_RECORD.cell) >> 8);
  for (let offset = 0; offset < quads.length; offset += QUAD_WORDS) if (sheetOf(offset) !== sheetOf(0)) return false;
  return templates[sheetOf(0) >> 4].normal[1] === 1;
}
