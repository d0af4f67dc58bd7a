import { ramp } from '../../painting/ink';
import type { Texture } from '../../../../engine/blocks/texture';
import { over, sprite } from '../../painting/tones';
import { BLANK, clipped, type Colors, paint, shifted, sprig, stages, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const WHEAT = `
  .....d.......d..
  .d..dc...d..dc..
  dc..cb..dc..cb..
  cb..dc..cb..dcd.
  dc.dcb..dc.dcbc.
  cb.cba.dcb.cbadc
  ba.b.2.cba.b2.cb
  .2.a.2.b.2.a2.ba
  .2.2.2.a.2..2.2.
  .23..2.2.2.32.2.
  ..2.32.2.23.2.2.
  3.2.21.21.2.132.
  .21.1..11.1.11..
  ..1.1.2.1.1.1.2.
  ..111.1.111.111.
  ..010.0.010.010.`;

const YOUNG_WHEAT = `
  .....3.......3..
  .3...3...3...3..
  .3..32...3..32..
  .23.2...32..2.3.
  ..2.2.3.2..32.3.
  3.2.232.23.2.32.
  2.2.22...2.2.2..
  .22..2.3.2.222..
  ..2..2.2.22.2..3
  ..2.32.2..2.2.2.
  3.1.21.21.2.121.
  .21.1..11.1.11..
  ..1.1.2.1.1.1.2.
  ..111.1.111.111.
  ..010.0.010.010.
  ..010.0.010.010.`;

const WHEAT_HEIGHTS = [3, 5, 7, 9, 12, 14, 15, 16];
const GREEN_WHEAT = '1d591c 226e1e 2b8322 439a2c';

function wheat(stage: number): Texture {
  const drop = 16 - WHEAT_HEIGHTS[stage];
  const tones = clipped(shifted(over(BLANK, stage < 5 ? YOUNG_WHEAT : WHEAT), 0, drop), 0, drop, 16, 16);
  if (stage < 6) return paint(tones, GREEN_WHEAT, '4a8424 62992b 80ab36 a0bd4a');
  if (stage === 6) return paint(tones, '4c6a20 667f24 80922b 9aa338', '84792a a08f30 b8a63c cdbd52');
  return paint(tones, '6e682c 878035 a19640 b9ac52', '8f6f30 b28f3c d0b052 e6cf78');
}

const PLANT_COLUMNS = [2, 8, 13];

/** A row of like plants for each stage. */
function bed(name: string, plants: string[], ...colors: Colors[]): Recipes {
  return stages(name, plants.length, (stage) => {
    const plant = sprite(plants[stage]);
    const places = PLANT_COLUMNS.flatMap((middle, place) => [
      middle - (plant[0].length >> 1),
      16 - plant.length + (place & 1),
    ]);
    // Every other plant stands a texel lower, and what that wraps round to the top is cut off.
    return paint(clipped(strewn(BLANK, plants[stage], ...places), 0, 1, 16, 16), ...colors);
  });
}

const CARROTS = [
  '3.3 .2. .1.',
  '..3.. 3.2.3 .221. ..1.. ..0..',
  '..3.. 3.23. 232.3 .2.22 3221. .121. ..1.. ..0..',
  '..3.. .323. 3.2.3 23232 .2.2. 32123 .212. ..1.. .dcb. .cbb. .cba.',
];
const POTATOES = [
  '33. .22 .1.',
  '.33.. .2233 3.12. 221.. ..0..',
  '..33. .3321 33.1. 22133 ..121 331.. 221.. ..0..',
  '..33. .3321 33211 22.33 .1321 331.. 22133 ..121 ..1.. dc0dc cb.ba',
];
const BEETROOTS = [
  '3.3 .2. .a.',
  '3...3 22.32 .2a2. ..a.. ..a..',
  '.33.. 33233 2b232 .2b2. 3.b.3 2a.a2 ..a.. .bba.',
  '.33.. 33233 2b232 .2b21 32b.3 2a.a2 .dcb. dccba cbbaa .baa.',
];
const WARTS = [
  '.32. 3221 .10. .1.. .0..',
  '.332. 33221 22110 .100. ..1.. 321.. 211.. ..1.. ..0..',
  '.332. 34321 33221 22110 .100. ..132 ..121 321.. 211.. ..132 ..110 .11.. .100.',
];

const STEM = `
  ...33.
  ..3..3
  ..2...
  ..32..
  33.2..
  2232..
  ...2..
  ..32.3
  ..2332
  ..21..
  3.21..
  2221..
  ..21..
  ..11..
  ..10..
  ..10..`;

const BENT_STEM = '..3332... .32..221. 32.3...21 2..23..21 1......21 .....3321 ......221 .......21 .......11 .......10';

/** It takes only part of its tint, whose pure green no plant has. */
const STEM_INKS = ramp('5f6a50 7a8563 96a078 b2ba90', { tint: 190 });

/** The pod's end is at the top left, its side at the right, and its stalk above that. */
function cocoa(stage: number): Texture {
  const sides = [
    '3432 3321 3321 2210 1100',
    '233221 343321 342321 332320 332310 221210 111100',
    '12322210 23433221 34324321 34323321 33323220 33213210 23213210 12112110 01101100',
  ];
  const ends = [
    '3332 3211 3101 2110',
    '233322 343231 332121 321021 232211 221110',
    '12333221 23423321 34323231 32211221 33210121 23322211 22321210 11211100',
  ];
  const pod = over(over(BLANK, ends[stage]), sides[stage], [11, 9, 8][stage], 4);
  const rinds = [
    '566126 6c782f 858d3c 9ca34c b6b966',
    '5f4622 7a5a2b 946f36 ab8744 c2a25a',
    '5e3219 7d4520 9a5a28 b57234 cd8f48',
  ];
  return paint(over(pod, '..cb .cb. cb.. b...', 12, 0), rinds[stage], '4a4620 5f5c28 7a7834');
}

const bentStem = (): Texture => paint(over(BLANK, BENT_STEM, 0, 6), STEM_INKS);

export const CROPS: Recipes = {
  ...stages('wheat', 8, wheat),
  ...bed('carrots', CARROTS, '23501f 2d6925 3b822c 58a03a', 'a84e18 cf6c1c e88c26 f0ac44'),
  ...bed('potatoes', POTATOES, '2a5822 377028 478a30 64a640', '8a6630 ab843f c9a354 dec172'),
  ...bed('beetroots', BEETROOTS, '2a5822 377028 44882c 62a53a', '5c1826 7d1f30 a02c3c c04a52'),
  ...bed('nether_wart', WARTS, '421418 5e151a 7d1a1d a02726 c4483c'),
  ...stages('cocoa', 3, cocoa),
  pumpkin_stem: sprig(STEM, STEM_INKS),
  melon_stem: sprig(STEM, STEM_INKS),
  attached_pumpkin_stem: bentStem,
  attached_melon_stem: bentStem,
};
