import type { Decoration } from '../blocks/decoration';
import { SOURCE_HEIGHT } from '../blocks/state-tables';
import { defineBitLayout } from '../../core/bit-layout';

/**
 * One visible face, in 16 bytes. The vertex shader expands it to four corners.
 *
 * - `cell` is its block's `cellIndex`, and `slot` names the section.
 * - `template` names the quad of a block state that gives it shape and texture.
 * - `flip` splits it along the diagonal from corner 1 to 3, in place of 0 to 2.
 * - `corners` has four bits a corner: occlusion from 0 to 3 or, for a fluid, the corner's place in `FLUID_HEIGHTS`.
 * - `light0` to `light3` are the corners' packed light.
 *
 * Slots and templates are numbered by the page, as it uploads. Until then `slot` holds the block's state, and
 * `template` counts from that state's first.
 */
export const QUAD_RECORD = defineBitLayout(
  { cell: 12, template: 19, flip: 1 },
  { slot: 16, corners: 16 },
  { light0: 16, light1: 16 },
  { light2: 16, light3: 16 },
);

export const QUAD_WORDS = 4;
export const QUAD_BYTES = QUAD_WORDS * 4;

/** The heights that a fluid's corner can have: a flow's in halves of a level, then a source's, then a full cell's. */
export const FLUID_HEIGHTS: readonly number[] = [
  ...Array.from({ length: 14 }, (_, half) => half / 18),
  SOURCE_HEIGHT,
  1,
];

/**
 * A section's quads lie in these groups, in this order. The first six are the opaque quads of each `Face`, so that
 * those which face away from the eye are skipped as a range.
 */
export const QuadGroup = { opaqueUnaligned: 6, cutout: 7, translucent: 8 } as const;
export const QUAD_GROUP_COUNT = 9;

/** A block with a sign's text, a banner's patterns or the like. The page makes the quads for those. */
export interface DecoratedCell {
  cell: number;
  state: number;
  light: number;
  kind: Decoration['kind'];
  /** Its `Decoration`. As one string it is quick to send and to compare, and the page parses only those that it shows. */
  json: string;
}

export interface SectionMesh {
  quads: Uint32Array;
  /** Where each group starts, in quads, and then where the last one ends. */
  groupStarts: number[];
  /** Which of the section's faces see each other through it. See `connectivity.ts`. */
  connectivity: number;
  /** Whether any quad has sky light. If none has, the sun meets something else first, and it need cast no shadow. */
  skyLit: boolean;
  decorated?: DecoratedCell[];
  /** It has quads, but they cannot be seen from where the eye is, so they have been left out. */
  isWithheld?: boolean;
}

/** What to transfer with these meshes. Those made together share a buffer. */
export function meshBuffers(meshes: Pick<SectionMesh, 'quads'>[]): ArrayBuffer[] {
  const buffers = new Set<ArrayBuffer>();
  for (const { quads } of meshes) if (quads.length > 0) buffers.add(quads.buffer as ArrayBuffer);
  return [...buffers];
}
