import { columnKey } from '../../../../core/coordinates';
import { Fbm } from '../../../../core/noise';
import { hashText } from '../../../../core/random';
import { Carver } from '../../common/caves/carver';
import type { CaveField } from '../../common/caves/cave-field';
import { placeIntrusions } from '../../common/caves/intrusions';
import { isNearAny, MOUTH_CLEARING_BLOCKS } from '../../common/caves/tunnel';
import { type ColumnBlocks, LAYER_CELLS } from '../../common/column-blocks';
import type { LandmarkFinders } from '../../common/landmarks';
import { CAVE_CEILING } from '../../common/levels';
import { part } from '../../common/part';
import type { SiteGrid } from '../../common/site-grid';
import type { Terrain } from '../../common/terrain';
import type { Places } from '../structures/siting/places';
import { planEntrance, type PlannedHall } from './entrance';
import { Gap } from './gap';
import type { Bedrock } from './mine/layout';
import { minePart } from './mine/part';
import { distanceToHall, HALL_KINDS, HALL_REACH, Halls, regionOf } from './halls';
import { BuriedCaveField, ColumnRoof } from './roof';
import { isRock, strew } from './rubble';

const hallPart = part(() => import('./hall/draw'), ['caves']);

const MAX_CACHED_REGIONS = 256;
/** Lenses of other rock and the ore in a cave's roof end below this y. */
const DEEP_CEILING = CAVE_CEILING + 12;

/** Everything under the ground: rock, caves, ore, the halls with their entrances, and the galleries of mines. */
export class Underground implements Bedrock {
  readonly field: CaveField;
  readonly landmarks: LandmarkFinders;

  private readonly halls: Halls;
  private readonly cache = new Map<number, PlannedHall | null>();
  private readonly roof: ColumnRoof;
  private readonly carver: Carver;
  private readonly seed: number;
  private readonly gap: Gap;
  private readonly patches: Fbm;

  constructor(
    private readonly terrain: Terrain,
    private readonly places: Places,
    private readonly grid: SiteGrid,
    private readonly blocks: ColumnBlocks,
    caveBias: number,
  ) {
    this.field = new BuriedCaveField(terrain, caveBias);
    const halls = (this.halls = new Halls(terrain, caveBias));
    this.landmarks = Object.fromEntries(HALL_KINDS.map((kind) => [kind, halls.landmarks.bind(halls, kind)]));
    this.roof = new ColumnRoof(terrain, grid);
    this.carver = new Carver(this.field, this.roof, hashText('ores', terrain.seed), isRock);
    this.seed = hashText('underground', terrain.seed);
    this.gap = new Gap(this.seed, blocks);
    this.patches = new Fbm(terrain.seed, 'cave floors', 17, 2);
  }

  /** The hall of the region that holds this block column. */
  hallAround(x: number, z: number): PlannedHall | null {
    const key = columnKey(regionOf(x), regionOf(z));
    let planned = this.cache.get(key);
    if (planned === undefined) {
      const hall = this.halls.inRegion(regionOf(x), regionOf(z));
      if (this.cache.size >= MAX_CACHED_REGIONS) this.cache.clear();
      this.cache.set(key, (planned = hall && Object.assign(hall, planEntrance(this.terrain, this.places, hall))));
    }
    return planned;
  }

  isNearMouth(x: number, z: number): boolean {
    return isNearAny(this.hallAround(x, z)?.mouth ?? [], x, z);
  }

  carve(): void {
    const { blocks, grid, roof, gap } = this;
    const hall = this.hallReaching(blocks.west + 7.5, blocks.north + 7.5);
    const mine = this.places.near(blocks.west + 8, blocks.north + 8, 8).find(({ kind }) => kind === 'mine');
    if (!hall && !mine && blocks.wanted.bottom >= DEEP_CEILING) return;
    // What grows at one height depends on floors and ceilings far from it, so it is all or nothing.
    roof.survey();
    placeIntrusions(this.seed, blocks, { bottom: 0, top: Math.min(blocks.top, DEEP_CEILING) });
    this.carver.carve(blocks, { bottom: 0, top: roof.highest });

    const dresser = hall && hallPart().drawHall(hall, this.terrain, grid, roof, blocks);
    if (mine) minePart().drawWorkings(mine, this, roof, blocks);
    gap.survey(Math.min(roof.highest, CAVE_CEILING));
    for (let cell = 0; cell < LAYER_CELLS; cell++) {
      const top = Math.min(roof.ceilings[cell], CAVE_CEILING);
      for (gap.start(cell); gap.next(top);) if (!dresser?.dress(gap)) strew(gap, this.patches);
    }
  }

  /** A mine keeps clear of the surface, of halls, whose lakes it would drain, and of their entrances. */
  mayDig(x: number, y: number, z: number, margin: number): boolean {
    if (this.terrain.heightAt(x, z) <= y + margin + 10 || distanceToHall(this.terrain.seed, x, z) <= margin)
      return false;
    const steps = this.hallAround(x, z)?.route.filter((step) => Math.abs(step[1] - y) < margin + 6) ?? [];
    return !isNearAny(steps, x, z, margin + 4);
  }

  /** The hall that has anything to draw in the column with this middle. */
  private hallReaching(x: number, z: number): PlannedHall | null {
    const hall = this.hallAround(x, z);
    if (!hall) return null;
    const [east, south] = [x - hall.x, z - hall.z].map((offset) => Math.max(Math.abs(offset) - 7.5, 0));
    const isNear = east * east + south * south < HALL_REACH * HALL_REACH;
    return isNear || isNearAny(hall.route, x, z, 8 + MOUTH_CLEARING_BLOCKS) ? hall : null;
  }
}
