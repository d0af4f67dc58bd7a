import { isWithinViewDistance, toSection, type Vec3 } from '../../core/coordinates';
import { FACE_COUNT, FACE_NORMALS } from '../../core/faces';
import { clamp } from '../../core/math';
import { exitsFrom } from '../../meshing/connectivity';
import { type Frustum, SECTION_REACH } from './frustum';
import type { ResidentSection, TerrainStore } from './terrain-store';

const ALL_FACES = 0b111111;

/** The faces of a section that lead away from the eye along one axis, by the section's offset on it. */
function outwardFaces(offset: number, axis: number): number {
  return (Number(offset <= 0) | (Number(offset >= 0) << 1)) << (axis * 2);
}

/**
 * Finds what may be seen by walking outward from the eye's section, through faces that see each other.
 *
 * The walk never turns back toward the eye, so it meets sections in order of taxicab distance. Every way into a
 * section is therefore known before it is left, and no line of sight is missed.
 */
export class VisibleSections {
  /** The first `count` are those with quads, nearest first. */
  readonly sections: ResidentSection[] = [];
  count = 0;
  /** How far off, in blocks, the nearest column in view is that has not arrived. The outermost ring does not count. */
  nearestGap = Infinity;
  /** Whether any of them has sky light. */
  seesSky = false;

  /** The faces that each section was entered by. An empty layer above and below stands for all that lies outside. */
  private entered = new Uint8Array(0);
  private queue = new Int32Array(0);

  update(
    store: Pick<TerrainStore, 'column' | 'range'>,
    eye: Vec3,
    frustum: Frustum,
    viewDistance: number,
    occludes: boolean,
  ): void {
    const { minSection, sectionCount } = store.range;
    const side = viewDistance * 2 + 1;
    const volume = side * side * (sectionCount + 2);
    if (this.queue.length !== volume) [this.entered, this.queue] = [new Uint8Array(volume), new Int32Array(volume)];
    const { entered, queue } = this;
    entered.fill(0);
    this.count = 0;
    this.nearestGap = Infinity;
    this.seesSky = false;

    const eyeX = toSection(eye[0]);
    const eyeZ = toSection(eye[2]);
    const eyeLayer = clamp(toSection(eye[1]) - minSection + 1, 0, sectionCount + 1);
    queue[0] = (eyeLayer * side + viewDistance) * side + viewDistance;

    for (let head = 0, tail = 1; head < tail; head++) {
      const place = queue[head];
      const x = (place % side) - viewDistance;
      const z = (Math.floor(place / side) % side) - viewDistance;
      const layer = Math.floor(place / (side * side));
      const centreX = (eyeX + x) * 16 + 8 - eye[0];
      const centreY = (minSection + layer - 1) * 16 + 8 - eye[1];
      const centreZ = (eyeZ + z) * 16 + 8 - eye[2];

      const resident = store.column(eyeX + x, eyeZ + z);
      const column = resident?.share === 0 ? null : resident;
      const section = layer > 0 && layer <= sectionCount ? column?.sections[layer - 1] : undefined;
      if (section && section.slot >= 0) this.sections[this.count++] = section;
      this.seesSky ||= section?.skyLit === true;
      if (!column && isWithinViewDistance(x, z, viewDistance - 1)) {
        const gap = Math.hypot(Math.max(Math.abs(centreX) - 8, 0), Math.max(Math.abs(centreZ) - 8, 0));
        this.nearestGap = Math.min(this.nearestGap, gap);
      }

      const open = section && occludes && head > 0 ? exitsThrough(section.connectivity, entered[place]) : ALL_FACES;
      const exits = open & (outwardFaces(x, 0) | outwardFaces(layer - eyeLayer, 1) | outwardFaces(z, 2));
      for (let face = 0; face < FACE_COUNT; face++) {
        const step = FACE_NORMALS[face];
        const nextLayer = layer + step[1];
        if (!((exits >> face) & 1) || nextLayer < 0 || nextLayer > sectionCount + 1) continue;
        if (!isWithinViewDistance(x + step[0], z + step[2], viewDistance)) continue;
        const next = place + (step[1] * side + step[2]) * side + step[0];
        if (entered[next] === 0) {
          const isOutside = nextLayer === 0 || nextLayer > sectionCount;
          const inView = isOutside
            ? nextLayer === eyeLayer
            : frustum.mayContain(centreX + step[0] * 16, centreY + step[1] * 16, centreZ + step[2] * 16, SECTION_REACH);
          if (inView) queue[tail++] = next;
        }
        entered[next] |= 1 << (face ^ 1);
      }
    }
  }

  /**
   * Finds what is in view of the columns round a focus. The eye may be far outside them, so nothing is culled for
   * being hidden. `viewer` is the eye or, without perspective, a point far behind it.
   */
  updateAround(
    store: TerrainStore,
    focus: Vec3,
    eye: Vec3,
    viewer: Vec3,
    frustum: Frustum,
    viewDistance: number,
  ): void {
    const { sections } = this;
    this.count = 0;
    this.nearestGap = Infinity;
    this.seesSky = true;
    for (let z = -viewDistance; z <= viewDistance; z++) {
      for (let x = -viewDistance; x <= viewDistance; x++) {
        if (!isWithinViewDistance(x, z, viewDistance)) continue;
        const column = store.column(toSection(focus[0]) + x, toSection(focus[2]) + z);
        if (column?.share) for (const section of column.sections) this.addIfInView(section, eye, frustum);
        else if (isWithinViewDistance(x, z, viewDistance - 1))
          this.nearestGap = Math.min(this.nearestGap, (Math.hypot(x, z) - 1) * 16);
      }
    }
    const distance = ({ position: [x, y, z] }: ResidentSection): number =>
      Math.abs(x - toSection(viewer[0])) + Math.abs(y - toSection(viewer[1])) + Math.abs(z - toSection(viewer[2]));
    sections.length = this.count;
    sections.sort((a, b) => distance(a) - distance(b));
  }

  addIfInView(section: ResidentSection, eye: Vec3, frustum: Frustum): void {
    const [x, y, z] = section.position;
    if (
      section.slot >= 0 &&
      frustum.mayContain(x * 16 + 8 - eye[0], y * 16 + 8 - eye[1], z * 16 + 8 - eye[2], SECTION_REACH)
    )
      this.sections[this.count++] = section;
  }
}

function exitsThrough(connectivity: number, entrances: number): number {
  let exits = 0;
  for (let face = 0; face < FACE_COUNT; face++) if ((entrances >> face) & 1) exits |= exitsFrom(connectivity, face);
  return exits;
}
