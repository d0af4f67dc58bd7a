import { columnKey, isWithinViewDistance, type Vec3 } from '../core/coordinates';
import { QUAD_GROUP_COUNT, type SectionMesh } from '../engine/meshing/quad-record';
import { nextOutward, Sightlines } from '../engine/meshing/sightlines';
import { withheldMesh } from '../engine/meshing/trivial-mesh';
import type { Viewpoint } from '../protocol/host-messages';
import type { VerticalRange } from '../engine/world/column';
import type { SectionPosition } from '../sim/changed-sections';

/** From the middle of the eye's section: to its sides, and as far again as the eye moves before the host hears of it. */
const EYE_SLACK_BLOCKS = 8 + 2;
/** Sections this near to the eye's are held whatever hides them, since a step round a corner may show any. */
const ALWAYS_HELD_SECTIONS = 2;
/** For how many more of the eye's sections a cave is held after it could last be seen, and after all could be. */
const HELD_MOVES = 1;
const ALL_HELD_MOVES = 8;

const Holding = { always: 0, withheld: 1, sent: 2 } as const;

interface CaveColumn {
  x: number;
  z: number;
  connectivity: Int32Array;
  holding: Uint8Array;
  /** For each section, the last of the eye's moves for which it is wanted. */
  wantedUntil: Int32Array;
}

/**
 * Decides which **caves** the page holds: those that may be seen from the eye's section. A cave here is a section with
 * quads and no sky light. They are three quarters of a world's quads, they cast no shadow, and few are ever seen.
 */
export class CaveCulling {
  /** Columns have come or changed since the last `review`, and may show caves beyond them. */
  isStale = false;
  private readonly columns = new Map<number, CaveColumn>();
  private readonly sightlines = new Sightlines();
  private eye: Vec3 | undefined;
  private radius = 0;
  private moves = 1;
  private allWantedUntil = 0;

  constructor(private readonly range: VerticalRange) {}

  /** Returns whether that is another place, in which case `review` must be called next. */
  follow({ eyeSection: eye, viewDistance }: Viewpoint): boolean {
    if (`${eye}` === `${this.eye}` && this.radius === viewDistance + 1) return false;
    if (!this.eye && this.columns.size > 0) this.allWantedUntil = this.moves + ALL_HELD_MOVES;
    const last = this.eye;
    // A leap counts as all the moves that it stands for, or every cave round a far place would be sent too.
    if (eye && last) this.allWantedUntil -= Math.max(...eye.map((place, axis) => Math.abs(place - last[axis])), 1) - 1;
    this.eye = eye;
    this.radius = viewDistance + 1;
    this.moves++;
    return true;
  }

  /** Takes a column's meshes, and returns them as they are to be sent. */
  addColumn(x: number, z: number, meshes: SectionMesh[]): SectionMesh[] {
    const column: CaveColumn = {
      x,
      z,
      connectivity: new Int32Array(meshes.map(({ connectivity }) => connectivity)),
      holding: new Uint8Array(meshes.length),
      wantedUntil: this.columns.get(columnKey(x, z))?.wantedUntil ?? new Int32Array(meshes.length),
    };
    this.columns.set(columnKey(x, z), column);
    this.isStale ||= this.hasColumnBehind(x, z);
    this.sweep(column);
    return meshes.map((mesh, index) => {
      if (!isCave(mesh)) return mesh;
      const isWanted = this.isWanted(column, index);
      column.holding[index] = isWanted ? Holding.sent : Holding.withheld;
      return isWanted ? mesh : withheldMesh(mesh.connectivity);
    });
  }

  /** Whether these meshes, in place of those that the column had, would let sight through differently. */
  changesSight(x: number, z: number, meshes: SectionMesh[]): boolean {
    const old = this.columns.get(columnKey(x, z))?.connectivity;
    return old?.some((connectivity, index) => connectivity !== meshes[index].connectivity) ?? false;
  }

  /** Takes a section's mesh that is about to be sent. Returns whether it lets sight through differently. */
  setSection({ x, z, index }: SectionPosition, mesh: SectionMesh): boolean {
    const column = this.columns.get(columnKey(x, z));
    if (!column) return false;
    const hasChanged = column.connectivity[index] !== mesh.connectivity;
    column.connectivity[index] = mesh.connectivity;
    column.holding[index] = isCave(mesh) ? Holding.sent : Holding.always;
    column.wantedUntil[index] = this.moves + HELD_MOVES;
    return hasChanged;
  }

  dropColumn(x: number, z: number): void {
    this.columns.delete(columnKey(x, z));
  }

  /** Tells of each cave that the page must now be sent, with null, or may let go of, with the mesh to leave in its place. */
  review(onChange: (section: SectionPosition, standIn: SectionMesh | null) => void): void {
    const { eye, radius, columns } = this;
    this.isStale = false;
    if (eye) {
      this.sightlines.start(eye.map((place) => place * 16 + 8) as Vec3, EYE_SLACK_BLOCKS, radius, this.range);
      for (let z = 0; z >= -radius; z = nextOutward(z)) {
        for (let x = 0; isWithinViewDistance(x, z, radius); x = nextOutward(x)) {
          const column = columns.get(columnKey(eye[0] + x, eye[2] + z));
          if (column) this.sweep(column);
        }
      }
    }
    for (const column of columns.values()) {
      const { x, z, holding, connectivity } = column;
      for (let index = 0; index < holding.length; index++) {
        if (holding[index] === Holding.always) continue;
        const isWanted = this.isWanted(column, index);
        if (isWanted === (holding[index] === Holding.sent)) continue;
        holding[index] = isWanted ? Holding.sent : Holding.withheld;
        onChange({ x, z, index }, isWanted ? null : withheldMesh(connectivity[index]));
      }
    }
  }

  /** Whether one has come that sight reaches through this one. Columns mostly come nearest first, so this is rare. */
  private hasColumnBehind(x: number, z: number): boolean {
    const { eye, columns } = this;
    if (!eye) return false;
    return [-1, 1].some(
      (step) =>
        ((x - eye[0]) * step >= 0 && columns.has(columnKey(x + step, z))) ||
        ((z - eye[2]) * step >= 0 && columns.has(columnKey(x, z + step))),
    );
  }

  private isWanted({ wantedUntil }: CaveColumn, index: number): boolean {
    return !this.eye || Math.max(wantedUntil[index], this.allWantedUntil) >= this.moves;
  }

  /** A column that has not come yet hides all behind it. */
  private sweep({ x, z, connectivity, wantedUntil }: CaveColumn): void {
    const { eye, sightlines } = this;
    if (!eye || !isWithinViewDistance(x - eye[0], z - eye[2], this.radius)) return;
    const until = this.moves + HELD_MOVES;
    const count = sightlines.sweepColumn(x - eye[0], z - eye[2], connectivity, 0, sightlines.layerCount - 1);
    for (let place = 0; place < count; place++) {
      const index = sightlines.reached[place] - 1;
      if (index >= 0 && index < wantedUntil.length) wantedUntil[index] = until;
    }
    if (Math.max(Math.abs(x - eye[0]), Math.abs(z - eye[2])) > ALWAYS_HELD_SECTIONS) return;
    const eyeIndex = eye[1] - this.range.minSection;
    wantedUntil.fill(
      until,
      Math.max(eyeIndex - ALWAYS_HELD_SECTIONS, 0),
      Math.max(eyeIndex + ALWAYS_HELD_SECTIONS + 1, 0),
    );
  }
}

function isCave({ skyLit, groupStarts }: SectionMesh): boolean {
  return !skyLit && groupStarts[QUAD_GROUP_COUNT] > 0;
}
