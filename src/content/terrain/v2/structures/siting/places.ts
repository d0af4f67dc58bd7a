import type { Landmark, LandmarkKind } from '../../../../../api/world';
import type { Vec3 } from '../../../../../core/coordinates';
import { lerp } from '../../../../../core/math';
import { hash2, hashText, Random } from '../../../../../core/random';
import { type Site, Water } from '../../../common/biome';
import { BIOME_NAMES } from '../../../common/biome-names';
import type { LandmarkFinder } from '../../../common/landmarks';
import { WORLD_HEIGHT } from '../../../common/levels';
import type { Terrain } from '../../../common/terrain';
import { SEA_Y } from '../../levels';
import { type Design, DESIGNS, VILLAGE } from './designs';
import { isInClearing, type Place, turned } from './place';
import { Prospect } from './prospect';

/** The world is tiled with regions this wide. Each holds at most one structure, wholly inside it, so none overlap. */
export const REGION_BLOCKS = 288;
/** A structure keeps this far inside its region, so that two are never cheek by jowl. */
const BORDER_BLOCKS = 16;
/** There is always a village this near to the origin. */
export const FIRST_VILLAGE_BLOCKS = 600;
const FIRST_VILLAGE_TRIES = 240;
const MAX_CACHED_REGIONS = 4096;
const UNSETTLED = new Set(['ocean', 'glacier', 'volcano']);

function regionOf(position: number): number {
  return Math.floor(position / REGION_BLOCKS);
}

/** Where the structures are. Each is a pure function of its region, found from the terrain's fields alone. */
export class Places {
  private readonly seed: number;
  private readonly spot: Prospect;
  private readonly cache = new Map<number, Place | null>();
  private firstVillage?: Place;

  constructor(private readonly terrain: Terrain) {
    this.seed = hashText('structures', terrain.seed);
    this.spot = new Prospect(terrain);
  }

  /** Those that may change something within `reach` of x, z along both axes. */
  near(x: number, z: number, reach: number): Place[] {
    const places: Place[] = [];
    const inner = reach - BORDER_BLOCKS;
    for (let regionZ = regionOf(z - inner); regionZ <= regionOf(z + inner); regionZ++) {
      for (let regionX = regionOf(x - inner); regionX <= regionOf(x + inner); regionX++) {
        const place = this.inRegion(regionX, regionZ);
        if (place && Math.max(Math.abs(place.x - x), Math.abs(place.z - z)) <= place.radius + reach) places.push(place);
      }
    }
    return places;
  }

  /** Whether this is in a structure's clearing, or within `margin` of it. The margin may be up to 16 blocks. */
  isCleared(x: number, z: number, margin = 0): boolean {
    const place = this.inRegion(regionOf(x), regionOf(z));
    return place !== null && isInClearing(place, x, z, margin);
  }

  finderOf(kind: LandmarkKind): LandmarkFinder {
    return (x, z, reach) =>
      this.near(x, z, reach + BORDER_BLOCKS)
        .filter((place) => place.kind === kind)
        .map(({ position, clearing, top }): Landmark => ({
          kind,
          position: [...position],
          radius: clearing,
          top: [...top],
        }));
  }

  private inRegion(regionX: number, regionZ: number): Place | null {
    const key = regionX * 0x1000000 + regionZ;
    let place = this.cache.get(key);
    if (place === undefined) {
      if (this.cache.size >= MAX_CACHED_REGIONS) this.cache.clear();
      this.cache.set(key, (place = this.choose(regionX, regionZ)));
    }
    return place;
  }

  private choose(regionX: number, regionZ: number): Place | null {
    if (Math.max(Math.abs(regionX + 0.5), Math.abs(regionZ + 0.5)) < 2) {
      const first = (this.firstVillage ??= this.chooseFirstVillage());
      if (regionOf(first.x) === regionX && regionOf(first.z) === regionZ) return first;
    }
    const random = new Random(hash2(this.seed, regionX, regionZ));
    const { coast } = this.spot.moveTo((regionX + 0.5) * REGION_BLOCKS, (regionZ + 0.5) * REGION_BLOCKS);
    for (const design of DESIGNS) {
      if (random.next() >= design.odds || coast < -REGION_BLOCKS || (design.shore && coast > REGION_BLOCKS)) continue;
      let best = { rating: 0, x: 0, z: 0 };
      for (let tried = 0; tried < design.tries; tried++) {
        const roam = (): Site => this.roam(design, regionX, regionZ, random);
        const site = design.shore ? this.findShore(roam, SEA_Y + random.between(...design.shore)) : roam();
        const rating = site && this.suits(design, site) ? design.rate(this.spot) : 0;
        if (site && rating > best.rating) best = { rating, x: site.x, z: site.z };
      }
      if (best.rating > 0) return this.settle(design, best.x, best.z);
    }
    return null;
  }

  /** The best spot in the sixteen regions round the origin, however poor. Nearer is better. */
  private chooseFirstVillage(): Place {
    const random = new Random(~this.seed);
    let best = { rating: -Infinity, x: 0, z: 0 };
    for (let tried = 0; tried < FIRST_VILLAGE_TRIES && (tried < 40 || best.rating < 3); tried++) {
      const site = this.roam(VILLAGE, random.integer(-2, 1), random.integer(-2, 1), random);
      const { x, z } = site;
      const distance = Math.sqrt(x * x + z * z);
      if (distance > FIRST_VILLAGE_BLOCKS - VILLAGE.front) continue;
      const rating =
        (this.suits(VILLAGE, site) ? VILLAGE.rate(this.spot) : site.height < site.waterY ? -3000 : -500) -
        distance / 100;
      if (rating > best.rating) best = { rating, x, z };
    }
    return this.settle(VILLAGE, best.x, best.z);
  }

  private roam({ radius }: Design, regionX: number, regionZ: number, random: Random): Site {
    const along = (region: number): number =>
      region * REGION_BLOCKS + random.integer(radius + BORDER_BLOCKS, REGION_BLOCKS - 1 - radius - BORDER_BLOCKS);
    return this.spot.moveTo(along(regionX), along(regionZ));
  }

  /** Closes in on an elevation by halves, if two spots lie on either side of it. */
  private findShore(roam: () => Site, elevation: number): Site | null {
    const [one, other] = [{ ...roam() }, { ...roam() }];
    if (one.elevation < elevation === other.elevation < elevation) return null;
    let along = 0.5;
    for (let step = 0.25; step > 0.004; step /= 2) {
      const site = this.spot.moveTo(lerp(one.x, other.x, along), lerp(one.z, other.z, along));
      along += site.elevation < elevation === one.elevation < elevation ? step : -step;
    }
    return Math.abs(this.spot.site.elevation - elevation) < 2 ? this.spot.site : null;
  }

  private suits({ biomes, shore, height }: Design, site: Site): boolean {
    if (site.height + height[1] + 8 >= WORLD_HEIGHT) return false;
    const biome = BIOME_NAMES[site.biome];
    if (shore) return site.water === Water.sea && Math.abs(site.coast) < 120 && biome !== 'volcano';
    return site.height > site.waterY && (biomes ? biomes.includes(biome) : !UNSETTLED.has(biome));
  }

  private settle({ name, kind, radius, clearing, front, back = 0, ...design }: Design, x: number, z: number): Place {
    const { terrain } = this;
    const seed = hash2(this.seed + 1, x, z);
    const height = new Random(~seed).integer(...design.height);
    const site = terrain.siteAt(x, z, this.spot.site);
    const y = Math.max(site.height, site.waterY) + 1;
    const turns = this.spot.ring(design.standsOff ? front : 20).downhill;
    const ahead = (blocks: number, isLevelled: boolean, rise = 0): Vec3 => {
      const [east, south] = turned(0, blocks, turns);
      const feet = isLevelled
        ? y
        : Math.max(terrain.heightAt(x + east, z + south) + 1, terrain.waterAt(x + east, z + south));
      return [x + east, feet + rise, z + south];
    };
    const position = ahead(front, !design.standsOff);
    const top = ahead(-back, kind !== 'village', height);
    const isSnowy = terrain.groundAt(site)?.snowy === true;
    return {
      design: name,
      kind,
      x,
      y,
      z,
      turns,
      radius,
      clearing,
      height,
      position,
      top,
      biome: BIOME_NAMES[site.biome],
      isSnowy,
      seed,
    };
  }
}
