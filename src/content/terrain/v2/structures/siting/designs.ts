// Where each design may stand. What it looks like is a lazy part, under `drawing/`.
import type { LandmarkKind } from '../../../../../api/world';
import type { BiomeName } from '../../../common/biome-names';
import { distanceToHall } from '../../caves/halls';
import type { DesignName } from './place';
import type { Prospect } from './prospect';

export interface Design {
  name: DesignName;
  kind: LandmarkKind;
  /** The odds that a region looks for a place for it, if no earlier design has taken the region. */
  odds: number;
  /** How many spots it then rates. */
  tries: number;
  /** By default, any on land but ice and lava. */
  biomes?: BiomeName[];
  /** Its spots are where the coast lies between these heights over the sea. */
  shore?: [number, number];
  radius: number;
  clearing: number;
  height: [number, number];
  /** How far in front of its middle a visitor stands, and how far behind it its tallest part does. */
  front: number;
  back?: number;
  /** The visitor stands well back, for the view, on ground that is not levelled. */
  standsOff?: boolean;
  /** The best spot that rates above 0 wins. */
  rate(spot: Prospect): number;
}

export const VILLAGE: Design = {
  name: 'village',
  kind: 'village',
  odds: 0.3,
  tries: 6,
  biomes: ['grassland', 'forest', 'autumn_wood', 'snowy_taiga', 'desert', 'badlands', 'wetland'],
  radius: 76,
  clearing: 64,
  height: [33, 39],
  front: 8,
  back: 21,
  rate(spot) {
    const inner = spot.ring(21);
    if (inner.wet > 0 || spot.ring(9).wet > 0) return -1000;
    const outer = spot.ring(46);
    return 15 - inner.unevenness - 0.5 * outer.unevenness + (outer.wet > 2 ? -3 * outer.wet : 2 * outer.wet);
  },
};

/** Above 0 where the ground within `radius` is dry, and within `allowed` blocks of level. */
function levelness(spot: Prospect, radius: number, allowed: number): number {
  const { wet, unevenness } = spot.ring(radius);
  return wet > 0 ? -1000 : allowed - unevenness;
}

/** It likes to stand over the land round it. */
function onHill(radius: number, allowed: number): Design['rate'] {
  return (spot) => (levelness(spot, radius, allowed) > 0 ? 4 + spot.ring(45).drop : 0);
}

const RUIN = { kind: 'ruin', tries: 4, radius: 32, clearing: 27, standsOff: true } as const;
const TOWER = { kind: 'tower', tries: 7, radius: 28, clearing: 24, front: 14, standsOff: true } as const;
const GREEN: BiomeName[] = ['grassland', 'forest', 'autumn_wood', 'snowy_taiga', 'wetland', 'mountains'];

/** In the order in which a region considers them. */
export const DESIGNS: Design[] = [
  VILLAGE,
  {
    ...TOWER,
    name: 'lighthouse',
    odds: 0.4,
    tries: 12,
    shore: [3, 12],
    height: [28, 38],
    rate: (spot) => (levelness(spot, 7, 8) > 0 ? spot.ring(55).wet - 1 : 0),
  },
  {
    name: 'wreck',
    kind: 'shipwreck',
    odds: 0.45,
    tries: 5,
    shore: [-5, -1],
    radius: 30,
    clearing: 24,
    height: [19, 25],
    front: 18,
    standsOff: true,
    rate: (spot) => (spot.ring(18).unevenness < 4 ? spot.ring(16).wet - 3 : 0),
  },
  {
    name: 'mine',
    kind: 'mine',
    odds: 0.3,
    tries: 8,
    biomes: [...GREEN.filter((biome) => biome !== 'wetland'), 'desert', 'badlands'],
    // Its galleries reach far beyond its yard.
    radius: 64,
    clearing: 26,
    height: [21, 26],
    front: 18,
    rate(spot) {
      const { x, z, height } = spot.site;
      const room = distanceToHall(spot.terrain.seed, x, z) - 10;
      return room > 0 && height > 76 && height < 190 && levelness(spot, 17, 9) > 0 ? room : 0;
    },
  },
  {
    ...RUIN,
    name: 'temple',
    odds: 0.4,
    biomes: ['desert', 'badlands', 'jungle'],
    height: [20, 26],
    front: 25,
    rate: (spot) => levelness(spot, 16, 7),
  },
  {
    ...RUIN,
    name: 'abbey',
    odds: 0.17,
    biomes: GREEN,
    height: [19, 24],
    front: 25,
    back: 14,
    rate: (spot) => levelness(spot, 16, 5),
  },
  { ...RUIN, name: 'keep', odds: 0.18, biomes: GREEN, height: [18, 24], front: 25, back: 4, rate: onHill(14, 7) },
  {
    ...RUIN,
    name: 'circle',
    odds: 0.3,
    biomes: ['grassland', 'wetland', 'mountains', 'snowy_taiga'],
    height: [6, 8],
    front: 20,
    rate: onHill(11, 4),
  },
  { ...TOWER, name: 'spire', odds: 0.09, height: [38, 48], rate: onHill(6, 5) },
  { ...TOWER, name: 'watchtower', odds: 0.26, height: [24, 33], rate: onHill(6, 5) },
];
