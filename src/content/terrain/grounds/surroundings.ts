// Sunhewn's own terrain, bent to meet a build. Its heights are the generator's, and its x and z are the build's.
import { clamp, lerp, smoothstep } from '../../../core/math';
import { Fbm } from '../../../core/noise';
import { AIR } from '../../../engine/blocks/states';
import type { GroundPlan } from '../../../engine/world/ground';
import type { Ground, Site } from '../common/biome';
import type { ShapedBiome } from '../v1/biomes/shaped-biome';
import { SAND } from '../common/covers';
import { BIOME_NAMES } from '../common/biome-names';
import { Climate } from '../v1/climate';
import { WORLD_HEIGHT } from '../common/levels';
import { WATER_LEVEL } from '../v1/levels';
import { NaturalTerrain } from '../v1/terrain';

/** A meadow with a lake and woods beyond it, and mountains on the skyline all round. A build's middle is put here. */
const SITE = { seed: 'sunhewn', x: 57248, z: -54112 };
const BIOME_OF_COVER = { grass: 'grassland', sand: 'desert', snow: 'snowy_taiga' } as const;
/** Near a build, land and trees stay under these slopes from its base, so that they hide nothing from a raised camera. */
const LAND_SLOPE = 0.06;
const TREE_CLEARING_BLOCKS = { least: 26, most: 64 };
/** Boulders and bushes are low, and may come nearer. */
const CLUTTER_CLEARING_BLOCKS = 12;
/** Past where a camera stands, the land may climb as fast as this. */
const FAR_SLOPE = 0.07;
const HILL_BLOCKS = 14;
const MOUNTAIN_BLOCKS = 120;
const LEAST_OPEN_BLOCKS = 140;
const BEACH_SLOPE = 0.45;
const SEA_DEPTH = 20;
/** Under water the shore drops away, so that it is deep enough close by to mirror the build. */
const SHELF_STEEPENING = 2.2;

/** Reads one of a plan's fields between its sample points. Outside them it gives the nearest. */
function sampleField(
  { west, north, width, depth, step }: GroundPlan,
  field: Float32Array,
  x: number,
  z: number,
): number {
  const across = clamp((x - west) / step, 0, width - 1);
  const down = clamp((z - north) / step, 0, depth - 1);
  const [place, row] = [Math.min(Math.floor(across), width - 2), Math.min(Math.floor(down), depth - 2)];
  const at = row * width + place;
  const along = (first: number): number => lerp(field[first], field[first + 1], across - place);
  return lerp(along(at), along(at + width), down - row);
}

function distanceToBuild(plan: GroundPlan, x: number, z: number): number {
  const { west, north, width, depth, step } = plan;
  const pastX = x - clamp(x, west, west + (width - 1) * step);
  const pastZ = z - clamp(z, north, north + (depth - 1) * step);
  return sampleField(plan, plan.distances, x, z) + Math.sqrt(pastX * pastX + pastZ * pastZ);
}

/** From a build's x and z to those of the landscape. */
function offsetOf({ west, north, width, depth, step }: GroundPlan): [x: number, z: number] {
  return [SITE.x - west - Math.floor((width * step) / 2), SITE.z - north - Math.floor((depth * step) / 2)];
}

/** Over this many blocks, the ground turns from the build's into its own. */
function blendOf({ span }: GroundPlan): number {
  return clamp(span * 0.6, 40, 120);
}

/** One biome round the build, which in a landscape gives way to those that are there. */
class HomeClimate extends Climate {
  private readonly offset: number[];

  constructor(
    seed: number,
    private readonly plan: GroundPlan,
    private readonly home: number,
  ) {
    super(seed);
    this.offset = offsetOf(plan);
  }

  override sample(x: number, z: number): void {
    const { plan, home, offset, shares, weights } = this;
    const blend = blendOf(plan);
    const wild = plan.ground === 'landscape' ? smoothstep(blend * 0.5, blend * 1.5, distanceToBuild(plan, x, z)) : 0;
    if (wild > 0) super.sample(x + offset[0], z + offset[1]);
    for (let biome = 0; biome < shares.length; biome++) {
      shares[biome] = lerp(Number(biome === home), shares[biome], wild);
      weights[biome] = lerp(Number(biome === home), weights[biome], wild);
    }
  }
}

export class Surroundings extends NaturalTerrain {
  /** What to add to a build's y for the generator's. It brings their waters level. */
  readonly lift: number;
  override readonly climate: Climate;
  private readonly natural = new NaturalTerrain(SITE.seed);
  private readonly offset: number[];
  private readonly wander = new Fbm(this.seed, 'wander', 22, 2);

  constructor(private readonly plan: GroundPlan) {
    super(SITE.seed);
    const home = BIOME_NAMES.indexOf(BIOME_OF_COVER[plan.ground === 'landscape' ? plan.cover : 'grass']);
    this.lift = WATER_LEVEL + 1 - plan.waterLevel;
    this.offset = offsetOf(plan);
    this.climate = new HomeClimate(this.seed, plan, home);
    this.biomes.forEach((biome, index) => (this.biomes[index] = this.keptClear(biome)));
    if (plan.tints) this.biomes[home].tints = { grass: plan.tints[0], foliage: plan.tints[1], water: plan.tints[2] };
  }

  override elevationAt(x: number, z: number): number {
    const { plan, lift } = this;
    this.climate.sample(x, z);
    // Unbent, every contour would be a copy of the build's outline.
    const distance = distanceToBuild(plan, x, z) * (1 + 0.4 * this.wander.at(x, z));
    // The middle of the top block, so that a small change either way leaves it the same.
    const toElevation = lift - 0.5;
    const level = plan.level + toElevation;
    const base = sampleField(plan, plan.heights, x, z) + toElevation;
    const near = lerp(base, level, smoothstep(2, plan.margin, distance));
    const elevation =
      plan.ground === 'water'
        ? shoreAt(Math.min(near, base), distance)
        : lerp(near, this.landAt(x, z, level, distance), smoothstep(1, blendOf(plan), distance));
    // There is room for a bed at the bottom of the world, and for trees at the top.
    return clamp(elevation, Math.max(plan.minSection * 16 + lift + 1, 1), WORLD_HEIGHT - 32);
  }

  override groundAt(site: Site): Ground | null {
    const { plan } = this;
    // The sea's bed is plain, so that nothing in it competes with what the water mirrors.
    if (plan.ground === 'water') return site.height <= WATER_LEVEL ? SAND : super.groundAt(site);
    // Land that is level with a build's own pond would all be taken for a beach.
    const isBank = site.height >= WATER_LEVEL && distanceToBuild(plan, site.x, site.z) < blendOf(plan) * 0.7;
    return isBank ? this.biomes[site.biome].ground(site) : super.groundAt(site);
  }

  private landAt(x: number, z: number, level: number, distance: number): number {
    const { plan, offset } = this;
    const dry = Math.max(level, WATER_LEVEL + 3.5);
    const rise = plan.ground === 'grass' ? 0 : this.natural.elevationAt(x + offset[0], z + offset[1]) - dry;
    if (rise <= 0) return dry + rise;
    const most =
      distance * LAND_SLOPE + Math.max(distance - Math.max(plan.span * 1.5, LEAST_OPEN_BLOCKS), 0) * FAR_SLOPE;
    // Hills are rounded off under that. Mountains would lose their peaks, so they are scaled.
    const hill = Math.min(rise, HILL_BLOCKS);
    return (
      dry + (hill * most) / Math.sqrt(hill * hill + most * most) + (rise - hill) * Math.min(most / MOUNTAIN_BLOCKS, 1)
    );
  }

  /** The same biome, with nothing growing through the build or in front of it. */
  private keptClear(biome: ShapedBiome): ShapedBiome {
    const { plan } = this;
    const clearing = clamp(plan.span * 1.2, TREE_CLEARING_BLOCKS.least, TREE_CLEARING_BLOCKS.most);
    const wildness = ({ x, z }: Site, from: number): number =>
      plan.ground === 'landscape' ? smoothstep(from, from * 1.3, distanceToBuild(plan, x, z)) : 0;
    return {
      ...biome,
      treeCover: (site) => biome.treeCover(site) * wildness(site, clearing),
      clutter: (site, roll) => (wildness(site, CLUTTER_CLEARING_BLOCKS) > 0 ? biome.clutter(site, roll) : null),
      // Plants thin out toward the build, whose own lawn may have none.
      plant: (site, top, roll) =>
        (roll * 997) % 1 < smoothstep(0, 12, distanceToBuild(plan, site.x, site.z))
          ? biome.plant(site, top, roll)
          : AIR,
    };
  }
}

/** A narrow beach, and then the sea's bed. */
function shoreAt(top: number, distance: number): number {
  const beach = top - Math.max(distance - 1.5, 0) * BEACH_SLOPE;
  const edge = Math.min(top, WATER_LEVEL);
  const shore = beach > edge ? beach : edge - (edge - beach) * SHELF_STEEPENING;
  return Math.max(shore, WATER_LEVEL - SEA_DEPTH);
}
