// How sections' quads lie in an arena, so that what a pass draws of them makes few runs.
import { writeField } from '../../core/bit-layout';
import { Face, FACE_COUNT } from '../../core/faces';
import { QUAD_RECORD, QUAD_WORDS, QuadGroup, type SectionMesh } from '../../engine/meshing/quad-record';
import type { DrawList } from './draw-list';
import { mergeCasters, mergeDistant, templateAt, type Templates } from './merge-faces';
import type { QuadArenas, QuadRange } from './quad-arenas';

/** The sides go round in turn, so from three quarters of the compass the faces that are turned to the eye lie together. */
const OPAQUE_ORDER = [Face.west, Face.north, Face.down, QuadGroup.opaqueUnaligned, Face.up, Face.east, Face.south];
/** See `TemplateTable.cutoutGroups`. Plants come last. */
const CUTOUT_ORDER = [...OPAQUE_ORDER, QuadGroup.cutout];

/** By a set of faces: their places in that order, and the unaligned quads' place, a bit each. */
const PLACES_OF_FACES = Uint8Array.from({ length: 64 }, (_, faces) => {
  const groups = faces | (1 << QuadGroup.opaqueUnaligned);
  return OPAQUE_ORDER.reduce<number>((places, group, place) => places | (((groups >> group) & 1) << place), 0);
});

/** Where each of its groups starts in it, and then where the last one ends. */
export interface GroupedRange extends QuadRange {
  starts: number[];
}

/** All of a section's quads but the translucent ones. */
export interface SolidQuads {
  opaque: GroupedRange | null;
  /** In the groups of `CUTOUT_ORDER`. */
  cutout: GroupedRange | null;
  /** The opaque quads again, merged for one `MergeUse` or the other. Only a section with sky light has them. */
  casters: GroupedRange | null;
  distant: GroupedRange | null;
  /** Its `casters` are right only from afar: they include its leaves, as if solid, and its snow lies flat. */
  isCoarse: boolean;
  /** No quad of it has any light. */
  isDark: boolean;
}

/** A record's last two words are its light. Casters and dark sections have none, so theirs take half the room. */
export interface SolidArenas {
  lit: QuadArenas;
  unlit: QuadArenas;
}

/** Only Gouraud shading draws merged faces at a distance, and it has no shadows, so no section needs both. */
export type MergeUse = 'shadows' | 'distance';

export function addOpaque(list: DrawList, range: GroupedRange | null, faces: number): void {
  if (range) list.addGroups(range, range.starts, PLACES_OF_FACES[faces]);
}

/** Leaves out the sides of leaves that are not among the `faces`, and perhaps the plants. */
export function addDistantCutout(list: DrawList, range: GroupedRange | null, faces: number, hasPlants: boolean): void {
  if (range) list.addGroups(range, range.starts, PLACES_OF_FACES[faces] | (Number(hasPlants) << OPAQUE_ORDER.length));
}

/** A column with more is stored a section at a time, since so long a stretch of an arena is seldom free. */
const MAX_PIECE_QUADS = 32_768;

let staged = new Uint32Array(0);
type Staged = Omit<GroupedRange, 'arena'>;

/** What decorates a section has light of its own. */
function isDark({ quads, skyLit, decorated }: SectionMesh): boolean {
  if (skyLit || decorated) return false;
  for (let at = 0; at < quads.length; at += QUAD_WORDS) if (quads[at + 2] | quads[at + 3]) return false;
  return true;
}

/** Near the eye, a coarse section casts with its own quads. So leaves and snow must be enough of those to repay that. */
const LEAST_COARSE_SHARE = 1 / 8;

function suitsCoarseCasters({ quads, groupStarts }: SectionMesh, { cutoutGroups, coarseCasters }: Templates): boolean {
  const solidCount = groupStarts[QuadGroup.translucent];
  let count = 0;
  for (let quad = 0; quad < solidCount; quad++) {
    const template = templateAt(quads, quad * QUAD_WORDS);
    if (cutoutGroups[template] < FACE_COUNT || coarseCasters[template] !== template) count++;
  }
  return count > solidCount * LEAST_COARSE_SHARE;
}

/** Stores some sections of a column, which are given from the lowest up. */
export function storeSolids(
  arenas: SolidArenas,
  meshes: SectionMesh[],
  templates: Templates,
  use: MergeUse,
): SolidQuads[] {
  const darks = meshes.map(isDark);
  const [lit, unlit] = [false, true].map((areDark) => {
    const alike = meshes.filter((_, index) => darks[index] === areDark);
    return storeAlike(arenas, alike, areDark, templates, use).values();
  });
  return darks.flatMap((dark) => (dark ? unlit : lit).next().value ?? []);
}

export function releaseSolids({ lit, unlit }: SolidArenas, solids: SolidQuads): void {
  const arenas = solids.isDark ? unlit : lit;
  arenas.release(solids.opaque);
  arenas.release(solids.cutout);
  arenas.release(solids.distant);
  unlit.release(solids.casters);
}

/** Stores the first so many staged quads in one piece. Returns a function that finds where a part of it then lies. */
function storeStaged(arenas: QuadArenas, count: number): (part: Staged) => GroupedRange | null {
  for (let quad = 0; quad < count && arenas.recordWords < QUAD_WORDS; quad++) {
    staged[quad * 2] = staged[quad * QUAD_WORDS];
    staged[quad * 2 + 1] = staged[quad * QUAD_WORDS + 1];
  }
  const piece = arenas.store(staged.subarray(0, count * arenas.recordWords));
  return ({ start, count, starts }) =>
    piece && count > 0 ? { arena: piece.arena, start: piece.start + start, count, starts } : null;
}

/**
 * One piece has the sections' opaque quads from the top section down, and then their cutouts likewise. Another has their
 * merged faces. Passes take sections in that order, so one run may span several. Each range can be released alone.
 */
function storeAlike(
  arenas: SolidArenas,
  meshes: SectionMesh[],
  areDark: boolean,
  templates: Templates,
  use: MergeUse,
): SolidQuads[] {
  const total = meshes.reduce((sum, { groupStarts }) => sum + groupStarts[QuadGroup.translucent], 0);
  if (total > MAX_PIECE_QUADS && meshes.length > 1)
    return meshes.flatMap((mesh) => storeAlike(arenas, [mesh], areDark, templates, use));
  if (staged.length < total * QUAD_WORDS) staged = new Uint32Array(total * 2 * QUAD_WORDS);
  let end = 0;

  /** `add` stages the quads of one group. */
  function stage(groups: number[], add: (group: number) => void, merge?: typeof mergeCasters): Staged {
    const start = end;
    const starts = [0];
    for (const group of groups) {
      const from = end * QUAD_WORDS;
      add(group);
      if (merge) end = merge(staged, from, end * QUAD_WORDS, group, templates) / QUAD_WORDS;
      starts.push(end - start);
    }
    return { start, count: end - start, starts };
  }

  function addGroup({ quads, groupStarts }: SectionMesh, group: number): void {
    let to = end * QUAD_WORDS;
    for (let word = groupStarts[group] * QUAD_WORDS; word < groupStarts[group + 1] * QUAD_WORDS; word++)
      staged[to++] = quads[word];
    end = to / QUAD_WORDS;
  }

  function addQuad(quads: Uint32Array, at: number): void {
    for (let word = 0; word < QUAD_WORDS; word++) staged[end * QUAD_WORDS + word] = quads[at + word];
    end++;
  }

  function addCutouts({ quads, groupStarts }: SectionMesh, group: number): void {
    const last = groupStarts[QuadGroup.cutout + 1] * QUAD_WORDS;
    for (let at = groupStarts[QuadGroup.cutout] * QUAD_WORDS; at < last; at += QUAD_WORDS)
      if (templates.cutoutGroups[templateAt(quads, at)] === group) addQuad(quads, at);
  }

  function addCasters(mesh: SectionMesh, group: number, isCoarse: boolean): void {
    // The light is never below the horizon.
    if (group === Face.down) return;
    if (!isCoarse) return addGroup(mesh, group);
    const { quads, groupStarts } = mesh;
    for (let at = groupStarts[group] * QUAD_WORDS; at < groupStarts[group + 1] * QUAD_WORDS; at += QUAD_WORDS) {
      const template = templates.coarseCasters[templateAt(quads, at)];
      if (template < 0) continue;
      addQuad(quads, at);
      writeField(staged, (end - 1) * QUAD_WORDS, QUAD_RECORD.template, template);
    }
    if (group < FACE_COUNT) addCutouts(mesh, group);
  }

  const isForShadows = use === 'shadows';
  const topDown = meshes.toReversed();
  const opaque = topDown.map((mesh) => stage(OPAQUE_ORDER, (group) => addGroup(mesh, group)));
  const cutout = topDown.map((mesh) => stage(CUTOUT_ORDER, (group) => addCutouts(mesh, group)));
  const placed = storeStaged(areDark ? arenas.unlit : arenas.lit, end);
  end = 0;
  const areCoarse = topDown.map((mesh) => isForShadows && mesh.skyLit && suitsCoarseCasters(mesh, templates));
  const merged = topDown.map((mesh, place) =>
    stage(
      mesh.skyLit ? OPAQUE_ORDER : [],
      (group) => (isForShadows ? addCasters(mesh, group, areCoarse[place]) : addGroup(mesh, group)),
      isForShadows ? mergeCasters : mergeDistant,
    ),
  );
  const placedMerged = storeStaged(isForShadows ? arenas.unlit : arenas.lit, end);
  return topDown
    .map((_, place) => ({
      opaque: placed(opaque[place]),
      cutout: placed(cutout[place]),
      casters: isForShadows ? placedMerged(merged[place]) : null,
      isCoarse: areCoarse[place],
      distant: isForShadows ? null : placedMerged(merged[place]),
      isDark: areDark,
    }))
    .reverse();
}
