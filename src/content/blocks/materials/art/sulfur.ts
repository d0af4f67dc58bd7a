// The two rocks of the sulfur caves, raw and worked.
import { colorize, ramp } from '../../painting/ink';
import { emboss, framed, scatter } from '../../painting/painters';
import { flat, tile, type Tones } from '../../painting/tones';
import { courses, dressed, lumps, MANY_SEEDS, type Material, mirrored, paint } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

const SULFUR: Material = ['c6b25e', 12];
const CINNABAR: Material = ['98524c', 11];
const POLISH = { gloss: 110 };

const GREEN_STAIN = ramp('9c9c53 aeae60');
const VERMILION = ramp('b0493c c8624c', { gloss: 170 });

/** Crusts that have settled one on another, stained where they meet. */
const CRUSTS = `
  3444333222344433
  3333332112333333
  2233221ab1223322
  1122113443112211
  43ab134333321a34
  3332233333222333
  3222122332212333
  2211001222101222
  1134443ab1134411
  2343333321343332
  2333333222333332
  1223322211223321
  0112221344311210
  4431ab3433332134
  3333213333322233
  2222101222211122`;

/** Slanting beds, with crystals along their seams. */
const SEAMS = `
  3332210344332212
  32210ba433322113
  2110343332221034
  103443322210ba43
  3443332211034333
  3332221103443322
  22211ba344332221
  2110344333222110
  0344333222211034
  433322221ba13443
  3322211103443332
  2221103443333222
  11ba344333222110
  0344333222211003
  4333322211103444
  3332221110344333`;

/** A bubble that rises between two wisps. */
const BUBBLE = '44444444 43333333 43...... 43.3.333 43..33.. 43.33.44 43.3.444 43.3.445';
/** A crystal, cut in facets. */
const CRYSTAL = `
  44444444
  33333333
  ........
  3.333..5
  3.33..45
  3.3..445
  3...4445
  3.3.....
  3...3334
  3.3..334
  3.33..34
  3.333..4
  3.3333..
  ........
  44444444
  33333333`;

const PORES = ['.00 002', '22.', '0', '.22 2..'];

function polished(markings: string[]): Tones {
  return framed(scatter(flat(3), markings, 'medium'), 5, 0);
}

export const SULFUR_ROCKS: Recipes = {
  sulfur: () => paint(tile(CRUSTS), SULFUR, GREEN_STAIN),
  polished_sulfur: () => paint(polished(['.444 44..', '222.', '.44', '2.. .22']), ['c8b563', 10, POLISH]),
  sulfur_bricks: () =>
    paint(dressed(courses('4444444.3333333. 333.4444444.3333 44444.333333333.', 5, 6, 5), PORES), SULFUR),
  chiseled_sulfur: () => paint(emboss(mirrored(BUBBLE)), SULFUR),
  potent_sulfur: () =>
    colorize(
      scatter(lumps(MANY_SEEDS), ['.aa. abb5 .b5.', '.', 'ab b5'], 'sparse'),
      ramp('a88a2c c4a531 d9bd3b e6d04d eede6c f0eaa0', { gloss: 120 }),
      ramp('6f6a26 93902f'),
    ),
  cinnabar: () => paint(tile(SEAMS), CINNABAR, VERMILION),
  polished_cinnabar: () => paint(polished(['..44 44..', '..22 22..', '.45 4..', '.22']), ['9a5650', 9, POLISH]),
  cinnabar_bricks: () =>
    paint(dressed(courses('444444444.33333. 3333.44444444443 4.3333333.444444 333333.44444444.', 4)), CINNABAR),
  chiseled_cinnabar: () => paint(emboss(mirrored(CRYSTAL)), CINNABAR),
};
