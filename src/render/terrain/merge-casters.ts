// A shadow has no texture and no light, so faces that lie side by side in one plane can cast it as one quad.
import { SECTION_VOLUME } from '../../core/coordinates';
import { SKY_SHIFT } from '../../core/light-value';
import { QUAD_RECORD, QUAD_WORDS } from '../../meshing/quad-record';

const CELL_MASK = SECTION_VOLUME - 1;
const TEMPLATE_SHIFT = QUAD_RECORD.template.shift;
const TEMPLATE_MASK = (1 << QUAD_RECORD.template.bits) - 1;
/** Where x, y and z lie in a `cellIndex`. */
const AXIS_SHIFTS = [0, 8, 4];

/** By cell: the last record that reached it. What earlier calls left here is found out by checking the record. */
const endsAt = new Int32Array(SECTION_VOLUME);

/**
 * A caster is a quad record that is stretched over more cells. How many more along x, y and z is held in place of its
 * first three corners' sky light, so a quad that has none is a caster as it is.
 */
function stretchOf(casters: Uint32Array, at: number, axis: number): number {
  return (casters[at + 2 + (axis >> 1)] >>> (SKY_SHIFT + (axis & 1) * 16)) & 15;
}

/** Joins each record from `start` to `end` to one that ends beside it along `axis`, if it can. Returns the new end. */
function joinAlong(axis: number, casters: Uint32Array, start: number, end: number, planes: number[]): number {
  const shift = AXIS_SHIFTS[axis];
  const word = 2 + (axis >> 1);
  const oneMore = 1 << (SKY_SHIFT + (axis & 1) * 16);
  let kept = start;
  for (let at = start; at < end; at += QUAD_WORDS) {
    const cell = casters[at] & CELL_MASK;
    const plane = planes[(casters[at] >>> TEMPLATE_SHIFT) & TEMPLATE_MASK];
    const last = plane > 0 && ((cell >> shift) & 15) > 0 ? endsAt[cell - (1 << shift)] : -1;
    const joins =
      last >= start &&
      last < kept &&
      (casters[last] & CELL_MASK) + ((stretchOf(casters, last, axis) + 1) << shift) === cell &&
      planes[(casters[last] >>> TEMPLATE_SHIFT) & TEMPLATE_MASK] === plane &&
      (axis === 0 || stretchOf(casters, last, 0) === stretchOf(casters, at, 0)) &&
      (axis === 2 || stretchOf(casters, last, 2) === stretchOf(casters, at, 2));
    endsAt[cell] = joins ? last : kept;
    if (joins) casters[last + word] += oneMore;
    else for (let step = 0; step < QUAD_WORDS; step++) casters[kept++] = casters[at + step];
  }
  return kept;
}

/**
 * Turns the records of one `QuadGroup`, between two words of `quads`, into casters in their place. Returns the word at
 * which those end. `planes` is `TemplateTable.planes`.
 */
export function mergeCasters(quads: Uint32Array, start: number, end: number, group: number, planes: number[]): number {
  for (let at = start; at < end; at += QUAD_WORDS) quads[at + 2] = quads[at + 3] = 0;
  const normal = group >> 1;
  if (normal > 2) return end;
  const rowsEnd = joinAlong(normal === 0 ? 2 : 0, quads, start, end, planes);
  return joinAlong(normal === 1 ? 2 : 1, quads, start, rowsEnd, planes);
}
