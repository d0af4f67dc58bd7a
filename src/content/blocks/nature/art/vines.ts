import { ramp, TINTED } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { flat, tile, type Tones } from '../../painting/tones';
import { BLANK, hanging, paint, ragged, sprig, strewn, upsideDown } from './drawing';
import { WARPED } from './undergrowth';
import type { Recipes } from '../../../../engine/blocks/textures';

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

const WEEPING_VINE = `
  .....21..21.....
  ..3..21..21.....
  ..22321...21.3..
  ...1221...2122..
  .....121.321.1..
  ......21221.....
  ...3..2211......
  ..32..321...3...
  ..21.3221..32...
  ...1221121221...
  ....21..2211....
  ....21...21.....
  .3.321...321....
  .2221....2213...
  ..1.21...21.2...
  .....21..21.1...`;

const TWISTING_VINE = `
  ......321.......
  .....321...33...
  ....321...3..2..
  ....221...2.....
  .....221.21.....
  ......3221......
  .......321......
  ........321.....
  ..33.....321....
  .3..2....221....
  ....2...321.....
  ....21.321......
  .....1221.......
  ......221.......
  .......221......
  ......321.......`;

const TWISTING_TIP = `
  ......333.......
  .....3...2......
  .....2.3.2......
  .....2..21......
  ......2.........
  ......32...33...
  .......21.3..2..
  .......3212.....
  ......3211......
  ......221.......
  .......221......
  ......321.......`;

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

const HANGING_MOSS = `
  .21.32.121.32.2.
  .32.21..21.21.3.
  .21.321.32..2.2.
  ..2.221.21.32.21
  .32..2..21.21..2
  .21..32.321.2.32
  .21..21.221.2.21
  .321.21..2.32.2.`;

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

const WEEPING = '4f1416 6b1517 8a1a19 b52d21';
const PALE_MOSS = '4f554f 5c625b 6a7068 7a8076 8d9387';
const CAVE_LEAVES = '37471f 475a24 5a6f2a 708834 8ba242';
const GLOW_BERRY = ramp('c9661c ee9a2c f0cb52 f0e8a0', { glow: 255 });

function caveVine(isTip: boolean, isLit: boolean): Texture {
  const vine = isTip ? ragged(tile(CAVE_VINE), 'bcccdeeddeedcbbb') : tile(CAVE_VINE);
  return paint(isLit ? strewn(vine, '.cb. cdcb ccba .ba.', 1, 4, 11, 2, 6, 11) : vine, CAVE_LEAVES, GLOW_BERRY);
}

const mossCushions = (): Tones => scatter(flat(1), ['.343. 34332 .2210', '.33. 3432 .210'], 'dense');

function climbingMoss(heights: string): Texture {
  return paint(upsideDown(ragged(upsideDown(mossCushions()), heights)), PALE_MOSS);
}

export const VINES: Recipes = {
  vine: () =>
    paint(scatter(tile(VINE_RUNNERS), IVY_LEAVES, 'medium'), ramp('566166 6f797a 8b928d a7aba0 c4c4b0', TINTED)),
  cave_vines: () => caveVine(true, false),
  cave_vines_lit: () => caveVine(true, true),
  cave_vines_plant: () => caveVine(false, false),
  cave_vines_plant_lit: () => caveVine(false, true),
  weeping_vines_plant: () => paint(tile(WEEPING_VINE), WEEPING),
  weeping_vines: () => paint(ragged(tile(WEEPING_VINE), '0044569a97545400'), WEEPING),
  twisting_vines_plant: sprig(TWISTING_VINE, WARPED),
  twisting_vines: sprig(TWISTING_TIP, WARPED),
  hanging_roots: () => paint(hanging(HANGING_ROOTS), '674332 835742 a17259 bd9273'),
  pale_hanging_moss: () => paint(tile(HANGING_MOSS), PALE_MOSS),
  pale_hanging_moss_tip: () => paint(ragged(tile(HANGING_MOSS), '0790bd60ea47a085'), PALE_MOSS),
  pale_moss_carpet: () => paint(mossCushions(), PALE_MOSS),
  pale_moss_carpet_side_tall: () => climbingMoss('9ced85bfea648dc7'),
  pale_moss_carpet_side_small: () => climbingMoss('2453126851247532'),
  cobweb: () => paint(tile(COBWEB), 'b4bcc4 cfd6da e8ecec'),
  glow_lichen: () =>
    paint(
      scatter(BLANK, ['.21. 2b21 .110', '21. 1a1 .0.', '.2.. 21b1 .101 ..0.', '.21 210 10.'], 'dense'),
      '4f635f 647a72 7b9184',
      ramp('a3cdb0 cfeac6', { glow: 220 }),
    ),
  resin_clump: () => {
    const drops = strewn(BLANK, '.32. 3221 2110 .10. .1..', 2, 2, 10, 8);
    return paint(strewn(drops, '32 10', 11, 3, 4, 11, 7, 6), ramp('ab4616 d2621a ea8522 f0b84e', { gloss: 190 }));
  },
  leaf_litter: () => {
    const broad = strewn(BLANK, '.443. 43321 .2210 0....', 0, 0, 9, 4, 1, 12, 8, 8);
    const narrow = strewn(broad, '4.. 332 321 .10', 5, 3, 13, 0, 4, 8, 13, 11);
    return paint(
      strewn(narrow, '343 .21', 1, 5, 9, 1, 9, 13, 0, 9),
      ramp('787472 928e88 aca89e c6c2b2 e0dac4', TINTED),
    );
  },
};
