import { isWithinViewDistance, toSection, type Vec3 } from '../../core/coordinates';
import { ALL_FACES, FACE_NORMALS } from '../../core/faces';
import { clamp, lowestBit } from '../../core/math';
import { ALL_CONNECTED, exitsFrom } from '../../meshing/connectivity';
import { ColumnSpans } from './column-spans';
import { type Frustum, SECTION_REACH } from './frustum';
import { HAS_QUADS, IS_SKY_LIT, type ResidentColumn, type ResidentSection, type TerrainStore } from './terrain-store';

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

  private readonly spans = new ColumnSpans();
  /** The square round the eye, with a border that is never in view: each column, and its layers that are in view. */
  private readonly columns: (ResidentColumn | null)[] = [];
  private lowestLayers = new Int16Array(0);
  private highestLayers = new Int16Array(0);
  /** The faces that each section was entered by. An empty layer above and below stands for all that lies outside. */
  private entered = new Uint8Array(0);
  /** Each is a layer above a place in the square. */
  private queue = new Int32Array(0);

  update(
    store: Pick<TerrainStore, 'column' | 'range'>,
    eye: Vec3,
    frustum: Frustum,
    viewDistance: number,
    occludes: boolean,
  ): void {
    const { minSection, sectionCount } = store.range;
    const middle = viewDistance + 1;
    const side = middle * 2 + 1;
    this.allocate(side * side, sectionCount + 2);
    this.surveyColumns(store, eye, frustum, viewDistance);
    const { columns, lowestLayers, highestLayers, entered, queue } = this;
    entered.fill(0);
    this.count = 0;
    this.nearestGap = Infinity;
    this.seesSky = false;

    const eyeLayer = clamp(toSection(eye[1]) - minSection + 1, 0, sectionCount + 1);
    const isEyeOutside = eyeLayer === 0 || eyeLayer > sectionCount;
    queue[0] = (eyeLayer << 16) | (middle << 8) | middle;

    for (let head = 0, tail = 1; head < tail; head++) {
      const layer = queue[head] >> 16;
      const z = ((queue[head] >> 8) & 255) - middle;
      const x = (queue[head] & 255) - middle;
      const place = (z + middle) * side + x + middle;
      const column = columns[place];
      const traits = column && layer > 0 && layer <= sectionCount ? column.traits[layer - 1] : ALL_CONNECTED;
      if (column && traits & HAS_QUADS) this.sections[this.count++] = column.sections[layer - 1];
      if (traits & IS_SKY_LIT) this.seesSky = true;
      if (!column && isWithinViewDistance(x, z, viewDistance - 1)) this.noteGap(x, z, eye);

      const isOpen = (traits & ALL_CONNECTED) === ALL_CONNECTED || !occludes || head === 0;
      const open = isOpen ? ALL_FACES : exitsThrough(traits, entered[layer * side * side + place]);
      const outward = outwardFaces(x, 0) | outwardFaces(layer - eyeLayer, 1) | outwardFaces(z, 2);
      for (let exits = open & outward; exits !== 0; exits &= exits - 1) {
        const face = lowestBit(exits);
        const step = FACE_NORMALS[face];
        const nextLayer = layer + step[1];
        const nextPlace = place + step[2] * side + step[0];
        const inView =
          isEyeOutside && nextLayer === eyeLayer
            ? isWithinViewDistance(x + step[0], z + step[2], viewDistance)
            : nextLayer >= lowestLayers[nextPlace] && nextLayer <= highestLayers[nextPlace];
        if (!inView) continue;
        const next = nextLayer * side * side + nextPlace;
        if (entered[next] === 0) queue[tail++] = queue[head] + (step[1] << 16) + (step[2] << 8) + step[0];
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

  private allocate(area: number, layerCount: number): void {
    if (this.lowestLayers.length === area && this.queue.length === area * layerCount) return;
    this.lowestLayers = new Int16Array(area);
    this.highestLayers = new Int16Array(area);
    this.entered = new Uint8Array(area * layerCount);
    this.queue = new Int32Array(area * layerCount);
  }

  private surveyColumns(
    store: Pick<TerrainStore, 'column' | 'range'>,
    eye: Vec3,
    frustum: Frustum,
    viewDistance: number,
  ): void {
    const { spans } = this;
    const { minSection, sectionCount } = store.range;
    const eyeX = toSection(eye[0]);
    const eyeZ = toSection(eye[2]);
    spans.aim(frustum, eye, eyeX, eyeZ);
    for (let place = 0, z = -viewDistance - 1; z <= viewDistance + 1; z++) {
      for (let x = -viewDistance - 1; x <= viewDistance + 1; x++, place++) {
        const isDrawn = isWithinViewDistance(x, z, viewDistance);
        const column = isDrawn ? store.column(eyeX + x, eyeZ + z) : null;
        this.columns[place] = column && column.share > 0 ? column : null;
        if (isDrawn) spans.find(x, z, minSection, minSection + sectionCount - 1);
        this.lowestLayers[place] = isDrawn ? spans.lowest - minSection + 1 : 1;
        this.highestLayers[place] = isDrawn ? spans.highest - minSection + 1 : 0;
      }
    }
  }

  private noteGap(x: number, z: number, eye: Vec3): void {
    const alongX = Math.max(Math.abs((toSection(eye[0]) + x) * 16 + 8 - eye[0]) - 8, 0);
    const alongZ = Math.max(Math.abs((toSection(eye[2]) + z) * 16 + 8 - eye[2]) - 8, 0);
    this.nearestGap = Math.min(this.nearestGap, Math.sqrt(alongX * alongX + alongZ * alongZ));
  }
}

function exitsThrough(connectivity: number, entrances: number): number {
  let exits = 0;
  for (let left = entrances; left !== 0; left &= left - 1) exits |= exitsFrom(connectivity, lowestBit(left));
  return exits;
}
