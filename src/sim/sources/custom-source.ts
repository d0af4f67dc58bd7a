// Loaded only by a game that has terrain of its own.
import type { Pose } from '../../core/camera';
import { columnKey, type ColumnPosition, SECTION_VOLUME, toSection, type Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { lightColumn } from '../../engine/light/light-column';
import { EYE_HEIGHT } from '../../engine/physics/player-motion';
import type { Column } from '../../engine/world/column';
import type { PaintedColumn } from '../../engine/world/column-painter';
import { packBlocks, type PalettedBlocks, uniformBlocks } from '../../engine/world/paletted-blocks';
import { unlitSection } from '../../engine/world/section';
import { World } from '../../engine/world/world';
import type { CustomTerrain, SendToPage, ToHost } from '../../protocol/host-messages';
import { isDry, standingPlaces } from '../find-ground';
import { toColumn } from './named-column';
import { onlyStartsAt, type WorldSource } from './world-source';

/** Dry ground to start on is looked for this far from the origin. */
const SEARCH_RADIUS_COLUMNS = 8;

const states = new Int32Array(SECTION_VOLUME);

function toBlocks(cells: Uint16Array | number, palette: number[]): PalettedBlocks {
  if (typeof cells === 'number') return uniformBlocks(palette[cells]);
  for (let cell = 0; cell < SECTION_VOLUME; cell++) states[cell] = palette[cells[cell]];
  return packBlocks(states);
}

function ringAround({ x, z }: ColumnPosition, radius: number): ColumnPosition[] {
  const ring: ColumnPosition[] = [];
  for (let south = -radius; south <= radius; south++)
    for (let east = -radius; east <= radius; east++)
      if (Math.max(Math.abs(east), Math.abs(south)) === radius) ring.push({ x: x + east, z: z + south });
  return ring;
}

/** A game's own terrain. Its generator is the game's code, so each column is asked of the page. */
export class CustomSource {
  private readonly waiting = new Map<number, ((column: Column) => void)[]>();

  constructor(
    private readonly terrain: CustomTerrain,
    private readonly send: SendToPage,
  ) {}

  async open(): Promise<WorldSource> {
    const { range, start, seaLevel } = this.terrain;
    const places = start && seaLevel !== undefined ? [] : await this.findPlaces();
    const fromOrigin = ([x, , z]: Vec3): number => Math.hypot(x, z);
    const [x, y, z] = places.sort(
      (a, b) => Number(b.isDry) - Number(a.isDry) || fromOrigin(a.feet) - fromOrigin(b.feet),
    )[0]?.feet ?? [0, Math.max(range.minSection * 16, 0), 0];
    const pose: Pose = { position: start ?? [x + 0.5, y + EYE_HEIGHT, z + 0.5], yaw: 0, pitch: 0 };
    // Haze lies on the lowest surface, which is the water's if there is any.
    const lowest = places.reduce((least, { feet }) => Math.min(least, feet[1]), Math.floor(pose.position[1]));
    return {
      ...onlyStartsAt(pose),
      shape: {
        range,
        seaLevel: seaLevel ?? lowest,
        sky: 'overworld',
        subject: null,
        dimensions: [],
        hasFarTerrain: false,
      },
      load: (columnX, columnZ, { done }) =>
        this.ask({ x: columnX, z: columnZ }, (column) => {
          lightColumn(column);
          done(column);
        }),
      drawMap() {
        throw new InputError("A game's own terrain has no map.");
      },
    };
  }

  /** A column that the generator failed on is missing, so the edits that are saved over it stay whatever they are. */
  receive({ x, z, column: painted }: Extract<ToHost, { type: 'terrainMade' }>): void {
    const takers = this.waiting.get(columnKey(x, z)) ?? [];
    this.waiting.delete(columnKey(x, z));
    for (const take of takers) take(this.toColumn(x, z, painted));
  }

  private toColumn(x: number, z: number, painted: PaintedColumn<number> | null): Column {
    const missing = toColumn(x, z, null, this.terrain.range);
    if (!painted) return missing;
    const sections = painted.sections.map((cells) => unlitSection(toBlocks(cells, painted.palette)));
    return { ...missing, sections, isMissing: false };
  }

  private ask({ x, z }: ColumnPosition, take: (column: Column) => void): void {
    const earlier = this.waiting.get(columnKey(x, z));
    this.waiting.set(columnKey(x, z), [...(earlier ?? []), take]);
    if (!earlier) this.send({ type: 'terrainWanted', x, z });
  }

  /** Where one could stand or swim, in widening rings round the start until there is enough to go on. */
  private async findPlaces(): Promise<{ feet: Vec3; isDry: boolean }[]> {
    const { range, start } = this.terrain;
    const centre = { x: toSection(start?.[0] ?? 0), z: toSection(start?.[2] ?? 0) };
    const world = new World(range);
    let nearest: { feet: Vec3; isDry: boolean }[] = [];
    for (let radius = 0; radius <= (start ? 1 : SEARCH_RADIUS_COLUMNS); radius++) {
      const ring = ringAround(centre, radius);
      const columns = await Promise.all(
        ring.map((position) => new Promise<Column>((take) => this.ask(position, take))),
      );
      const places = columns.flatMap((column) => {
        world.add(column);
        return standingPlaces(world, column).map((feet) => ({ feet, isDry: isDry(world, feet) }));
      });
      if (places.some((place) => place.isDry)) return [...nearest, ...places];
      if (nearest.length === 0) nearest = places;
      // A generator that fails on a whole ring will not do better further out.
      if (radius > 0 && columns.every(({ isMissing }) => isMissing)) break;
    }
    return nearest;
  }
}
