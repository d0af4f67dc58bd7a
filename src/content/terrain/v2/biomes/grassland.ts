import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Site } from '../../common/biome';
import { Cellular } from '../../../../core/noise-cellular';
import { hashText } from '../../../../core/random';
import { SAND, TURF } from '../../common/covers';
import { BIRCH_TREE, CHERRY_TREE, GREAT_OAK, OAK_TREE, TALL_OAK } from '../../common/features/broadleaves';
import { BOULDER, OAK_BUSH } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { Meadow } from './meadow';
import { TOR } from './rocks';
import { HEDGE, PINE, POPLAR, SCRUB, THORN_TREE } from './trees';
import type { Lowland } from './zones';

const FIELD_BLOCKS = 95;

/** Hedged fields, flower meadows and heath, which give way to savanna where it is hot. */
export function createGrassland(seed: number): Lowland {
  const country = new Fbm(seed, 'grassland country', 520, 2, 0.3);
  const copses = new Fbm(seed, 'copses', 105, 2, 0.3);
  const blooms = new Fbm(seed, 'blooms', 210);
  const fields = new Cellular(hashText('fields', seed));
  const meadow = new Meadow(seed, [BLOCK.allium, BLOCK.cornflower, BLOCK.oxeye_daisy, BLOCK.poppy, BLOCK.dandelion]);

  const savanna = ({ warmth }: Site): number => smoothstep(0.66, 0.76, warmth);
  const heath = (site: Site): number => smoothstep(-0.3, -0.5, country.at(site.x, site.z)) * (1 - savanna(site));
  const isFarmed = ({ x, z, warmth }: Site): boolean => warmth < 0.7 && country.at(x, z) > 0.2;
  /** Leaves the field's own roll in `fields`. */
  const fromHedge = ({ x, z }: Site): number => fields.gap(x / FIELD_BLOCKS, z / FIELD_BLOCKS) * FIELD_BLOCKS;
  const isHedge = (site: Site): boolean => isFarmed(site) && fromHedge(site) < 7.5;
  const hay = (site: Site): number =>
    isFarmed(site) ? smoothstep(0, 12, fromHedge(site)) * smoothstep(0.35, 1, fields.roll) : 0;
  const copse = ({ x, z }: Site): number => smoothstep(0.55, 0.75, copses.at(x, z));

  return {
    tints: { grass: 0x86b848, foliage: 0x64a335, water: 0x2f84a4 },
    hues: [
      ['grass', 0xbcc052, (site) => hay(site) * smoothstep(0.2, 0.35, country.at(site.x, site.z))],
      ['grass', 0x9c8f68, (site) => heath(site) * smoothstep(0.6, -0.3, copses.at(site.x, site.z))],
      ['grass', 0xccb45c, (site) => savanna(site) * (1 - site.bank)],
      ['foliage', 0x8aa03c, savanna],
    ],
    beach: SAND,
    ground: () => TURF,
    treeCover: (site) =>
      isHedge(site) ? 0.95 : 0.005 + 0.012 * savanna(site) + 0.4 * copse(site) * (1 - 0.7 * savanna(site)),
    tree(site, roll) {
      if (isHedge(site)) return roll < 0.86 ? HEDGE : roll < 0.94 ? OAK_TREE : POPLAR;
      if (roll < savanna(site)) return THORN_TREE;
      if (heath(site) > 0.5) return roll < 0.6 ? PINE : BIRCH_TREE;
      if (copse(site) === 0) return roll < 0.7 ? GREAT_OAK : roll < 0.85 ? CHERRY_TREE : POPLAR;
      return roll < 0.45 ? OAK_TREE : roll < 0.7 ? TALL_OAK : BIRCH_TREE;
    },
    clutter(site, roll) {
      if (roll > 0.07) return null;
      if (heath(site) > 0.5) return roll < 0.005 ? TOR : roll < 0.025 ? BOULDER : SCRUB;
      return roll < 0.008 + 0.06 * copse(site) ? OAK_BUSH : roll > 0.066 ? BOULDER : null;
    },
    plant(site, top, roll) {
      if (top !== BLOCK.grass_block || roll > 0.5) return AIR;
      if (heath(site) > 0.5 + 0.4 * site.patch) {
        if (roll < 0.32 * smoothstep(-0.1, 0.3, site.patch)) return BLOCK.allium;
        return roll > 0.42 ? (site.patch < -0.3 ? BLOCK.fern : BLOCK.short_grass) : AIR;
      }
      return meadow.plant(site, roll, smoothstep(-0.1, 0.6, blooms.at(site.x, site.z)) - savanna(site));
    },
  };
}
