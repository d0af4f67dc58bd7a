import { colorize, ramp } from '../../painting/ink';
import { flat, over, tile } from '../../painting/tones';
import { COPPER_AGES } from '../parts';
import { copperRamp } from './finishes';
import { collage } from './palette';
import type { Recipes } from '../../../../engine/blocks/textures';

// A head's tile has its face and side above, and its back and crown below.
const SKULL = `
  3444443233444443
  4333333233333433
  3333333223333333
  3aa33aa223332333
  3ab32ba222321123
  233aa32112222332
  1424242112210242
  1a1a1a1101111a1a
  3444433233444433
  3333333234433332
  3331333234333132
  3333133234331332
  2331333233333132
  2233322133333332
  1222221123333322
  0111111022222221`;

const ZOMBIE = `
  bccbbcbabbccbccb
  bb3bb32aabbbbcbb
  3433332aabb2b333
  2113211aab223343
  3aA32Aa2ab212333
  3331132212222332
  2300a02112232222
  1222221101112211
  bccbbcbabbccbcbb
  bbcbbbbabccbbbcb
  abbb2bbacbb23bbb
  abb232babbb332ba
  2ab22ba2bcbb2bba
  22a22a21bbbbbbba
  12222211abbcbbaa
  01111110aabbbaaa`;

const PLAYER = `
  bccdccbabbccdccb
  bcbbcbbaabcbbccb
  b34b333aabbbbbb3
  3aa33aa2abbb2333
  3AB33BA2abb12343
  33321332aab12333
  23300322aa222332
  1233322101122221
  bccdccbabbccccbb
  bcbccbcabcddccbb
  bbcbbcbacdcbdccb
  abbcbbbaccdccbcb
  abbbbbaabccbccbb
  aabbabaabbccbbba
  1aaaaaa1abbbbbaa
  01111110aabbaaaa`;

const CREEPER = `
  3423c3323243c232
  2332243123321343
  3aa23aa2c2133221
  2ab32ba13324312c
  c32aa23221332233
  23aaba2133c21321
  32abba3212233212
  12a21a1121121101
  32c3324234233c23
  2332133123c42332
  43213c2232321243
  2c33232143133321
  3223412323324c12
  1332233232c23232
  2213c21123213321
  1121120112321211`;

const PIGLIN_FACE = `
  2333443332
  3334333333
  3113333113
  3BA3333AB3
  2332222332
  2322222232
  2212222122
  1111111111`;
const HIDE = '33433323 23333233 33233333 32333432 23332333 22322232 22122122 11111111';

const SCALES = '2321 1210 2123 1012';
const DRAGON_EYE = 'a.... bba.. cdcba .bbba';
const TEETH = '1B11B11B11B11BA1';

const GOLEM_FACE = '34444443 31133113 3ba33ab2 3aa22aa2 22222221';
const GOLEM_FRONTS: [string, number, number][] = [
  [GOLEM_FACE, 0, 0],
  ['34444443 32222221 32121221 32222221 11111110', 8, 0],
  ['3444444443 3222222221 3223012221 3222112221 1111111110', 0, 5],
  ['43 32 21', 10, 5],
  ['31 21 31 21', 12, 5],
  ['11111110 33333332 32144121 32141021 32222221 11111110', 0, 10],
  ['11111110 33333332 32000021 32333321 32000021 11111110', 8, 10],
];
const GOLEM_SIDES: [string, number, number][] = [
  [`44444443 42222241 ${'32222221 '.repeat(6)} 34222241 21111110`, 0, 0],
  ['4443 3221 3221 1110 3321 3221 3221 0000 4332 2111', 8, 0],
  ['443 321 321 110 321 321 321 000 432 211', 12, 0],
  ['111110 333332 322221 322221 322221 111110', 0, 10],
  ['1110 3221 3221 0000 4332', 6, 10],
  ['4443 4332 3321 2110', 10, 10],
];

const PIGLIN_RAMPS = [ramp('94523e b56c50 d08a66 e0a37a ebb98f'), ramp('6b3430 d08a80 e6a89a'), ramp('33221f e8e2cc')];
const DRAGON_RAMPS = [
  ramp('141417 1b1b20 242429 303037', { gloss: 90 }),
  ramp('5c1f86 9a35cf cc70ec ecc8f0', (step) => ({ glow: 90 + step * 50 })),
  ramp('55555c 7b7b82 9b9ba0'),
];

const DRAWINGS: Record<string, () => Parameters<typeof colorize>> = {
  skeleton_skull: () => [tile(SKULL), ramp('77756f 94928a aeaca4 c2c0b8 d5d3ca'), ramp('2f2d2e 484546')],
  wither_skeleton_skull: () => [tile(SKULL), ramp('1d1d20 27272a 323235 3e3f41 4f5051'), ramp('141416 19191b')],
  zombie_head: () => [
    tile(ZOMBIE),
    ramp('2c4526 3b5e2f 4a7338 588443 6a9650'),
    ramp('1c2a1a 31502a 3d6030'),
    ramp('141614'),
  ],
  player_head: () => [
    tile(PLAYER),
    ramp('7c4a38 96633f ac7650 bd885f cb996e'),
    ramp('2a1d15 3a281a 4a3420 5b4229'),
    ramp('e4e2de 44558f'),
  ],
  creeper_head: () => [tile(CREEPER), ramp('2a6628 3a8535 4fa346 6aba5c 8cce7c'), ramp('141a14 22361f b0cfa6')],
  piglin_head: () => [
    collage(
      tile(HIDE),
      [PIGLIN_FACE, 0, 0],
      ['cccc acca bccb bbbb', 10, 0],
      ['B B', 15, 0],
      ['3332 3221 2b21 2b11 1110', 11, 8],
    ),
    ...PIGLIN_RAMPS,
  ],
  piglin_head_top: () => [over(tile(HIDE), '3334433333 3343333433 3333233333 2333333332', 0, 4), ...PIGLIN_RAMPS],
  dragon_head_front: () => [
    collage(tile(SCALES), [DRAGON_EYE, 1, 3], ['....a ..abb abcdc abbb.', 10, 3]),
    ...DRAGON_RAMPS,
  ],
  dragon_head_side: () => [over(tile(SCALES), '...a .abb abcc ..ab', 12, 3), ...DRAGON_RAMPS],
  dragon_head_top: () => [over(tile(SCALES), 'BA AA .. .. '.repeat(4), 7, 1), ...DRAGON_RAMPS],
  dragon_snout: () => [collage(tile(SCALES), [TEETH, 0, 4], ['1B11B11B11B1', 0, 9], [TEETH, 1, 10]), ...DRAGON_RAMPS],
  dragon_snout_top: () => [
    collage(tile(SCALES), ['CCCB CBBB BBBA BAAA', 12, 0], ['AA 0A', 12, 6], ['AAAA 3332', 12, 8]),
    ...DRAGON_RAMPS,
  ],
};

const GOLEM_EYES = ramp('3a2620 d9b45a');

export const HEAD_ART: Recipes = Object.fromEntries([
  ...Object.entries(DRAWINGS).map(([name, draw]) => [name, () => colorize(...draw())]),
  ...COPPER_AGES.flatMap((age) => [
    [`${age}copper_golem_front`, () => colorize(collage(flat(2), ...GOLEM_FRONTS), copperRamp(age), GOLEM_EYES)],
    [`${age}copper_golem_sides`, () => colorize(collage(flat(2), ...GOLEM_SIDES), copperRamp(age))],
  ]),
]);
