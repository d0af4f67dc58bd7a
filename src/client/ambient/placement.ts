import { columnKey, toSection, type Vec3 } from '../../core/coordinates';
import { hash3 } from '../../core/random';
import {
  middleOf,
  type ParticleBatch,
  type ParticleLook,
  type PlacedArea,
} from '../../render/particles/particle-batch';
import { ColumnView, type Land, textureColors } from './column-view';
import { type CheckedAmbient, type CheckedArea, readAreas } from './read-ambient';

type Area = PlacedArea & CheckedArea;

interface PlacedColumn {
  view: ColumnView;
  areas: Area[];
  /** The last sweep that wanted it. */
  sweep: number;
}

/** The areas of one ambient, in the columns round the camera. */
export class Placement implements ParticleBatch {
  readonly look: ParticleLook | null;
  readonly distance: number;
  areas: Area[] = [];
  amount = 0;
  private readonly columns = new Map<number, PlacedColumn>();
  private colorsOf = textureColors();
  private sweepCount = 0;

  constructor(
    readonly ambient: CheckedAmbient,
    private readonly land: Land,
  ) {
    this.look = ambient.look;
    this.distance = ambient.distance;
  }

  forget(): void {
    this.columns.clear();
    this.areas = [];
    this.colorsOf = textureColors();
  }

  /**
   * Brings `areas` up to date, and replaces that array if they have changed. It reads the blocks of at most
   * `mostColumns`, and leaves the rest for the next sweep.
   */
  sweep(centre: Vec3, mostColumns: number): void {
    const { columns, land, distance } = this;
    const sweep = ++this.sweepCount;
    let left = mostColumns;
    let wanted = 0;
    let hasChanged = false;
    for (let z = toSection(centre[2] - distance); z <= toSection(centre[2] + distance); z++) {
      for (let x = toSection(centre[0] - distance); x <= toSection(centre[0] + distance); x++) {
        const biome = land.biomeOf(x, z);
        if (biome === undefined) continue;
        let placed = columns.get(columnKey(x, z));
        if (left > 0 && (!placed || placed.view.isStale)) {
          hasChanged ||= Boolean(placed?.areas.length);
          columns.set(columnKey(x, z), (placed = this.place(x, z, biome)));
          hasChanged ||= placed.areas.length > 0;
          left -= Number(placed.view.hasReadBlocks);
        }
        if (!placed) continue;
        placed.sweep = sweep;
        wanted++;
      }
    }
    if (columns.size > wanted) {
      for (const [key, placed] of columns) if (placed.sweep !== sweep) columns.delete(key);
      hasChanged = true;
    }
    // In an order that owes nothing to how the world loaded, since that is the order they are blended in.
    if (hasChanged) this.areas = [...columns].sort(([a], [b]) => a - b).flatMap(([, { areas }]) => areas);
  }

  private place(x: number, z: number, biome: number): PlacedColumn {
    const { land } = this;
    const view = new ColumnView(land, x, z, biome, this.colorsOf);
    const areas = readAreas(this.ambient.areas(view)).map((area) => {
      const middle = middleOf(area.box);
      const seed = hash3(land.seed, middle[0] * 16, middle[1] * 16, middle[2] * 16) >>> 8;
      // Read through the view too, so that it is placed again when the light changes.
      view.skyLight(view.x, middle[1], view.z);
      return { ...area, light: land.nearby.lightAround(middle), seed };
    });
    return { view, areas, sweep: 0 };
  }
}
