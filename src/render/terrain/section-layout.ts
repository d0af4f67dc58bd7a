// How sections' quads lie in an arena, so that what a pass draws of them makes few runs.
import { Face } from '../../core/faces';
import { QUAD_WORDS, QuadGroup } from '../../meshing/quad-record';
import type { DrawList } from './draw-list';
import type { NumberedQuads } from './number-quads';
import type { QuadArenas, QuadRange } from './quad-arenas';

/** From above, the faces that are turned to the eye lie together, or have one group between them. */
const OPAQUE_ORDER = [Face.west, Face.north, Face.down, QuadGroup.opaqueUnaligned, Face.up, Face.south, Face.east];

/** By a set of faces: their places in that order, and the unaligned quads' place, a bit each. */
const PLACES_OF_FACES = Uint8Array.from({ length: 64 }, (_, faces) => {
  const groups = faces | (1 << QuadGroup.opaqueUnaligned);
  return OPAQUE_ORDER.reduce<number>((places, group, place) => places | (((groups >> group) & 1) << place), 0);
});

/** All of a section's quads but the translucent ones. */
export interface SolidQuads {
  opaque: QuadRange | null;
  /** Where each group of `OPAQUE_ORDER` starts in it, and then where the last one ends. */
  opaqueStarts: number[];
  cutout: QuadRange | null;
}

export function addOpaque(list: DrawList, { opaque, opaqueStarts }: SolidQuads, faces: number): void {
  list.addGroups(opaque, opaqueStarts, PLACES_OF_FACES[faces]);
}

export function addCutouts(list: DrawList, { cutout }: SolidQuads): void {
  if (cutout) list.add(cutout);
}

/** A column with more is stored a section at a time, since so long a stretch of an arena is seldom free. */
const MAX_PIECE_QUADS = 32_768;

let staged = new Uint32Array(0);

/**
 * Stores some sections of a column in one piece: their opaque quads from the top section down, and then their cutouts
 * likewise. Passes take sections in that order, so one run may span several. Each range can be released alone.
 */
export function storeSolids(arenas: QuadArenas, meshes: NumberedQuads[]): SolidQuads[] {
  const total = meshes.reduce((sum, { groupStarts }) => sum + groupStarts[QuadGroup.translucent], 0);
  if (total > MAX_PIECE_QUADS && meshes.length > 1) return meshes.flatMap((mesh) => storeSolids(arenas, [mesh]));
  const whole = arenas.reserve(total);
  if (staged.length < total * QUAD_WORDS) staged = new Uint32Array(total * QUAD_WORDS * 2);
  let end = 0;
  const stage = ({ quads, groupStarts }: NumberedQuads, group: number): void => {
    const count = groupStarts[group + 1] - groupStarts[group];
    if (count > 0)
      staged.set(
        quads.subarray(groupStarts[group] * QUAD_WORDS, groupStarts[group + 1] * QUAD_WORDS),
        end * QUAD_WORDS,
      );
    end += count;
  };
  const rangeFrom = (start: number): QuadRange | null =>
    whole && end > start ? { arena: whole.arena, start: whole.start + start, count: end - start } : null;

  const solids = meshes.map((): SolidQuads => ({ opaque: null, opaqueStarts: [0], cutout: null }));
  for (let index = meshes.length - 1; index >= 0; index--) {
    const start = end;
    for (const group of OPAQUE_ORDER) {
      stage(meshes[index], group);
      solids[index].opaqueStarts.push(end - start);
    }
    solids[index].opaque = rangeFrom(start);
  }
  for (let index = meshes.length - 1; index >= 0; index--) {
    const start = end;
    stage(meshes[index], QuadGroup.cutout);
    solids[index].cutout = rangeFrom(start);
  }
  if (whole) arenas.write(whole, staged);
  return solids;
}
