import { halfRowAt, isWithinViewDistance, toSection, type Vec3 } from '../../core/coordinates';
import { nextOutward, outwardAt, SECTION_REACH, Sightlines } from '../../engine/meshing/sightlines';
import { ColumnSpans } from './column-spans';
import type { Frustum } from './frustum';
import { HAS_QUADS, IS_SKY_LIT, type ResidentColumn, type ResidentSection, type TerrainStore } from './terrain-store';

/** Finds the sections that are in view, and that `Sightlines` reach. */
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
  /** Whether sight reaches a cave that the page does not hold. */
  seesWithheld = false;
  /** `update` leaves out the columns that lie wholly further off than this many blocks. */
  reach = Infinity;

  readonly sightlines = new Sightlines();

  private readonly spans = new ColumnSpans();

  update(
    store: Pick<TerrainStore, 'column' | 'range'>,
    eye: Vec3,
    frustum: Frustum,
    viewDistance: number,
    occludes: boolean,
    { eyeBlocks, sideBlocks } = { eyeBlocks: 0, sideBlocks: 0 },
  ): void {
    const { spans, sightlines } = this;
    const { minSection, sectionCount } = store.range;
    this.count = this.translucentCount = 0;
    this.nearestGap = Infinity;
    this.seesSky = this.seesWithheld = false;

    const eyeX = toSection(eye[0]);
    const eyeZ = toSection(eye[2]);
    sightlines.start(eye, eyeBlocks, viewDistance, store.range, occludes);
    const { eyeLayer } = sightlines;
    const isEyeOutside = eyeLayer === 0 || eyeLayer > sectionCount;
    spans.start(eyeX, eyeZ);
    spans.bound(frustum, eye, undefined, sideBlocks);
    for (let z = 0; z >= -viewDistance; z = nextOutward(z)) {
      spans.findRow(z, viewDistance, minSection, minSection + sectionCount - 1);
      // From above or below the world, sight may cross any column on its way in.
      const east = isEyeOutside ? halfRowAt(z, viewDistance) : spans.eastmost;
      const west = isEyeOutside ? -east : spans.westmost;
      for (let order = 0; order <= east - west; order++) {
        const x = outwardAt(order, 0, west, east);
        if (this.reach < Infinity && distanceToColumn(x, z, eye) > this.reach + eyeBlocks) continue;
        spans.find(x, z, minSection, minSection + sectionCount - 1);
        let lowest = spans.lowest - minSection + 1;
        let highest = spans.highest - minSection + 1;
        if (isEyeOutside) {
          const isEmpty = lowest > highest;
          lowest = isEmpty ? eyeLayer : Math.min(lowest, eyeLayer);
          highest = isEmpty ? eyeLayer : Math.max(highest, eyeLayer);
        } else if (lowest > highest) continue;
        const resident = store.column(eyeX + x, eyeZ + z);
        const column = resident && resident.share > 0 ? resident : null;
        const count = sightlines.sweepColumn(x, z, column && column.traits, lowest, highest);
        if (column) this.addReached(column, count);
        else if (count > 0 && isWithinViewDistance(x, z, viewDistance - 1))
          this.nearestGap = Math.min(this.nearestGap, distanceToColumn(x, z, eye));
      }
    }
    this.trim();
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
    this.seesWithheld = false;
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
    this.trim();
    for (const list of [sections, translucent]) list.sort((a, b) => distance(a) - distance(b));
  }

  addIfInView(section: ResidentSection | null, eye: Vec3, frustum: Frustum): void {
    if (!section) return;
    const [x, y, z] = section.position;
    if (!frustum.mayContain(x * 16 + 8 - eye[0], y * 16 + 8 - eye[1], z * 16 + 8 - eye[2], SECTION_REACH)) return;
    this.sections[this.count++] = section;
    if (section.translucent) this.translucent[this.translucentCount++] = section;
  }

  /** What is left of a longer list would keep columns that have been dropped. */
  private trim(): void {
    this.sections.length = this.count;
    this.translucent.length = this.translucentCount;
  }

  private addReached(column: ResidentColumn, count: number): void {
    const { sections, count: first } = this;
    const { reached, eyeLayer } = this.sightlines;
    const { traits } = column;
    for (let step = 0; step < count; step++) {
      const index = reached[step] - 1;
      if (index < 0 || index >= traits.length || !(traits[index] & HAS_QUADS)) continue;
      const section = column.sections[index];
      if (traits[index] & IS_SKY_LIT) this.seesSky = true;
      if (!section) {
        this.seesWithheld = true;
        continue;
      }
      if (section.translucent) this.translucent[this.translucentCount++] = section;
      // Each is the highest or the lowest so far.
      let place = this.count++;
      if (index >= eyeLayer) for (; place > first; place--) sections[place] = sections[place - 1];
      sections[place] = section;
    }
  }
}

/** In blocks, by the column's offset from the eye's. */
function distanceToColumn(x: number, z: number, eye: Vec3): number {
  const alongX = Math.max(Math.abs((toSection(eye[0]) + x) * 16 + 8 - eye[0]) - 8, 0);
  const alongZ = Math.max(Math.abs((toSection(eye[2]) + z) * 16 + 8 - eye[2]) - 8, 0);
  return Math.sqrt(alongX * alongX + alongZ * alongZ);
}
