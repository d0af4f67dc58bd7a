// Chiselled blocks and pillars. Each map is the left half or top left quarter of a relief, with dots for its grooves.
import { relief } from '../../village/art/walling';
import { ramp } from '../../painting/ink';
import { emboss, framed } from '../../painting/painters';
import { over, tile, type Tones } from '../../painting/tones';
import { BLACKSTONE, NETHER_BRICK, PURPUR, RESIN, TUFF } from './brickwork';
import { courses, dressed, type Material, mirrored, paint, rings } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

const QUARTZ: Material = ['e2ddd5', 9, { gloss: 160 }];
const BONE_FRAME = ramp('7d8273 9fa38e bfc1a8 d9d9c2');

/** A sun with wings. */
const WINGED_SUN = `
  44444444
  33333333
  ........
  33333333
  3....33.
  33333..4
  33...3.4
  33333..4
  333..33.
  33333333
  333333.3
  33333.33
  ........
  44444444
  33333333
  ........`;

const SKULL = `
  44444444
  4.......
  4.333333
  4.3.....
  4.3.4444
  4..44444
  4..4...4
  4..4...4
  4..44444
  4...444.
  4.3.4444
  4.3.4.4.
  4.3.....
  4.333333
  4.......
  44444444`;

/** Horns over an open jaw. */
const GARGOYLE = `
  44444444
  43333333
  43......
  43.44.33
  43.44.33
  43.44444
  43..4444
  43.3...4
  43.33334
  43.33333
  43.3....
  43.3.4.4
  43.33333
  43......
  43333333
  44444444`;

const SNOUT = '44444444 43333333 43...... 43.33333 43.3.... 43..4444 43..4..4 43..4..4';
const KEY = '44444444 3....... 3.44444. 3.4...4. 3.4.4.4. 3.4.444. 3.4..... 3.444444';
const LOZENGE = '44444444 4....... 4.3333.4 4.333.44 4.33.44. 4.3.44.3 4..44.33 4.44.333';
const QUATREFOIL = '44444444 43333333 43...... 43.333.4 43.33.44 43.3..44 43..44.. 43.444.5';

const CHEVRONS = `
  44444444
  33333333
  ........
  33.44.33
  333.44.3
  .333.44.
  4.333.44
  44.333.4
  .44.333.
  3.44.333
  33.44.33
  333.44.3
  ........
  44444444
  33333333
  ........`;

const FRIEZE = `
  44444444
  44444444
  33333333
  ........
  333.333.
  333.333.
  ....3...
  4444.444
  4444.444
  ....3...
  333.333.
  333.333.
  ........
  44444444
  33333333
  ........`;

const CORNER_BRACKETS = 'dddc.... dccb.... dc...... cb...... ........ ........ ........ ........';

/** Deepslate, held by bone at its corners. */
function bracketed(stone: Tones): Tones {
  const brackets = mirrored(CORNER_BRACKETS);
  return stone.map((tone, texel) => Math.max(tone, brackets[texel]));
}

export const CARVINGS: Recipes = {
  chiseled_red_sandstone: () => paint(relief(WINGED_SUN), ['ae6234', 13]),
  chiseled_nether_bricks: () => paint(relief(SKULL), NETHER_BRICK),
  chiseled_deepslate: () => paint(relief(GARGOYLE), ['38393c', 10]),
  chiseled_polished_blackstone: () => paint(relief(SNOUT), BLACKSTONE),
  chiseled_resin_bricks: () => paint(relief(QUATREFOIL), RESIN),
  chiseled_tuff: () => paint(relief(CHEVRONS), ['5a5f57', 11]),
  chiseled_tuff_top: () => paint(relief(LOZENGE), TUFF),
  chiseled_tuff_bricks: () => paint(relief(FRIEZE), TUFF),
  chiseled_tuff_bricks_top: () => paint(dressed(rings('444.33.4')), ['6e726a', 11]),
  chiseled_quartz_block: () => paint(relief(KEY), QUARTZ),
  chiseled_quartz_block_top: () => paint(relief(QUATREFOIL), QUARTZ),
  quartz_pillar_side: () => paint(tile('3431'), QUARTZ),
  quartz_pillar_top: () => paint(emboss(rings('33.33.33')), QUARTZ),
  purpur_pillar_side: () =>
    paint(over(over(tile('4320'), '5444544454445443', 0, 0), '1111111111111110', 0, 15), PURPUR),
  purpur_pillar_top: () => paint(framed(emboss(rings('333.44.3')), 5, 0), PURPUR),
  reinforced_deepslate_side: () =>
    paint(
      over(
        over(dressed(courses('33.444444444.333', 4)), 'ddcddddcddddcddd cbbccbccbcccbbcc', 0, 0),
        'cdcccdcccdcccdcc abbabbbaabbabbba',
        0,
        14,
      ),
      ['4b4f50', 10],
      BONE_FRAME,
    ),
  reinforced_deepslate_top: () => paint(bracketed(relief(LOZENGE)), ['44484a', 10], BONE_FRAME),
  reinforced_deepslate_bottom: () => paint(bracketed(dressed(rings('333.3333'))), ['44484a', 10], BONE_FRAME),
};
