import { over, standing } from '../../painting/tones';
import { BLANK, GREENERY, paint, sprig, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const SHRUB_FOOT = `
  ..32.21..2.332..
  .3321.2.321221..
  .2211321.21.1.3.
  3..13321.1..3321
  3321221.321.221.
  221..1.3321.1...
  .1.332.1211.332.
  ..33211.1..33221
  ..2211.21.1.2211
  .3.1.1.1.11..1..
  3321..111.1.332.
  2211.1.11.13321.
  .1..11.1.1.211..
  ......1111.1....
  ......1010......
  ......1000......`;

const SHRUB_CROWN = `
  .......2........
  ....2..2...2....
  ....2.321..2....
  ...32.221.32....
  .3..2..1..21.3..
  332.21.1.21.3321
  221.321.321.221.
  .1.3321.2211.1..
  ..32211.1.332...
  ..221.2.1.221...`;

const LILAC_STEMS = `
  ....2...2..2....
  ....2...1..2....
  ....21..1.21....
  .....1..1.1.....
  .....1.21.1.....
  .....1.1..1.....
  ......11.1......
  ..332.11.1.332..
  .33221.111.3221.
  ..211..11.1.11..
  .....1.111......
  ...332.11..33...
  ..33211.1.3321..
  ...11..111.11...
  .......10.......
  .......10.......`;

const LILAC_SPIKE = '..d.. .ddc. .cdb. ddccb cdcba .cbba .bba. ..a..';
const ROSE = '.dc. dbcb ccba .ba.';
const PEONY = '.ddc. ddcdc dcbcb ccbba .bba.';

const SUNFLOWER_STALK = `
  ....21....
  ....21.33.
  ....213321
  ....21221.
  ....211...
  .33.21....
  343221....
  .22121....
  ...121....
  ....21.33.
  ....213432
  .3..21221.
  332.211...
  .22121....
  ....10....
  ....10....`;

const SUNFLOWER_NECK = '....32.... ....21.... ....21.... .33.21.... 343221.... .22121.... ...121.... ....21....';

const SUNFLOWER_FACE = `
  ...3.33.2...
  ..33333322..
  .3332222221.
  3332ccbb2211
  .32cdcbba21.
  332ccbcba111
  332bbcbaa110
  .22bbbaaa11.
  2221aaaa1100
  .2211111100.
  ..21111100..
  ...1.10.0...`;

const PITCHER = `
  ...CCB......
  ..CCBBA.....
  ..CB..BA....
  ..B.dddc....
  ...daaabc...
  ...cdddcb...
  ....dccb....
  ....cccb....
  ...dccbba...
  ..ddcccbba..
  ..dcCcbBba..
  ..cCBCBBAa..
  ...CBBBAA...
  ....BBAA....
  .....21.....`;

const YOUNG_PITCHER =
  '..CCB... .CCBBA.. .CB.BA.. ..CCB... ..CBBA.. .CCBBA.. .CBBBAA. .CBBAAA. ..BBAA.. ...21... ...21...';

const PITCHER_LEAVES = `
  .......21.......
  .33....21....33.
  3332...21...3332
  2.232..21..322.1
  ...222.21.221...
  .33.2212122..33.
  3322.112111.3221
  2.1221.11.2211.1
  ....11111111....
  ......1101......
  .......10.......`;

const PITCHER_SHOOTS = [
  '....3..... ...33...3. ...32..32. 3..32.321. 32.21.21.. .222121... ..11111... ....10....',
  `.....CB..... ....CBBA.... ....BBAA.... .3...21...3. 332..21..332 2.32.21.32.1 ...2221221.. .33.1211.33. 3222.11.2221
  1..211112..1 ....1101.... .....10.....`,
];

const BULB_END = `3342443433 3443443432 4334334323 2443223442 4432102343 4432012332 2333223321 3423333232 3233233231 2322122211`;

const SHRUB = '24451f 305a26 3f722e 568c3b';
const LILAC = [GREENERY, '8d5a96 ad77b2 c99acb e2bfe0'];
const ROSES = [SHRUB, '7a1b21 a32424 c9352b e45a3f'];
const PEONIES = ['24452b 2e5933 3c703d 528a4c', 'a872b0 c592cb dcb2e0 ecd2ee'];
const SUNFLOWER_GREEN = '28581f 327022 3f892a 58a138 78b84c';
const PITCHER_INKS = ['39563a 4b6e44 628650 82a262', '4a3f8c 665cb2 8582d0 aab0e6', '3f8378 5ca493 88c4aa'];
const BULB = '5a3622 7d4f30 a37145 bd9359 d2b673';

export const TALL_FLOWERS: Recipes = {
  lilac_bottom: () => paint(strewn(standing(LILAC_STEMS), LILAC_SPIKE, 0, 0, 11, 0), ...LILAC),
  lilac_top: () => paint(strewn(standing(SHRUB_CROWN), LILAC_SPIKE, 5, 1, 1, 6, 10, 5), ...LILAC),
  rose_bush_bottom: () => paint(strewn(standing(SHRUB_FOOT), ROSE, 1, 1, 10, 3, 4, 7), ...ROSES),
  rose_bush_top: () => paint(strewn(standing(SHRUB_CROWN), ROSE, 6, 2, 1, 6, 10, 5, 6, 10), ...ROSES),
  peony_bottom: () => paint(strewn(standing(SHRUB_FOOT), PEONY, 1, 2, 9, 0), ...PEONIES),
  peony_top: () => paint(strewn(standing(SHRUB_CROWN), PEONY, 5, 3, 10, 7, 1, 8), ...PEONIES),
  sunflower_bottom: sprig(SUNFLOWER_STALK, SUNFLOWER_GREEN),
  sunflower_top: sprig(SUNFLOWER_NECK, SUNFLOWER_GREEN),
  sunflower_front: () =>
    paint(over(BLANK, SUNFLOWER_FACE, 2, 2), 'd6921f e8b026 f0cb35 f0e062', '6b3f1c 8f5a20 b57a26 d19c34'),
  sunflower_back: () => paint(over(BLANK, SUNFLOWER_FACE, 2, 2), '3a7524 4d8a2a 6f9e2f d2b832', SUNFLOWER_GREEN),
  pitcher_crop_top_stage_4: sprig(PITCHER, ...PITCHER_INKS),
  pitcher_crop_top_stage_3: sprig(YOUNG_PITCHER, ...PITCHER_INKS),
  pitcher_crop_bottom_stage_4: () => paint(over(BLANK, PITCHER_LEAVES), ...PITCHER_INKS),
  pitcher_crop_bottom_stage_3: () => paint(over(BLANK, PITCHER_LEAVES), '435a32 57713d 708a49 90a75c'),
  pitcher_crop_bottom_stage_2: sprig(PITCHER_SHOOTS[1], ...PITCHER_INKS),
  pitcher_crop_bottom_stage_1: sprig(PITCHER_SHOOTS[0], '55683a 6f8446 8d9e56 adb86c'),
  pitcher_crop_side: () =>
    paint(over(BLANK, '4434443443 3424332432 3323332331 2312321321 2211221210 1101110100', 3, 10), BULB),
  pitcher_crop_top: () => paint(over(BLANK, BULB_END, 3, 3), BULB),
  pitcher_crop_bottom: () => paint(over(BLANK, BULB_END, 3, 3), '3d2419 4b2c1d 5a3622 6b4129 7d4f30'),
};
