import { bed } from '../../village/art/farm';
import { ramp } from '../../painting/ink';
import type { Texture } from '../../../../engine/blocks/texture';
import { over } from '../../painting/tones';
import { BLANK, paint, sprig, stages } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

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
  ...bed('nether_wart', WARTS, '421418 5e151a 7d1a1d a02726 c4483c'),
  ...stages('cocoa', 3, cocoa),
  pumpkin_stem: sprig(STEM, STEM_INKS),
  melon_stem: sprig(STEM, STEM_INKS),
  attached_pumpkin_stem: bentStem,
  attached_melon_stem: bentStem,
};
