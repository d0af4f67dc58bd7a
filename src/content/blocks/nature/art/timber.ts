// Giant mushrooms, mangrove roots and the creaking heart.
import { ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { flat, over, tile, type Tones, TONES_PER_RAMP } from '../../painting/tones';
import { type Colors, layered, paint, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const ROOTS = `
  .321...32...321.
  .321..321....21.
  ..321.32.....321
  ...3232.....3221
  ....321....321.2
  1..32321..321..3
  21321.321321...3
  2321...3221.....
  .21.....321.....
  .321...32321..32
  ..321.321.321321
  ...32321...3221.
  ....321.....321.
  ...3221....3221.
  ..321.21..321.1.
  .321...32.21.21.`;

const ROOT_KNOTS = `
  .321...321..321.
  33322..321.33223
  221332332332212.
  1..12221221111..
  ....321.321.....
  ...321...321..33
  333321...3323322
  22232333332221.1
  11.1222122321...
  ....321.1.321...
  3..321....3321.3
  23332233333223.2
  1222112222112332
  .321..1321..1221
  .321...321..321.
  .321...321..321.`;

const HEART_SIDE = `
  2310342132103421
  3210332143213320
  3211321002213210
  2321210bb0123211
  132110bccb012321
  23210ab00ba01321
  3210bc0bb0cb0232
  3210cb0cc0bc0121
  2310bc0cb0cb0132
  13210b0bb0b01321
  23210ab00ba02320
  321110bccb013210
  3210210bb0123211
  3321321002132321
  2320332132103321
  1310232132113221`;

const HEART_END = `
  2332233223322332
  3211111111111121
  3123333233332211
  2132111111111201
  3131000aa0001211
  313100bccb001201
  21210b0000b01211
  3131ac0cc0ca1211
  3131ac0cb0ba1101
  21310b0000b01211
  313100bcbb001201
  3121000aa0001211
  2131111111111211
  3122221222212101
  2111011101110111
  1101100110011010`;

const ROOT = '2e2319 3b2e1f 4c3c26 614e31';
const MUD = ramp('332d2d 3d3635 49413d', { gloss: 50 });
const HEART_BARK = '2b2321 3f3431 524540 665851 7b6d64';
const HEARTS = {
  '': '352b29 463935 574842',
  _dormant: '5c3320 84461f a35b26',
  _awake: ramp('b04c1c e8781e f0b040', (step) => ({ glow: 135 + step * 60 })),
};

/** The heart's colour also runs in the furrows of the bark round it. */
function creakingHeart(map: string, heart: Colors): Texture {
  const veined = tile(map).map((tone, texel) =>
    tone === 1 && texel % 16 > 1 && texel % 16 < 14 ? TONES_PER_RAMP : tone,
  );
  return paint(veined, HEART_BARK, heart);
}

const mud = (): Tones => scatter(flat(11), ['cc. baa', '.c ba'], 'dense');

export const TIMBER: Recipes = {
  mangrove_roots_side: () => paint(tile(ROOTS), ROOT),
  mangrove_roots_top: () => paint(tile(ROOT_KNOTS), ROOT),
  muddy_mangrove_roots_side: () => paint(layered(mud(), tile(ROOTS)), ROOT, MUD),
  muddy_mangrove_roots_top: () => paint(layered(mud(), tile(ROOT_KNOTS)), ROOT, MUD),
  ...Object.fromEntries(
    Object.entries(HEARTS).flatMap(([suffix, heart]) => [
      [`creaking_heart${suffix}`, () => creakingHeart(HEART_SIDE, heart)],
      [`creaking_heart_top${suffix}`, () => creakingHeart(HEART_END, heart)],
    ]),
  ),
  brown_mushroom_block: () =>
    paint(
      scatter(flat(2), ['.333. 33222 .2211', '.43. 3321', '11. .10'], 'medium'),
      '82603f 8c6848 957051 9f7a59 aa8664',
    ),
  red_mushroom_block: () => {
    const cap = scatter(flat(1), ['.22. 2211', '00. .00'], 'medium');
    const spotted = strewn(cap, '.cc. cccb ccbb .ba.', 2, 2, 10, 9);
    return paint(
      over(strewn(spotted, 'cb ba', 11, 2, 3, 11), 'b', 7, 14),
      'b02527 c42c2b d03a32',
      'd4aaa0 e4d2c6 eee6dc',
    );
  },
  mushroom_stem: () =>
    paint(
      scatter(flat(2), ['3. 31 31 31 .1', '4 3 3 2', '.1 30 31 3.'], 'dense'),
      'b0a898 bfb8aa cbc5b9 d6d1c6 e2ded4',
    ),
  mushroom_block_inside: () =>
    paint(scatter(flat(2), ['1 3', '01 33', '.3 1.'], 'dense'), 'ae8c5e bd9c6b caaa78 d6b988'),
};
