// Cast iron, and the tools that cut and grind.
import { colorize, ramp } from '../../painting/ink';
import { framed, scatter } from '../../painting/painters';
import { animated } from '../../../../engine/blocks/texture';
import { CLEAR, flat, grid, over, tile, type Tones } from '../../painting/tones';
import { alone, drawn, layered, mirrored, quartered, rings } from './drawing';
import { DARK_WOOD, IRON, STEEL, STONE } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const GRIT = ramp('6c6d70 7e7e7f 8d8d8b 9b9a96 aaa8a2');

const CAULDRON_SIDE = `
  5555555555555554
  4444444444444443
  1111111111111111
  3233333333333221
  3344433333333221
  3454333333332221
  3443333333332221
  4444444444444443
  2512225122251221
  1111111111111110
  3334333333322221
  2333333332222211
  2221111111111110
  3431........3321
  3321........2321
  2210........1110`;

const HOPPER_SIDE = `
  55555555
  43333333
  35133333
  33333333
  22222222
  11111111
  00000000
  22223333
  22223433
  22222333
  22222222
  11111111
  11111122
  11111133
  11111123
  00000011`;

const ANVIL_FACE = `
  5555555554
  5444444431
  5444334431
  5444444331
  5434444431
  5444444431
  5444454431
  5444544431
  5445444331
  5444444431
  5433444431
  5444444431
  5444411431
  5444410431
  5333333331
  4111111110`;

const CHIP = '01... .10.. ..05. .015. .15..';
const CRACK = '.....10 ....105 .10105. 105.05. .5..10. ....051 ...105. ...05..';

const WHEEL_SIDE = `
  344444444443
  443332233321
  433222222321
  432234432221
  432343332221
  422431132121
  422431142121
  432333421221
  432222212221
  433221122211
  432222222111
  311111111110`;

const WHEEL_RIM = `
  34332321
  34232321
  33232221
  34332311
  24322321
  34323321
  34323221
  33332221
  34232321
  24232311
  34332321
  33322221`;

const PIVOT = '4444434343 4333323232 43cb323232 43ba313131 4333212121 3221111010';

const SAW_BENCH = `
  ed555555
  dc444444
  dc222222
  dceeeded
  dcbcbbcb
  dc111111
  dc233323
  dc222222
  cb000000`;

const HEAVY_CORE = `
  5555555433333332
  5444443232222221
  5432234232111121
  5424432232122321
  5424322232122321
  5433224232133321
  5344442232222221
  4222222121111110
  55555554........
  54444432........
  50043002........
  51043012........
  54444332........
  54100132........
  53333322........
  42222221........`;

const BREWING_STAND = `
  ................
  ...22......22...
  ..2..1.cb.2..1..
  ..2...1ba2...1..
  ..1....cb....1..
  ..1....db....0..
  .DDD...cb...101.
  ..D....ba.......
  .D.D...cb.......
  D...D..db.......
  DCBBD..cb.......
  DBBAD..ba.......
  DBAAD..cb.......
  .DDD...cb.......
  .......ba.......
  .......aa.......`;

function hammered(): Tones {
  return scatter(flat(3), ['.44. 4332 .22.', '22. .22', '444 .32'], 'medium');
}

function anvilTop(...damage: [map: string, left: number, top: number][]): Recipes[string] {
  return () =>
    colorize(
      damage.reduce((face, mark) => over(face, ...mark), alone(ANVIL_FACE, 3)),
      IRON,
    );
}

/** The top half of a toothed disc, turned by a third of a tooth a frame. */
function saw(frame: number): Tones {
  return grid((x, y) => {
    const radius = Math.hypot(x - 7.5, y - 15.5);
    const tooth = ((Math.atan2(15.5 - y, x - 7.5) * 6) / Math.PI + frame / 3) % 1;
    if (radius > 5.6 + tooth * 1.7) return CLEAR;
    if (radius < 2.4) return radius < 1.2 ? 0 : 1;
    return radius > 4.8 || tooth > 0.6 ? 3 : 2;
  });
}

const hollow: Recipes[string] = () => colorize(rings('22111100', '22211110'), IRON);
const rim: Recipes[string] = () => colorize(rings('43......', '35......'), IRON);

export const IRONWORK: Recipes = {
  cauldron_side: drawn(CAULDRON_SIDE, IRON),
  cauldron_top: rim,
  cauldron_inner: hollow,
  cauldron_bottom: () => colorize(quartered('2111.... 1000.... 10...... 10......'), IRON),
  hopper_outside: () => colorize(mirrored(HOPPER_SIDE), IRON),
  hopper_top: rim,
  hopper_inside: hollow,
  anvil: () => colorize(over(hammered(), '4444444444444444'), IRON),
  anvil_top: anvilTop(),
  chipped_anvil_top: anvilTop([CHIP, 4, 3]),
  damaged_anvil_top: anvilTop([CHIP, 4, 1], [CRACK, 5, 7]),
  grindstone_side: () => colorize(alone(WHEEL_SIDE), GRIT),
  grindstone_round: () => colorize(alone(WHEEL_RIM), GRIT),
  grindstone_pivot: () => colorize(alone(PIVOT), DARK_WOOD, STEEL),
  stonecutter_side: () => colorize(mirrored(SAW_BENCH, 7), STONE, ramp('33241a 46311f 5a4027 6f5132 84633d')),
  stonecutter_top: () =>
    colorize(
      layered(
        framed(hammered(), 5, 2),
        quartered('ee...... ed...... ........ ........ ........ ........ .4444444 .1000000'),
      ),
      STONE,
      DARK_WOOD,
    ),
  stonecutter_bottom: () => colorize(framed(hammered(), 4, 1), STONE),
  stonecutter_saw: () =>
    animated(
      [0, 1, 2].map((frame) => colorize(saw(frame), ramp('6d727b a4a8ae cfd1d3 e8e9e8', { gloss: 190 }))),
      1,
    ),
  heavy_core: drawn(HEAVY_CORE, ramp('1f2128 30333c 42464f 52565f 636872 7e848e', { gloss: 150, metallic: 200 })),
  brewing_stand: drawn(
    BREWING_STAND,
    ramp('3a3638 544e4e 726a66'),
    ramp('a86a1c d49a2a ecc444 f0e08c', { glow: 110 }),
    ramp('962440 c43858 e87890 b8cede', { gloss: 220 }),
  ),
  brewing_stand_base: () =>
    colorize(
      [
        [9, 5],
        [1, 1],
        [1, 9],
      ].reduce(
        (base, [left, top]) => over(base, '444443 431132 410042 410142 434432 322221', left, top),
        tile('2322 2212 3222 2221'),
      ),
      ramp('4f484b 625a5b 746b6a 847b78 988f89'),
    ),
};
