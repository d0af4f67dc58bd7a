// Ores, and blocks of what they yield.
import { type Deposit, MINED_DEPOSITS, oresInStone, VERDIGRIS } from '../../mines/art/ores';
import { colorize, METAL, ramp } from '../../painting/ink';
import { emboss, framed, scatter } from '../../painting/painters';
import { COAL_SEAMS, DIAMOND_CRYSTALS, GEM, GOLD_VEINS, IRON_NODULES } from '../../ground/art/rock';
import { flat, over, tile } from '../../painting/tones';
import { FEW_SEEDS, lumps, MANY_SEEDS, mirrored, paint, recipesFor, rings, transposed } from './patterns';
import { CLEAVAGE } from '../../ground/art/rock';
import { SLATE } from './terrain';
import type { Recipes } from '../../../../engine/blocks/textures';

const ROUGH_METAL = { gloss: 110, metallic: 150 };

const EMERALD_PRISMS = `
  ................
  ..........dc....
  ...dc....dcba...
  ..dcba...ccba0..
  ..ccba0...ba0...
  ..cbba0....0....
  ...ba0..........
  ....0...........
  .........dc.....
  ........dcba....
  ...dc...ccba0...
  ...ba0..cbba0...
  ....0....ba0..d.
  ..........0...b0`;

const REDSTONE_SPARKS = `
  ................
  ....d......c....
  ..cdcb....cdb...
  ...bba0..bcba0..
  ....00.....a0...
  ........c.......
  .c.....cdcb.....
  cdb...bccbba..c.
  .a0....0ba00..a0
  .........0......
  ....dc......d...
  ..bccba...ccdb..
  ...0ba0....bba0.
  .....0..c...00..
  ........0.......`;

/** Those whose ore in plain stone is painted here too. */
const RARE_DEPOSITS: Record<string, Deposit> = {
  emerald: [EMERALD_PRISMS, ramp('166c34 1ea048 3cd26c b0f0c4', GEM)],
  redstone: [REDSTONE_SPARKS, ramp('7c1616 ac1a18 dc241c f06c54', (step) => ({ gloss: 150, glow: step * 20 }))],
};

const DEPOSITS: Record<string, Deposit> = {
  ...MINED_DEPOSITS,
  ...RARE_DEPOSITS,
  coal: [COAL_SEAMS, ramp('141417 1b1b20 27282e 3f4149', { gloss: 150 })],
  iron: [IRON_NODULES, ramp('80593f ae8163 cea585 e6caae', METAL)],
  gold: [GOLD_VEINS, ramp('96661f cc9a2c e8c24a f0e08e', METAL)],
  diamond: [DIAMOND_CRYSTALS, ramp('227585 3aadb4 74d8d4 c6f0ea', GEM)],
};

/** A step cut: a long table inside two rows of facets. */
const EMERALD_CUT = `
  3555555555555553
  5344444444444431
  5433555555553321
  5435444444442321
  5454333333332121
  5454345533332121
  5454355333432121
  5454353334432121
  5454333344332121
  5454333443332121
  5454334433322121
  5454333333222121
  5433222222221221
  5433111111112221
  5322222222222211
  3000000000000000`;

const REDSTONE_CORE = '11111111 12222122 12332223 12343233 12233334 11223445 12233455 12334555';

export const MINERALS: Recipes = {
  ...oresInStone(RARE_DEPOSITS),
  ...recipesFor(DEPOSITS, (mineral, [map, ...ramps]) => ({
    [`deepslate_${mineral}_ore`]: () => colorize(over(tile(CLEAVAGE), map), SLATE, ...ramps),
  })),
  coal_block: () => colorize(lumps(FEW_SEEDS, 1.5), ramp('141415 161618 19191c 1d1d21 24252a 30323a', { gloss: 130 })),
  lapis_block: () =>
    colorize(
      framed(scatter(flat(2), ['..33 3343 .3..', '11.. .111', '.33 32.', 'a', '.11 10.', '433'], 'dense'), 4, 0),
      ramp('182c68 1b3879 20438d 2951a0 3865b6', { gloss: 120 }),
      ramp('8c93a0'),
    ),
  redstone_block: () =>
    colorize(
      framed(mirrored(REDSTONE_CORE), 3, 0),
      ramp('701416 8a1615 a31a15 ba2017 d22b1a e8452a', (step) => ({ gloss: 140, glow: step * 10 })),
    ),
  emerald_block: () => colorize(tile(EMERALD_CUT), ramp('147a36 179440 1fae4b 2cc75a 4cdc76 8aeea6', GEM)),
  netherite_block: () =>
    paint(framed(scatter(emboss(rings('44.33333')), ['.', '..4 .4. 4..', '.', '.', '22'], 'medium'), 5, 0), [
      '443e42',
      9,
      METAL,
    ]),
  raw_iron_block: () => paint(lumps(FEW_SEEDS), ['a6886b', 20, ROUGH_METAL]),
  raw_gold_block: () => colorize(lumps(MANY_SEEDS), ramp('9c661c bc8422 d8a22c e8bc3a f0d258 f0e69a', ROUGH_METAL)),
  raw_copper_block: () =>
    paint(
      scatter(transposed(lumps(FEW_SEEDS)), ['cb. bba', '.', '.b ba', '.'], 'medium'),
      ['a5654a', 19, ROUGH_METAL],
      VERDIGRIS,
    ),
};
