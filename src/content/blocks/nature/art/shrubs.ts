// Azaleas, dripleaves, bamboo and chorus.
import { ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { flat, over, tile, type Tones } from '../../painting/tones';
import { BLANK, clipped, paint, ragged, shifted, sprig, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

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

const BAMBOO_LEAVES = `
  ..443......34...
  .4332.....3321..
  432.21...321.21.
  3....1..21....1.
  ...33.1.1.443...
  .44321...133321.
  4332.......1.221
  32..3.........1.
  ...432...33.....
  ..432.1.13321...
  .432......12221.
  .32..33.....1.21
  ...4432..43.....
  .43321..13321...
  332.......1221..
  2...........11..`;

const SPARSE_BAMBOO_LEAVES = `
  ..........34....
  .........3321...
  ...443..321.1...
  ..43321.1.......
  ..32..1.........
  ..2.............
  .........443....
  ........133321..
  ....33.....1.1..
  ...4321.........
  ..432..1........
  ..3.............
  ................
  ................`;

const BAMBOO_SHOOT =
  '...3.. ..33.. ..32.3 3.3232 3232.. .232.. ..c2.. ..cb.. .dcb.. .cbab. .dcba. .cdba. dcbbaa cbbaaa';

const CHORUS_PETALS = `
  122332233221
  234443344432
  244433334432
  3443b22b3432
  343bccccb332
  2332cddc2321
  2332cdcb2321
  343bccbba332
  3433b22a3321
  243332233321
  233322123221
  112211011110`;

const AZALEA = '3a4f22 4b6428 5f7a2e 748f36 8ca644';
const BARK = '47371f 5f4b28 7a6335';
const BLOOM = '9a4aa0 c06cc4 dc9ade';
const DRIP = ramp('3f5624 4e692a 5f7e2f 719234 89a943', { gloss: 90 });
const BAMBOO = '2f5217 3c661a 4b7c1c 5f9322 7cab32';
const CHORUS = '3c2340 4d2d50 5f3a60 754c75 8f688d';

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

export const SHRUBS: Recipes = {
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
  bamboo_stalk: () => {
    const canes = tile('4323 4323 4322 4323 3323 3212 cbab 1101');
    return paint(
      strewn(canes, '332 3c1 211', 13, 0, 13, 4),
      ramp('36591a 47721a 568718 669a1e 7fb030', { gloss: 110 }),
      '7f9a36 9db34c bcc96c',
    );
  },
  bamboo_large_leaves: sprig(BAMBOO_LEAVES, BAMBOO),
  bamboo_small_leaves: sprig(SPARSE_BAMBOO_LEAVES, BAMBOO),
  bamboo_singleleaf: () => paint(over(BLANK, '.443.. 43332. 3..221 .....1', 1, 1), BAMBOO),
  bamboo_stage0: sprig(BAMBOO_SHOOT, BAMBOO, '45381d 5c4b24 75612e 907b3e'),
  chorus_plant: () => paint(scatter(flat(2), ['.33. 3432 2321 .10.', '.11. 1001 .33.', '43 21'], 'dense'), CHORUS),
  chorus_flower: () =>
    paint(over(flat(1), CHORUS_PETALS, 2, 2), '543557 6c476e 876389 a385a4 c2abc2', '8a5c9c b28cc0 d6bcdc ece0e8'),
  chorus_flower_dead: () => paint(over(flat(1), CHORUS_PETALS, 2, 2), CHORUS, '35202f 472a3e 58364b 6b4659'),
};
