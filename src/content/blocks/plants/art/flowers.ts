import { colorize, ramp } from '../../painting/ink';
import type { Texture } from '../../../../engine/blocks/texture';
import { standing } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

const STEM = ramp('2f5527 3f6e2d 548836 6fa344');

const POPPY = `
  ..cdd.c...
  .cddccdb..
  .cdcABcb..
  .bccAAba..
  ..bbcba...
  ...aaa..dc
  ....2...ba
  ....2...2.
  .3..21.2..
  .23..1.1..
  ..22.11.3.
  ...111.22.
  ....1011..`;

const DANDELION = `
  ...cdc...
  ..cdddc..
  ..dcdcb..
  ..bcbba..
  ...aba...
  ....2....
  3...2...3
  23..2..32
  .232132.1
  ..11011..`;

const CORNFLOWER = `
  ..d.d.c..
  ...dcc...
  .ddcAcbb.
  ..cABAb..
  .cb.b.ba.
  ...a1a...
  ....2....
  ....2..3.
  .3..2.32.
  ..2.212..
  ..221....
  ...11....
  ....0....`;

const OXEYE_DAISY = `
  ...d.d...
  .d.ddd.c.
  ..dCCBc..
  dddCBAccb
  ..cBAAb..
  .c.cbb.a.
  ...b2a...
  ....2....
  ....2.33.
  .33.212..
  ..221....
  ...11....
  ....0....`;

const BLUE_ORCHID = `
  .......d.d.
  ......dcdc.
  .d.d...Ab..
  dcdc..2ba..
  .cAb.2.....
  .bba22.dc..
  ....2.dAcb.
  ....21.ba..
  3...21.....
  23..1...33.
  .23.1.322..
  ..221121...
  ...1011....`;

const ALLIUM = `
  ...cdc...
  ..dcddc..
  .cddcdcb.
  .dcdcbcb.
  .cbcbcba.
  ..babba..
  ...aaa...
  ....2....
  ....2....
  ....2....
  .3..2..3.
  .2..1.32.
  ..2.1.2..
  ..21112..
  ...101...`;

const LILY_OF_THE_VALLEY = `
  ....332.....
  ...2...2....
  ..2....dc...
  ..2.2..cb...
  ..22.dc.....
  ..2..cb...3.
  dc2......32.
  cb1.3...322.
  ..1.32..221.
  ..1.22.321..
  ..1121.21...
  ...11011....`;

const BROWN_MUSHROOM = `
  ...3332...
  .33333221.
  3323222211
  .11000100.
  ....cb....
  ....cb....
  ...cbba...`;

const RED_MUSHROOM = `
  ..3332..
  .3d3221.
  33322d11
  2d222110
  11100c00
  ...ba...
  ...cb...
  ..cbba..`;

const LILY_PAD = `
  ................
  .....333333.....
  ...3332232233...
  ..332222322221..
  ..323222322321..
  .32223223232221.
  .32222323322221.
  .32222233222331.
  .33333333333221.
  .32222330222221.
  .2222322.022221.
  ..223222..0221..
  ..122221...010..
  ...11221........
  .....1100.......
  ................`;

const MUSHROOM_STALK = ramp('a3937c c2b398 d9cdb4 e8e0cf');

function flower(map: string, ...colors: string[]): () => Texture {
  return () => colorize(standing(map), STEM, ...colors.map((list) => ramp(list)));
}

export const FLOWERS: Recipes = {
  poppy: flower(POPPY, '821f24 ab2826 cf3a2b e6603f', '2b1d22 4a3530'),
  dandelion: flower(DANDELION, 'c4861e dca524 ecc531 f0de62'),
  cornflower: flower(CORNFLOWER, '33439a 415ebd 587fd8 82a6e8', '3a2f7d 7460b8'),
  oxeye_daisy: flower(OXEYE_DAISY, 'b3b9c6 ccd1d8 e2e4e4 f0f0ec', 'c48a22 e2b22e f0d455'),
  blue_orchid: flower(BLUE_ORCHID, '2470ab 2f93cb 4db5e2 8ad6ee', 'e6e4c4'),
  allium: flower(ALLIUM, '713f9c 9457bd b47ad6 d4a6e8'),
  lily_of_the_valley: flower(LILY_OF_THE_VALLEY, 'aab4b8 c5cdcc e0e4de f0f0ea'),
  brown_mushroom: () => colorize(standing(BROWN_MUSHROOM), ramp('5c4130 7a583e 97724f b38e66'), MUSHROOM_STALK),
  red_mushroom: () => colorize(standing(RED_MUSHROOM), ramp('7a2024 a12a27 c23a2d d9583e'), MUSHROOM_STALK),
  lily_pad: () => colorize(standing(LILY_PAD), ramp('26522b 306631 3f7d38 579545', { gloss: 90 })),
};
