// How sections' quads lie in an arena, so that what a pass draws of them makes few runs.
import { Face } from '../../core/faces';
import { QUAD_WORDS, QuadGroup, type SectionMesh } from '../../meshing/quad-record';
import type { DrawList } from './draw-list';
import { mergeCasters } from './merge-casters';
import type { QuadArenas, QuadRange } from './quad-arenas';

/** From above, the faces that are turned to the eye lie together, or have one group between them. */
const OPAQUE_ORDER = [Face.west, Face.north, Face.down, QuadGroup.opaqueUnaligned, Face.up, Face.south, Face.east];

/** By a set of faces: their places in that order, and the unaligned quads' place, a bit each. */
const PLACES_OF_FACES = Uint8Array.from({ length: 64 }, (_, faces) => {
  const groups = faces | (1 << QuadGroup.opaqueUnaligned);
  return OPAQUE_ORDER.reduce<number>((places, group, place) => places | (((groups >> group) & 1) << place), 0);
});

/** Where each group of `OPAQUE_ORDER` starts in it, and then where the last one ends. */
export interface OpaqueRange extends QuadRange {
  starts: number[];
}

/** All of a section's quads but the translucent ones. */
export interface SolidQuads {
  opaque: OpaqueRange | null;
  cutout: QuadRange | null;
  /** The opaque quads again, merged for shadows. Only a section with sky light has them. */
  merged: OpaqueRange | null;
}

export function addOpaque(list: DrawList, range: OpaqueRange | null, faces: number): void {
  if (range) list.addGroups(range, range.starts, PLACES_OF_FACES[faces]);
}

/** A column with more is stored a section at a time, since so long a stretch of an arena is seldom free. */
const MAX_PIECE_QUADS = 32_768;

let staged = new Uint32Array(0);
type Staged = Omit<OpaqueRange, 'arena'>;

/**
 * Stores some sections of a column in one piece: their opaque quads from the top section down, then their cutouts
 * likewise, and then their merged casters. Passes take sections in that order, so one run may span several. Each range
 * can be released alone. `planes` is `TemplateTable.planes`.
 */
export function storeSolids(arenas: QuadArenas, meshes: SectionMesh[], planes: number[]): SolidQuads[] {
  const total = meshes.reduce((sum, { groupStarts }) => sum + groupStarts[QuadGroup.translucent], 0);
  if (total > MAX_PIECE_QUADS && meshes.length > 1)
    return meshes.flatMap((mesh) => storeSolids(arenas, [mesh], planes));
  if (staged.length < total * 2 * QUAD_WORDS) staged = new Uint32Array(total * 4 * QUAD_WORDS);
  let end = 0;

  function stage({ quads, groupStarts }: SectionMesh, groups: number[], merges = false): Staged {
    const start = end;
    const starts = [0];
    for (const group of groups) {
      const from = end * QUAD_WORDS;
      let to = from;
      for (let word = groupStarts[group] * QUAD_WORDS; word < groupStarts[group + 1] * QUAD_WORDS; word++)
        staged[to++] = quads[word];
      end = (merges ? mergeCasters(staged, from, to, group, planes) : to) / QUAD_WORDS;
      starts.push(end - start);
    }
    return { start, count: end - start, starts };
  }

  const topDown = meshes.toReversed();
  const opaque = topDown.map((mesh) => stage(mesh, OPAQUE_ORDER));
  const cutout = topDown.map((mesh) => stage(mesh, [QuadGroup.cutout]));
  const merged = topDown.map((mesh) => stage(mesh, mesh.skyLit ? OPAQUE_ORDER : [], true));
  const piece = arenas.store(staged.subarray(0, end * QUAD_WORDS));
  const placed = ({ start, count, starts }: Staged): OpaqueRange | null =>
    piece && count > 0 ? { arena: piece.arena, start: piece.start + start, count, starts } : null;
  return topDown
    .map((_, place) => ({
      opaque: placed(opaque[place]),
      cutout: placed(cutout[place]),
      merged: placed(merged[place]),
    }))
    .reverse();
}
