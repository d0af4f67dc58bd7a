// Azaleas, dripleaves and sea pickles.
import type { Recipes } from '../../../../engine/blocks/textures';
import { colorize, ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { flat, over, type Tones } from '../../painting/tones';
import { foliage, SMALL_LEAVES, WAXY } from '../../trees/art/leaves';
import { BLANK, clipped, paint, ragged, shifted, sprig, strewn } from '../../nature/art/drawing';

const AZALEA_BRANCHES = `
  .21.121..121.12.
  1211211.12112211
  2112.1211.121121
  11.b1.11b1.1b.11
  121cb1..cb.cb121
  .11.cb..cbcb.11.
  ..1..cb.cbb..1..
  .21b..cbcb..b12.
  ..1.bb.cbb.b.1..
  ......bcbbb.....
  .......cb.......
  .......cb.......
  .......cb.......
  .......cb.......
  ......cbba......
  ......baaa......`;

const POTTED_BRANCHES =
  '.121..121. 12112b1121 .1b1cb1b1. ..cbcbcb.. ...cbbb... ....cb.... ....cb.... ....cb.... ....cb.... ....ba....';

const DRIPLEAF = `
  ..333333333322..
  .33443334334322.
  3343343343343221
  3433334343432321
  3344333433323321
  3333443432233221
  3433334423332321
  3344333433323221
  3333443432232221
  3433334423322321
  3344333433223221
  3333443422332211
  2333334423322211
  2223333322222110
  .22222211222110.
  ..11111..11100..`;

const SMALL_DRIPLEAF = '.333332. 34333221 33432321 33342221 33224221 32322311 22221120 .111110.';

const AZALEA = '3a4f22 4b6428 5f7a2e 748f36 8ca644';

const BARK = '47371f 5f4b28 7a6335';

const BLOOM = '9a4aa0 c06cc4 dc9ade';

const DRIP = ramp('3f5624 4e692a 5f7e2f 719234 89a943', { gloss: 90 });

const leafage = (): Tones => scatter(flat(1), ['443. 4332 .210', '.43. 4332 3221 .10.', '33.. 3321 .210'], 'dense');

const inBloom = (leaves: Tones): Tones => strewn(leaves, '.C. CBB .A.', 1, 1, 9, 0, 5, 5, 12, 6, 8, 9, 2, 12, 11, 13);

function azalea(name: string, crown: () => Tones): Recipes {
  const inks = [AZALEA, BARK, BLOOM];
  return {
    [`${name}_top`]: () => paint(crown(), ...inks),
    [`${name}_side`]: () => paint(ragged(crown(), 'abb98aba9bba89ba'), ...inks),
    [`potted_${name}_bush_top`]: () => paint(clipped(crown(), 4, 4, 12, 12), ...inks),
    [`potted_${name}_bush_side`]: () =>
      paint(clipped(ragged(shifted(crown(), 0, 2), '0000cddcbddc0000'), 4, 5, 12, 13), ...inks),
    [`potted_${name}_bush_plant`]: sprig(POTTED_BRANCHES, ...inks),
  };
}

const smallStem = (): Tones => strewn(BLANK, '.32. .32. .21. 32.. 32.. 21.. .32. .21.', 7, 0, 7, 8);

const CROWN = ramp('384d20 485f25 5a742c 6e8a35 88a244', WAXY);

const BLOOMS = ['.c. cdb .a.', '.', 'cb ba', '.cc. cdcb .ba.', '.', '.c. cdb .a.', '.'];

/** Its sprout, its rim and its mouth are along the top, and its sides below. */
function seaPickle(): Tones {
  const sides = strewn(BLANK, '3432 2321 3231 2321 2412 1221 1110', 0, 5, 4, 5, 8, 5, 12, 5);
  return strewn(over(sides, '44433aa3 4..2abba 3..2abba 32213aa2', 4, 1), 'c. cb .b cb ba', 1, 0, 13, 0);
}

export const PLANTS: Recipes = {
  ...azalea('azalea', leafage),
  ...azalea('flowering_azalea', () => inBloom(leafage())),
  azalea_plant: sprig(AZALEA_BRANCHES, AZALEA, BARK),
  big_dripleaf_top: sprig(DRIPLEAF, DRIP),
  big_dripleaf_tip: () =>
    paint(over(BLANK, '..333333333322.. ...2223332211... .....123210..... .......21.......'), DRIP),
  big_dripleaf_side: () => paint(over(BLANK, '..222322232221.. ...1110.1110....'), DRIP),
  big_dripleaf_stem: () =>
    paint(
      over(
        strewn(BLANK, '.321 .321 .321 321. 321. 321. .321 .210', 6, 0, 6, 8),
        '43........ .32....... ..2....... .......... .......... ........43 .......32.',
        3,
        3,
      ),
      DRIP,
    ),
  small_dripleaf_top: () => paint(over(BLANK, SMALL_DRIPLEAF), DRIP),
  small_dripleaf_side: () => paint(over(BLANK, '.232210.'), DRIP),
  small_dripleaf_stem_top: () =>
    paint(clipped(over(smallStem(), '3..... .2.... .2...3 ....2.', 5, 6), 0, 2, 16, 16), DRIP),
  small_dripleaf_stem_bottom: () => paint(over(smallStem(), '3.....3 2.....2 .2...2. .1...1.', 5, 12), DRIP),
  azalea_leaves: () => colorize(foliage(SMALL_LEAVES, 'dense'), CROWN),
  flowering_azalea_leaves: () =>
    colorize(scatter(foliage(SMALL_LEAVES, 'dense'), BLOOMS, 'sparse'), CROWN, ramp('94458f b85cba d27fd8 ecc0e4')),
  sea_pickle: () =>
    paint(seaPickle(), '3a421d 4a5322 5b6428 6f7831 8a9340', ramp('9cb864 c6e096 e4f0c8', { glow: 200 })),
};
