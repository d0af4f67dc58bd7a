import { ramp } from '../../painting/ink';
import type { Texture } from '../../../../engine/blocks/texture';
import { over } from '../../painting/tones';
import { BLANK, paint, sprig, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const TULIP = `
  ..d.d.c..
  ..ddccb..
  ..dccbb..
  ..ccbba..
  ...baa...
  ....2....
  3...2....
  32..2...3
  .32.2..32
  .22.1.321
  ..221.21.
  ..12121..
  ...101...`;

const AZURE_BLUET = `
  .....c......
  ....cBb..c..
  .c...a..cBb.
  cBb..2...a..
  .a...2.c.2..
  .2.c..cBb...
  ..cBb2.a2...
  ..2a.1.21.3.
  3..21121.2..
  .221101121..`;

const WITHER_ROSE = `
  ..cdc.c..
  .cdbcdcb.
  .bcabcba.
  ..bbaba..
  ...aa1...
  .....2...
  .3..21...
  .22.1..3.
  ...11.22.
  ..2.111..
  ....1....
  ....0....`;

const GOLDEN_DANDELION = `
  ..d.d.c..
  ...ddc...
  .ddcdcbb.
  ..ccbba..
  .c.aba.a.
  ....2....
  .3..2..3.
  332.2.321
  ..22121..
  ...101...`;

const TORCHFLOWER = `
  .......d......
  .....d.dc.....
  .....cddc.c...
  ....bcdddcb...
  ....bcddcba...
  ...C.bccba.B..
  ...BC.baa.BA..
  ....BBCBBAA...
  .3....BAA...3.
  .332...2..332.
  ..2322.2.3221.
  3...2212221...
  2332..111..332
  .12221101.2210
  ....110011....`;

const TORCHFLOWER_SHOOT = '.3....3. .32..32. ..2.321. 3.2221.3 2211112. ..1001..';
const TORCHFLOWER_BUD = `
  ......CB......
  .....CBBA.....
  .....BBAA.....
  .3....BA....3.
  .332..21..332.
  ..2322213221..
  3...221121...3
  2332.1111.3321
  .122211012210.
  ....110011....`;

const OPEN_EYEBLOSSOM = `
  ..d.dd.c..
  .ddccccbb.
  dccBCCBbba
  .cbABBAba.
  c.bbbbaa.a
  ...a21a...
  ....21....
  .3..2...3.
  .22.21.32.
  ..2211121.
  ....10....`;

const CLOSED_EYEBLOSSOM = `
  ...cb...
  ..ccba..
  .cdcbba.
  .ccbbaa.
  ..bbaa..
  ...21...
  ...21...
  3..2....
  22.21.3.
  .221.32.
  ...1121.
  ...10...`;

const CACTUS_FLOWER = `
  ......33......
  ..3..3332..2..
  ..33.3322.22..
  3.233b2cb221.2
  332233cbb21121
  .23222ba11210.
  ..2221111110..
  ...11100000...
  .....1000.....`;

const TULIP_LEAF = '35612a 447d2f 5a9a38 79b64a';
const TORCHFLOWER_INKS = ['1d4536 245a42 32734e 4a8f5c', 'c2482a e2772a eeab35 f0dc6e', '4f2a5c 713a78 965094'];
const EYEBLOSSOM_STEM = '3d3b3d 504e4e 676563 807d78';
const EYE = ramp('d9641e ee8b26 f0bd52', { glow: 255 });
const petalStem = (): Texture => paint(over(BLANK, '2 1 0', 0, 4), ramp('8e989a a6ada6 c2c4b6', { tint: 255 }));

const LARGE_BLOSSOM = '.33.. 33322 33b22 .2211 .21..';
const SMALL_BLOSSOM = '.3. 3b2 .1.';

export const FLOWERS: Recipes = {
  red_tulip: sprig(TULIP, TULIP_LEAF, '8a1f24 b42a26 d63d2c ea6444'),
  orange_tulip: sprig(TULIP, TULIP_LEAF, 'ab4c1c d06a1e e88d2a f0b24e'),
  white_tulip: sprig(TULIP, TULIP_LEAF, 'a9b4bc c7cfd2 e0e4e2 f0f0ec'),
  pink_tulip: sprig(TULIP, TULIP_LEAF, 'b9709f d492bb e8b4d6 f0d6e8'),
  azure_bluet: sprig(AZURE_BLUET, '3f6e2d 548836 6fa344 8cba58', 'aebbd6 d2dbe8 eceff0', 'dcb232 eed455'),
  wither_rose: sprig(WITHER_ROSE, '1c2016 283018 37421e 4a5528', '161416 211b1e 30272a 483a3a'),
  golden_dandelion: sprig(
    GOLDEN_DANDELION,
    '61351a 7f481e 9c6125 b97f30',
    ramp('b06e1c d49522 ecc03a f0e68c', { gloss: 170 }),
  ),
  torchflower: sprig(TORCHFLOWER, ...TORCHFLOWER_INKS),
  torchflower_crop_stage0: sprig(TORCHFLOWER_SHOOT, ...TORCHFLOWER_INKS),
  torchflower_crop_stage1: sprig(TORCHFLOWER_BUD, ...TORCHFLOWER_INKS),
  open_eyeblossom: sprig(OPEN_EYEBLOSSOM, EYEBLOSSOM_STEM, '77707e 958e9a b5afb8 d6d1d4', EYE),
  open_eyeblossom_emissive: () => paint(over(BLANK, '1221 0110', 6, 7), EYE),
  closed_eyeblossom: sprig(CLOSED_EYEBLOSSOM, EYEBLOSSOM_STEM, '574c58 6f636e 8a7d86 a79aa0'),
  cactus_flower: sprig(CACTUS_FLOWER, 'a34a68 c36179 dc8492 eeaeb2', 'cf9a3a e8c053 f0e08a'),
  pink_petals: () => {
    const large = strewn(BLANK, LARGE_BLOSSOM, 2, 9, 9, 1);
    const small = strewn(large, SMALL_BLOSSOM, 3, 0, 0, 4, 5, 5, 8, 8, 13, 9, 10, 13);
    return paint(
      strewn(small, '32 2.', 0, 0, 0, 14, 14, 6, 14, 14, 6, 14),
      'd983b4 e69cc6 eeb6d8 f0d2e6',
      'c9609a dd6fa4',
    );
  },
  wildflowers: () => {
    const yellow = strewn(strewn(BLANK, LARGE_BLOSSOM, 2, 9), SMALL_BLOSSOM, 3, 0, 5, 5, 13, 9, 10, 2, 10, 13);
    return paint(
      strewn(yellow, '.B. BbA .A.', 0, 4, 8, 8, 13, 4, 0, 13),
      'cf9f2c e2b836 eed24e f0e47e',
      'c77a24 e09a2c',
      'd6d2c2 f0eee0',
    );
  },
  pink_petals_stem: petalStem,
  wildflowers_stem: petalStem,
};
