// Faces that lie side by side in one plane can be drawn as one quad: a record that is stretched over more cells.
import type { BakedQuad } from '../../engine/blocks/bake';
import { SECTION_VOLUME } from '../../core/coordinates';
import { QUAD_RECORD, QUAD_WORDS } from '../../engine/meshing/quad-record';
import type { TemplateTable } from '../textures/template-table';

const CELL_MASK = SECTION_VOLUME - 1;
const TEMPLATE_SHIFT = QUAD_RECORD.template.shift;
const TEMPLATE_MASK = (1 << QUAD_RECORD.template.bits) - 1;
const CORNERS_SHIFT = QUAD_RECORD.corners.shift;
const SLOT_MASK = (1 << QUAD_RECORD.slot.bits) - 1;
/** Among a caster's `corners`. No other opaque record has this bit but lava's, which is never merged. */
const IS_STRETCHED = 1 << 15;
/** Where x, y and z lie in a `cellIndex`. */
const AXIS_SHIFTS = [0, 8, 4];
/** A distant face is at most four blocks long, since fog and tint are found only at its corners. */
const MAX_DISTANT_STRETCH = 3;

/** By cell: the last record that reached it. What earlier calls left here is found out by checking the record. */
const endsAt = new Int32Array(SECTION_VOLUME);
/** By the word at which a record starts, from the first: how many more cells it covers each way, as a `cellIndex`. */
let stretches = new Uint16Array(0);

export function templateAt(quads: Uint32Array, at: number): number {
  return (quads[at] >>> TEMPLATE_SHIFT) & TEMPLATE_MASK;
}

/** Joins each record from `start` to `end` to a like one that ends beside it along `axis`. Returns the new end. */
function joinAlong(
  axis: number,
  quads: Uint32Array,
  start: number,
  end: number,
  kinds: number[],
  most: number,
): number {
  const shift = AXIS_SHIFTS[axis];
  let kept = start;
  for (let at = start; at < end; at += QUAD_WORDS) {
    const cell = quads[at] & CELL_MASK;
    const kind = kinds[templateAt(quads, at)];
    const last = kind > 0 && ((cell >> shift) & 15) > 0 ? endsAt[cell - (1 << shift)] : -1;
    // The step back to it, which must also be its stretch along the axis once this one is part of it.
    const step = last >= start && last < kept ? cell - (quads[last] & CELL_MASK) : 0;
    const joins =
      step > 0 &&
      step === (stretches[last - start] & (15 << shift)) + (1 << shift) &&
      step <= most << shift &&
      (stretches[last - start] & ~(15 << shift)) === stretches[at - start] &&
      kinds[templateAt(quads, last)] === kind &&
      quads[last + 1] === quads[at + 1] &&
      quads[last + 2] === quads[at + 2] &&
      quads[last + 3] === quads[at + 3];
    endsAt[cell] = joins ? last : kept;
    if (joins) {
      stretches[last - start] += 1 << shift;
      continue;
    }
    stretches[kept - start] = stretches[at - start];
    for (let word = 0; word < QUAD_WORDS; word++) quads[kept++] = quads[at + word];
  }
  return kept;
}

/**
 * Merges the records of one `QuadGroup`, between two words of `quads`, in their place, and sets `stretches`. Those join
 * that are shaded alike and whose templates are of one kind, other than 0. Returns the word at which they then end.
 */
function merge(quads: Uint32Array, start: number, end: number, group: number, kinds: number[], most: number): number {
  if (stretches.length < end - start) stretches = new Uint16Array((end - start) * 2);
  stretches.fill(0, 0, end - start);
  const normal = group >> 1;
  if (normal > 2) return end;
  const rowsEnd = joinAlong(normal === 0 ? 2 : 0, quads, start, end, kinds, most);
  return joinAlong(normal === 1 ? 2 : 1, quads, start, rowsEnd, kinds, most);
}

export type Templates = Pick<TemplateTable, 'quads' | 'planes' | 'tiles' | 'cutoutGroups' | 'coarseCasters'>;

/**
 * A shadow has no texture and no light, so any whole faces in one plane cast it as one. A caster holds its stretch in
 * place of its `corners`, as a `cellIndex`.
 */
export function mergeCasters(quads: Uint32Array, start: number, end: number, group: number, of: Templates): number {
  for (let at = start; at < end; at += QUAD_WORDS) {
    quads[at + 1] &= SLOT_MASK;
    quads[at + 2] = quads[at + 3] = 0;
  }
  const mergedEnd = merge(quads, start, end, group, of.planes, 15);
  for (let at = start; at < mergedEnd; at += QUAD_WORDS)
    if (stretches[at - start] > 0) quads[at + 1] |= (stretches[at - start] | IS_STRETCHED) << CORNERS_SHIFT;
  return mergedEnd;
}

function axisOfU({ corners: [first, second, , fourth] }: BakedQuad): number {
  const across = second.uv[0] === first.uv[0] ? fourth : second;
  return across.position[0] !== first.position[0] ? 0 : across.position[1] !== first.position[1] ? 1 : 2;
}

/** Occlusion leaves each corner two bits free. They take the stretch along x, y and z, and the axis that u runs along. */
function asSpareBits(stretch: number, uAxis: number): number {
  return ((stretch & 15) | ((stretch >> 8) << 4) | (((stretch >> 4) & 15) << 8) | (uAxis << 12)) << (CORNERS_SHIFT + 2);
}

/** Only faces with the same texture, light and occlusion join, so the picture loses none of those. See `merged-faces.glsl`. */
export function mergeDistant(quads: Uint32Array, start: number, end: number, group: number, of: Templates): number {
  const mergedEnd = merge(quads, start, end, group, of.tiles, MAX_DISTANT_STRETCH);
  for (let at = start; at < mergedEnd; at += QUAD_WORDS) {
    const stretch = stretches[at - start];
    if (stretch > 0) quads[at + 1] |= asSpareBits(stretch, axisOfU(of.quads[templateAt(quads, at)]));
  }
  return mergedEnd;
}
