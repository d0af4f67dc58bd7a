import { isWithinViewDistance, toSection, type Vec3 } from '../../core/coordinates';
import { ALL_FACES } from '../../core/faces';
import { clamp, lowestBit } from '../../core/math';
import { ALL_CONNECTED, exitsFrom } from '../../meshing/connectivity';
import { ColumnSpans } from './column-spans';
import { type Frustum, SECTION_REACH } from './frustum';
import { HAS_QUADS, IS_SKY_LIT, type ResidentColumn, type ResidentSection, type TerrainStore } from './terrain-store';

/** Steps outward from 0 on both sides: 0, −1, 1, −2, 2 and so on. */
const nextOutward = (offset: number): number => (offset < 0 ? -offset : -offset - 1);

/** The face that leads away from the eye along an axis, as a bit, by a section's offset on it. None if that is 0. */
const outwardFace = (offset: number, axis: number): number => (offset === 0 ? 0 : (offset < 0 ? 1 : 2) << (axis * 2));

/**
 * Finds what may be seen by sweeping outward from the eye's section, through faces that see each other.
 *
 * A line of sight never turns back along any axis, and nor does the sweep. So every way into a section is known when
 * the sweep comes to it, and it comes to a section only after all that could hide it.
 */
export class VisibleSections {
  /** The first `count` are those with quads: columns from front to back, and each from the top down, as it is stored. */
  readonly sections: ResidentSection[] = [];
  count = 0;
  /** The first `translucentCount` are those with translucent quads, each after all that could hide it. */
  readonly translucent: ResidentSection[] = [];
  translucentCount = 0;
  /** How far off, in blocks, the nearest column in view is that has not arrived. The outermost ring does not count. */
  nearestGap = Infinity;
  /** Whether any of them has sky light. */
  seesSky = false;

  private readonly spans = new ColumnSpans();
  /** The faces that sight leaves each section by, column after column. A layer above and below stands for all that lies outside. */
  private exits = new Uint8Array(0);
  private side = 0;
  private layerCount = 0;
  private eyeLayer = 0;
  private occludes = true;

  update(
    store: Pick<TerrainStore, 'column' | 'range'>,
    eye: Vec3,
    frustum: Frustum,
    viewDistance: number,
    occludes: boolean,
  ): void {
    const { spans } = this;
    const { minSection, sectionCount } = store.range;
    this.side = viewDistance * 2 + 1;
    this.layerCount = sectionCount + 2;
    this.eyeLayer = clamp(toSection(eye[1]) - minSection + 1, 0, sectionCount + 1);
    this.occludes = occludes;
    const cellCount = this.side * this.side * this.layerCount;
    this.exits = this.exits.length === cellCount ? this.exits.fill(0) : new Uint8Array(cellCount);
    this.count = this.translucentCount = 0;
    this.nearestGap = Infinity;
    this.seesSky = false;

    const eyeX = toSection(eye[0]);
    const eyeZ = toSection(eye[2]);
    const isEyeOutside = this.eyeLayer === 0 || this.eyeLayer > sectionCount;
    spans.start(eyeX, eyeZ);
    spans.bound(frustum, eye);
    for (let z = 0; z >= -viewDistance; z = nextOutward(z)) {
      for (let x = 0; isWithinViewDistance(x, z, viewDistance); x = nextOutward(x)) {
        spans.find(x, z, minSection, minSection + sectionCount - 1);
        const alwaysSeesEyeLayer = isEyeOutside || (x === 0 && z === 0);
        if (spans.lowest > spans.highest && !alwaysSeesEyeLayer) continue;
        const resident = store.column(eyeX + x, eyeZ + z);
        const column = resident && resident.share > 0 ? resident : null;
        const lowest = spans.lowest - minSection + 1;
        const isSeen = this.sweepColumn(column, x, z, lowest, spans.highest - minSection + 1, alwaysSeesEyeLayer);
        if (isSeen && !column && isWithinViewDistance(x, z, viewDistance - 1)) this.noteGap(x, z, eye);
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
    const { sections, translucent } = this;
    this.count = this.translucentCount = 0;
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
    translucent.length = this.translucentCount;
    for (const list of [sections, translucent]) list.sort((a, b) => distance(a) - distance(b));
  }

  addIfInView(section: ResidentSection, eye: Vec3, frustum: Frustum): void {
    const [x, y, z] = section.position;
    if (section.slot < 0) return;
    if (!frustum.mayContain(x * 16 + 8 - eye[0], y * 16 + 8 - eye[1], z * 16 + 8 - eye[2], SECTION_REACH)) return;
    this.sections[this.count++] = section;
    if (section.translucent) this.translucent[this.translucentCount++] = section;
  }

  /** The layers from `lowest` to `highest` are in view. Returns whether sight reaches any. */
  private sweepColumn(
    column: ResidentColumn | null,
    x: number,
    z: number,
    lowest: number,
    highest: number,
    alwaysSeesEyeLayer: boolean,
  ): boolean {
    const { exits, side, layerCount, eyeLayer, sections, count: first } = this;
    const start = ((z + (side >> 1)) * side + x + (side >> 1)) * layerCount;
    const innerX = start - Math.sign(x) * layerCount;
    const innerZ = start - Math.sign(z) * side * layerCount;
    const outwardX = outwardFace(x, 0);
    const outwardZ = outwardFace(z, 2);
    const reach = Math.max(eyeLayer - lowest, highest - eyeLayer, 0);
    let isSeen = false;
    for (let y = 0; y >= -reach; y = nextOutward(y)) {
      const layer = eyeLayer + y;
      if ((layer < lowest || layer > highest) && !(y === 0 && alwaysSeesEyeLayer)) continue;
      const isEye = (x | y | z) === 0;
      const arrivals =
        (exits[innerX + layer] & outwardX) |
        (exits[start + layer - Math.sign(y)] & outwardFace(y, 1)) |
        (exits[innerZ + layer] & outwardZ);
      if (arrivals === 0 && !isEye) continue;
      isSeen = true;
      const traits = column && layer > 0 && layer < layerCount - 1 ? column.traits[layer - 1] : ALL_CONNECTED;
      if (column && traits & HAS_QUADS) {
        // Each is the highest or the lowest so far.
        let place = this.count++;
        if (y > 0) for (; place > first; place--) sections[place] = sections[place - 1];
        sections[place] = column.sections[layer - 1];
        if (column.sections[layer - 1].translucent) this.translucent[this.translucentCount++] = sections[place];
      }
      if (traits & IS_SKY_LIT) this.seesSky = true;
      const isOpen = (traits & ALL_CONNECTED) === ALL_CONNECTED || !this.occludes || isEye;
      exits[start + layer] = isOpen ? ALL_FACES : exitsThrough(traits, arrivals);
    }
    return isSeen;
  }

  private noteGap(x: number, z: number, eye: Vec3): void {
    const alongX = Math.max(Math.abs((toSection(eye[0]) + x) * 16 + 8 - eye[0]) - 8, 0);
    const alongZ = Math.max(Math.abs((toSection(eye[2]) + z) * 16 + 8 - eye[2]) - 8, 0);
    this.nearestGap = Math.min(this.nearestGap, Math.sqrt(alongX * alongX + alongZ * alongZ));
  }
}

/** `arrivals` are the faces by which sight left the sections before this one. */
function exitsThrough(connectivity: number, arrivals: number): number {
  let exits = 0;
  for (let left = arrivals; left !== 0; left &= left - 1) exits |= exitsFrom(connectivity, lowestBit(left) ^ 1);
  return exits;
}
