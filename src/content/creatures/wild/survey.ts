import type { Pose, Vec3 } from '../../../api/common';
import type { Landmark } from '../../../api/world';
import { columnKey, isWithinViewDistance } from '../../../core/coordinates';
import { hashText } from '../../../core/random';
import { RecentCache } from '../../../core/recent-cache';
import type { Crowd } from '../crowd';
import type { Ground } from '../ground';
import { SPECIES } from '../species';
import type { CreatureGame, Watcher } from '../world';
import { findHerds, type Herd } from './herds';
import { findSpawnHerd } from './spawn-herd';

const SIGHT_COLUMNS = Math.ceil(Math.max(...Object.values(SPECIES).map(({ sight }) => sight)) / 16);
/** What has been found is kept this much further, so that walking to and fro finds nothing twice. */
const KEPT_COLUMNS = 2;
/** Villages are asked for by squares of this side, and from this far outside them. */
const REGION_BLOCKS = 256;
const VILLAGE_REACH = 320;
const KEPT_REGIONS = 1024;
/** In one update. One watcher has fewer plots than this. */
const REVIEWED_PLOTS = 512;
const WATCHERS_AT_ONCE = 8;

/** The offsets of the columns in sight, nearest first. */
const OFFSETS = Array.from({ length: (SIGHT_COLUMNS * 2 + 1) ** 2 }, (_, at) =>
  [at % (SIGHT_COLUMNS * 2 + 1), Math.floor(at / (SIGHT_COLUMNS * 2 + 1))].map((place) => place - SIGHT_COLUMNS),
).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

interface Plot {
  /** A column's position. */
  x: number;
  z: number;
}

/** Knows the wild herds round the watchers. */
export class Survey {
  private readonly seed: number;
  /** By `columnKey`. The spawn's herd has a plot of its own. */
  private readonly plots = new Map<number | 'spawn', Plot>();
  /** Of the few plots that have any. */
  private readonly found = new Map<number | 'spawn', Herd[]>();
  /** It goes round the plots, to drop those that nobody is near. */
  private review = this.plots.entries();
  /** The place of the watcher whose turn is next. */
  private turn = 0;
  private readonly villages = new RecentCache<number, Landmark[]>(KEPT_REGIONS);
  private spawnView: Pose | undefined;

  constructor(
    private readonly game: Pick<CreatureGame, 'findLandmarks' | 'findSpawn'>,
    private readonly ground: Ground,
    seed: string,
  ) {
    this.seed = hashText('creatures', hashText(seed));
  }

  *herds(): Generator<Herd> {
    for (const herds of this.found.values()) yield* herds;
  }

  /** It may take a second, and only the spawn's herd waits for it. */
  async findSpawn(): Promise<void> {
    this.spawnView = await this.game.findSpawn();
  }

  /** Looks at up to `most` more columns. One that has not loaded, or that fails, is looked at again by a later call. */
  async update(watchers: Crowd<Watcher>, viewDistance: number, most: number): Promise<void> {
    const { plots, ground, seed } = this;
    const radius = Math.min(viewDistance, SIGHT_COLUMNS);
    const isNear = (x: number, z: number, columns: number): boolean =>
      watchers
        .around([x * 16, 0, z * 16], (columns + 2) * 16)
        .some(({ camera }) => isWithinViewDistance(x - columnOf(camera, 0), z - columnOf(camera, 2), columns));
    for (let left = Math.min(plots.size + 1, REVIEWED_PLOTS); left > 0; left--) {
      const { done, value } = this.review.next();
      if (done) this.review = plots.entries();
      else if (!isNear(value[1].x, value[1].z, radius + KEPT_COLUMNS)) this.drop(value[0]);
    }

    const work: Promise<unknown>[] = [];
    const fill = async (
      key: number | 'spawn',
      x: number,
      z: number,
      find: () => Promise<Herd[] | null>,
    ): Promise<void> => {
      plots.set(key, { x, z });
      let herds: Herd[] | null = null;
      try {
        herds = await find();
      } finally {
        if (!herds) plots.delete(key);
        else if (herds.length > 0 && plots.has(key)) this.found.set(key, herds);
        ground.dropCells(x * 16, z * 16);
      }
    };
    const { spawnView: view } = this;
    const [spawnX, spawnZ] = [0, 2].map((axis) => (view ? columnOf(view.position, axis) : NaN));
    if (view && !plots.has('spawn') && isNear(spawnX, spawnZ, radius + 1))
      work.push(fill('spawn', spawnX, spawnZ, () => findSpawnHerd(ground, seed, view)));
    const { members } = watchers;
    const served = Array.from(members.slice(0, WATCHERS_AT_ONCE), () => members[this.turn++ % members.length]);
    for (const [east, south] of OFFSETS) {
      if (work.length >= most || !isWithinViewDistance(east, south, radius)) break;
      for (const { camera } of served) {
        const [x, z] = [columnOf(camera, 0) + east, columnOf(camera, 2) + south];
        if (plots.has(columnKey(x, z))) continue;
        const find = async (): Promise<Herd[] | null> =>
          findHerds(ground, seed, x * 16, z * 16, await this.villagesAround(x * 16, z * 16));
        work.push(fill(columnKey(x, z), x, z, find));
      }
    }
    await Promise.all(work);
  }

  private drop(key: number | 'spawn'): void {
    this.plots.delete(key);
    this.found.delete(key);
  }

  private villagesAround(x: number, z: number): Promise<Landmark[]> {
    const { villages, game } = this;
    const [regionX, regionZ] = [Math.floor(x / REGION_BLOCKS), Math.floor(z / REGION_BLOCKS)];
    return villages.get(columnKey(regionX, regionZ), 1, () =>
      game.findLandmarks((regionX + 0.5) * REGION_BLOCKS, (regionZ + 0.5) * REGION_BLOCKS, VILLAGE_REACH, ['village']),
    );
  }
}

function columnOf(position: Vec3, axis: number): number {
  return Math.floor(position[axis] / 16);
}
