import type { Texture } from '../../../../engine/blocks/texture';
import { paintTexture, type Recipes } from '../../../../engine/blocks/textures';
import { ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { flat, over, sprite, tile, type Tones } from '../../painting/tones';
import { BLANK, clipped, type Colors, paint, shifted, stages, strewn } from '../../nature/art/drawing';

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
export function bed(name: string, plants: string[], ...colors: Colors[]): Recipes {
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

const FURROWS = `
  3443334433343443
  2332223322233322
  1221122112112211
  0100011000010010
  4334433344433343
  3223332233222332
  2112211221122121
  0011000100110000
  3344333443334434
  2233222332233223
  1122112122112212
  1000010001000110
  4433443334433433
  3322332223322322
  2211211122121122
  0010001100001000`;

const PATH_EDGE = '2332233322333223 3323332233233332 2222122222212222 1201211021102110 .0..00..0...0...';

const PATH = '75602f 856e38 947b42 a2894d b09859';

const tilled = (): Tones => scatter(tile(FURROWS), ['43 21', '.3 32 10', '1 0', '33. 221'], 'medium');

/** Draws over a texture of the catalogue's, so that the two match side by side. */
export function upon(name: string, top: Texture): Texture {
  const base = paintTexture(name) ?? top;
  const merged = (part: 'color' | 'surface'): Uint8Array =>
    top[part].map((value, at) => (top.color[at | 3] > 0 ? value : base[part][at]));
  return { color: merged('color'), surface: merged('surface') };
}

export const FARM: Recipes = {
  ...stages('wheat', 8, wheat),
  ...bed('carrots', CARROTS, '23501f 2d6925 3b822c 58a03a', 'a84e18 cf6c1c e88c26 f0ac44'),
  ...bed('potatoes', POTATOES, '2a5822 377028 478a30 64a640', '8a6630 ab843f c9a354 dec172'),
  ...bed('beetroots', BEETROOTS, '2a5822 377028 44882c 62a53a', '5c1826 7d1f30 a02c3c c04a52'),
  farmland: () => paint(tilled(), '634530 7a573a 8f6845 9f7852 af8a60'),
  farmland_moist: () => paint(tilled(), ramp('301c15 422717 53311a 613c20 70492a', { gloss: 70 })),
  dirt_path_top: () =>
    paint(scatter(flat(2), ['.33. 3432 .211', '333. .111', '43 21', '.11. 1001 .33.'], 'dense'), PATH),
  dirt_path_side: () => upon('dirt', paint(over(BLANK, PATH_EDGE), PATH)),
};
