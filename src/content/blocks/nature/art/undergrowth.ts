import { ramp, TINTED } from '../../painting/ink';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { at, CLEAR, grid, standing, tile, type Tones } from '../../painting/tones';
import { BLANK, clipped, paint, sprig, stages, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const BUSH = `
  ......43........
  ..43.4332..43...
  .4332.321.4332..
  ..321.21.43321..
  43.2143214.21.43
  33243332133.4332
  .21332212321321.
  .432211432112143
  4332143321143321
  .21133211032211.
  ..1021101.2110..
  ....1.00100.....`;

const SHORT_DRY_GRASS = `
  .....3......
  .3...3...3..
  ..3..2..3...
  ..2..2.32..3
  3.32.2.2..2.
  .2.2121..21.
  ..21.11.21..
  ...110111...`;

const TALL_DRY_GRASS = `
  ......3.......
  ..3...3....3..
  ..33..2...33..
  ...3..32..3...
  ...2..32.32...
  3..32..2.2...3
  33..2..2.2..33
  .3..2.32.2..3.
  .32.32.232.32.
  ..2..2.22..2..
  ..22.2.21.22..
  3..2.2121.2..3
  .2.11.111.1.2.
  ..2.1.11.11.1.
  ...11101011...`;

const FIREFLY_BUSH = `
  .......c........
  ...c...b....c...
  ...b..32....b...
  .c.23.21..32..c.
  .b..2.2..321..b.
  .23.3221.21..32.
  ..2.2132.2.3321.
  3.3221221.32.1..
  2321.32132211.32
  .1.3221221.13221
  .33211211.3221..
  322.1321132.11..
  .1.32110211.132.
  ..211.1101.1221.
  ....1100101.1...
  .....100010.....`;

const RED_SHRUB = `
  .......43.......
  ...43.4332......
  ..4332.21..43...
  ...21..b..4332..
  43..b.43b..21.43
  332.b4332.b..432
  .21b.321.b43.21.
  ..43b.b.b4332b..
  .4332.b43.21b43.
  ..21b.4332.b4332
  .32..b.21.ba.21.
  ..1ba.ab.ba.ba..
  ....abababaa....
  ......aaaa......`;

const BERRY_BUSH = `
  ......32........
  ..32.3321..32...
  .3321.21..3321..
  ..21..a.32.21...
  32.a32a3321a..32
  321a321.21a..321
  .1.3221.a.332.1.
  ..32211aa33221..
  .3321.32a.2211.3
  32211332132a..32
  .11.a221.321a321
  .332.a1aa.1a.21.
  33221.aa.332.1..
  .211aa.aa3221...
  ......aaa.11....
  .......aa.......`;

const BERRY_SEEDLING = '....32.... .32.321... 3321.1.32. .21.a.3321 ...aa.a21. .32.aaa... 3221aa.... .11.aa....';

const CRIMSON_FUNGUS = `
  ...3332...
  ..3B3222..
  .333222B1.
  33B22B2111
  2222211A10
  .11000000.
  ....cb....
  ..3.cb....
  ..21cb....
  ....ba....
  ...cbaa...`;

const WARPED_FUNGUS = `
  ..333322..
  .3B332B21.
  3332B22111
  2B22211A10
  110.ba.000
  ....cb....
  ....cb....
  ....ba....
  ...cbaa...`;

const CRIMSON_ROOTS = `
  .......3........
  ..3....32...3...
  ..23....2..32...
  ...2...32..2....
  ..32...2...22..3
  3.2..3.21...2.32
  2.21.2..1..21.2.
  21.1.21.1.21..2.
  .1.11.1.1.1..21.
  .11.1.111.11.1..
  ..1.10.10..111..
  ..10.0.00.100...`;

const WARPED_ROOTS = `
  .....33.......
  ....3..2......
  ....2.....33..
  ....22...3..2.
  .33..2...2....
  3..2.21..21...
  ...2..1...1...
  ..21..1..21.33
  ..1..21..1..2.
  ..1..1..21.21.
  ..11.1..1..1..
  ...1.11.1.11..
  ...10.1.1.1...
  ....0.0100....`;

const NETHER_SPROUTS = '..3......3.... ..2..3...2..3. 3.2..2.3.2..2. 2.1.21.2.1.21. 1.1.1..1.0.1..';

const BLADES = ramp('5d6868 747d7b 8d948e a7aa9f c2c1ad', TINTED);
const STRAW = '8f7449 ad905c c6ab76 dcc795';
const CRIMSON = '54141f 701428 921c31 ba3238';
export const WARPED = '14584f 16736a 1a9182 2cb59a';
const SPOTS = 'c9611f ee9436';
const BERRY_LEAVES = ['1f3f2c 284f33 33643d 467c4b', '42301f'];

function berryBush(stage: number): Texture {
  if (stage === 0) return paint(standing(BERRY_SEEDLING), ...BERRY_LEAVES);
  const berry = ['.', 'B', 'CB BA'][stage - 1];
  const bush = strewn(standing(BERRY_BUSH), berry, 3, 3, 11, 2, 7, 6, 1, 9, 12, 8, 4, 12, 9, 11);
  return paint(bush, ...BERRY_LEAVES, ramp('7a1626 b3232c e2503f', { gloss: 120 }));
}

/** Each firefly wakes in turn, flares, drifts up a texel and fades. */
function fireflies(): Texture {
  const places = [
    [5, 2],
    [13, 5],
    [1, 6],
    [9, 3],
    [10, 1],
  ];
  const light = ramp('a89c4a e0d260 f0eea8', { glow: 255 });
  const frames = Array.from({ length: places.length * 2 }, (_, frame) => {
    const lit = places.reduce((tones, [x, y], fly) => {
      const age = (frame + fly * 2) % (places.length * 2);
      return age < 5 ? strewn(tones, '01210'[age], x, y - Number(age > 2)) : tones;
    }, BLANK);
    return paint(lit, light);
  });
  return animated(frames, 5);
}

const RIBBONS = '.32..21.43..32..';

/** Ribbons with a wave that runs up them, and on from the lower block into the upper. */
function seagrass(tops: number[]): Texture {
  const straight = tile(RIBBONS);
  const frame = (time: number): Tones =>
    grid((x, y) => {
      const from = x - Math.round(Math.sin(((y + time * 2) * Math.PI) / 8));
      return y >= tops[(from & 15) >> 2] + (from & 1) ? at(straight, from, y) : CLEAR;
    });
  return animated(
    Array.from({ length: 8 }, (_, time) => paint(frame(time), '1f5220 276620 327d22 44952a 62ad3a')),
    5,
  );
}

export const UNDERGROWTH: Recipes = {
  bush: sprig(BUSH, BLADES),
  red_shrub: sprig(RED_SHRUB, '541a1a 74211e 942c24 b03e2c c95a39', '3d261d 573626'),
  short_dry_grass: sprig(SHORT_DRY_GRASS, STRAW),
  tall_dry_grass: sprig(TALL_DRY_GRASS, STRAW),
  firefly_bush: sprig(FIREFLY_BUSH, '38341e 4a4724 5e5c2c 787638', '5e4526 7d5c30 9c7a42'),
  firefly_bush_emissive: fireflies,
  ...stages('sweet_berry_bush', 4, berryBush),
  crimson_fungus: sprig(CRIMSON_FUNGUS, '5a1519 7c1c1d 9e2722 bd3b2a', '5c3a2c 7d5239 9c6f4a', SPOTS),
  warped_fungus: sprig(WARPED_FUNGUS, WARPED, '54402f 735a3e 94784f', SPOTS),
  crimson_roots: sprig(CRIMSON_ROOTS, CRIMSON),
  crimson_roots_pot: () => paint(clipped(standing(CRIMSON_ROOTS), 2, 0, 13, 16), CRIMSON),
  warped_roots: sprig(WARPED_ROOTS, WARPED),
  warped_roots_pot: () => paint(clipped(standing(WARPED_ROOTS), 4, 0, 14, 16), WARPED),
  nether_sprouts: sprig(NETHER_SPROUTS, WARPED),
  tall_seagrass_bottom: () => seagrass([-1, -1, -1, -1]),
  tall_seagrass_top: () => seagrass([8, 3, 1, 6]),
};
