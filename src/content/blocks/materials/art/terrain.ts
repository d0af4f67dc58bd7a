// The rocks, soils and ice of the overworld and the End.
import { PANE } from '../../building/art/dyed';
import { CLEAVAGE } from '../../ground/art/rock';
import { FROZEN } from '../../ground/art/fluids';
import { colorize, ramp } from '../../painting/ink';
import { emboss, scatter } from '../../painting/painters';
import { coveredDirt, DIRT, DUNE_RIPPLES, GRASS_FRINGE, PEBBLES } from '../../ground/art/soil';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { CLEAR, flat, over, tile, type Tones } from '../../painting/tones';
import { cells, dressed, FEW_SEEDS, lumps, MANY_SEEDS, paint } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

export const SLATE = ramp('35363c 424349 505154 5e5f60 70706e');
const MYCELIUM = ramp('574c55 635760 6f6368 7e7075 978a90');

const SPORES = ['.33. 3432 .221', '11. 101', '.4 32', '333 .21', '4'];
const CRATERS = ['.111. 10024 .1244 ..44.', '444. .433', '11. 124 .4.', '.444 4433', '.11 104 .44'];

/** Hollows and cracks that open one after another, as sand is brushed away or ice thaws. */
const HOLLOWS: [map: string, left: number, top: number][] = [
  ['.00. 0114 .44.', 3, 3],
  ['.000. 00114 01144 .444.', 8, 8],
  ['000. 0114 .44.', 2, 11],
  ['.0000. 000114 001144 .4444.', 8, 2],
];
const THAWS: typeof HOLLOWS = [
  ['4. .4', 7, 7],
  ['4.... .4... .44.. ...44', 3, 3],
  ['....44 ...4.. 444... ..4... ...4.. ...44.', 9, 5],
  ['......4 ....44. 4..4... .44.... ..4.... ..4....', 1, 9],
];

function staged(name: string, base: string, marks: typeof HOLLOWS, colour: (tones: Tones) => Texture): Recipes {
  const upTo = (stage: number): Tones =>
    marks.slice(0, stage + 1).reduce((tones, mark) => over(tones, ...mark), tile(base));
  return Object.fromEntries(marks.map((_, stage) => [`${name}_${stage}`, () => colour(upTo(stage))]));
}

export const TERRAIN: Recipes = {
  deepslate: () => colorize(tile(CLEAVAGE), SLATE),
  deepslate_top: () => paint(dressed(cells(FEW_SEEDS, ({ margin }) => (margin < 0.5 ? CLEAR : 3))), ['565759', 11]),
  cobbled_deepslate: () =>
    paint(emboss(cells(MANY_SEEDS, ({ margin, index }) => (margin < 0.9 ? CLEAR : 3 + (index & 1)), 1.4)), [
      '4d4e52',
      12,
    ]),
  end_stone: () => paint(scatter(flat(3), CRATERS, 'medium'), ['d9dc9e', 12]),
  mycelium_top: () => colorize(scatter(flat(2), SPORES, 'dense'), MYCELIUM),
  mycelium_side: () => colorize(coveredDirt(GRASS_FRINGE), DIRT, MYCELIUM),
  pale_moss_block: () =>
    paint(scatter(flat(1), ['.343. 34432 23322 .2100', '.33. 3432 .210', '343 232 .10'], 'medium'), ['6b7168', 11]),
  prismarine: () =>
    animated(
      ['63a292', '62a184', '5f9ca0', '66a59b'].map((mean) => paint(lumps(MANY_SEEDS, 1.2), [mean, 12, { gloss: 90 }])),
      300,
      true,
    ),
  tinted_glass: () =>
    colorize(
      PANE,
      ramp('221d28 2b2530 3d3446 544861 42384c', (step) => ({ alpha: step % 4 ? 200 : 240, gloss: 230 })),
    ),
  ...staged('frosted_ice', FROZEN, THAWS, (tones) =>
    colorize(tones, ramp('7ba4e4 84adea 8db6ee a1c5f0 d4e6f0', { alpha: 195, gloss: 200 })),
  ),
  ...staged('suspicious_sand', DUNE_RIPPLES, HOLLOWS, (tones) =>
    colorize(tones, ramp('b59e74 ccb88a d9c797 e0d0a1 e7d9ad')),
  ),
  ...staged('suspicious_gravel', PEBBLES, HOLLOWS, (tones) =>
    colorize(tones, ramp('4d4a4d 666362 817d79 94908a a8a49b'), ramp('7b6e62 908372 a39682')),
  ),
};
