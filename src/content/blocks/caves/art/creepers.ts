import type { Texture } from '../../../../engine/blocks/texture';
import type { Recipes } from '../../../../engine/blocks/textures';
import { TINTED, ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { over, tile } from '../../painting/tones';
import { BLANK, hanging, paint, ragged, sprig, strewn } from '../../nature/art/drawing';

const VINE_RUNNERS = `
  ..1....1.....1..
  ..1....1....1...
  .1......1...1...
  .1......1...1...
  ..1.....1....1..
  ..1....1.....1..
  ...1...1......1.
  ...1..1.......1.`;

const IVY_LEAVES = ['43.3 3332 .221 ..1.', '.43. 4332 3221 .10.', '443 332 .1.'];

const CAVE_VINE = `
  ....21...21.....
  .33.21..321.33..
  343221...213432.
  .2211....212221.
  ..121.33.21.11..
  ...213432.21....
  ...21.221.21....
  ....21.1..21.33.
  .33.21...213432.
  3432.21..21.221.
  .221121.321..1..
  ..1..21343221...
  ....21..22121...
  ..3321...1.21...
  .34321....21....
  ..2121...21.....`;

const HANGING_ROOTS = `
  1221.1221121.121
  .21..32.21.2..2.
  .32..2..32.32.3.
  ..2.32...2..2.3.
  ..3.2....32.2...
  .3..2.....2.3...
  .3..32...3...3..
  .....3...3......
  .....3....3.....
  ....3...........`;

const COBWEB = `
  2......2.......2
  .2...11211....2.
  ..211..2..11.2..
  ..12...2....2...
  .1..2.121..2.1..
  .1...2.2.12..1..
  1...1.222.1...1.
  2222222222222222
  1...1.222.1...1.
  .1...2.2.2...1..
  .1..2.121.2..1..
  ..12...2...21...
  ..211..2..112...
  .2...11211...2..
  2......2......2.
  .......2.......0`;

const SPORE_PETAL = `
  ......44......
  ....444433....
  ...44343332...
  ..4433433322..
  .443333332221.
  .433233232221.
  .332232232211.
  .322221222111.
  ..2212112110..
  ...21111110...
  ....110010....
  .....cbbc.....
  ......ba......`;

const SPORE_LEAVES = `
  .332......332.
  34332.32.33221
  3323233233212.
  .232232232121.
  ..2221212211..
  .33211111122..
  3432210012332.
  .2221100112221
  ..32111111211.
  .33221212221..
  3321232212321.
  321221321.2321
  .2211.21..1221
  ..11.......11.`;

const CAVE_LEAVES = '37471f 475a24 5a6f2a 708834 8ba242';

const GLOW_BERRY = ramp('c9661c ee9a2c f0cb52 f0e8a0', { glow: 255 });

function caveVine(isTip: boolean, isLit: boolean): Texture {
  const vine = isTip ? ragged(tile(CAVE_VINE), 'bcccdeeddeedcbbb') : tile(CAVE_VINE);
  return paint(isLit ? strewn(vine, '.cb. cdcb ccba .ba.', 1, 4, 11, 2, 6, 11) : vine, CAVE_LEAVES, GLOW_BERRY);
}

export const CREEPERS: Recipes = {
  vine: () =>
    paint(scatter(tile(VINE_RUNNERS), IVY_LEAVES, 'medium'), ramp('566166 6f797a 8b928d a7aba0 c4c4b0', TINTED)),
  cave_vines: () => caveVine(true, false),
  cave_vines_lit: () => caveVine(true, true),
  cave_vines_plant: () => caveVine(false, false),
  cave_vines_plant_lit: () => caveVine(false, true),
  hanging_roots: () => paint(hanging(HANGING_ROOTS), '674332 835742 a17259 bd9273'),
  cobweb: () => paint(tile(COBWEB), 'b4bcc4 cfd6da e8ecec'),
  glow_lichen: () =>
    paint(
      scatter(BLANK, ['.21. 2b21 .110', '21. 1a1 .0.', '.2.. 21b1 .101 ..0.', '.21 210 10.'], 'dense'),
      '4f635f 647a72 7b9184',
      ramp('a3cdb0 cfeac6', { glow: 220 }),
    ),
  spore_blossom: sprig(SPORE_PETAL, '93386f b04985 cc5f9c e07db4 eea3cb', '6d8a2f 9cb03e d2cf66'),
  spore_blossom_base: () => paint(over(BLANK, SPORE_LEAVES, 1, 1), '435f26 57762b 6f8f33 88a83e a3bf52'),
};
