import { CLEAR, sprite } from '../../painting/tones';

/** How much of a texel a pattern covers. The cloth is 16 by 32, and `x` and `y` run right and down from its middle. */
export type Pattern = (x: number, y: number) => number | boolean;

const { abs, floor, hypot } = Math;

function flipX(pattern: Pattern): Pattern {
  return (x, y) => pattern(-x, y);
}

function flipY(pattern: Pattern): Pattern {
  return (x, y) => pattern(x, -y);
}

/** A pixel map with even sides, in the middle of the cloth. */
function emblem(map: string): Pattern {
  return (x, y) => {
    const rows = sprite(map);
    return (rows[floor(y + rows.length / 2)]?.[floor(x + rows[0].length / 2)] ?? CLEAR) !== CLEAR;
  };
}

/** From the left half of a map. */
function symmetric(half: string): Pattern {
  return emblem(half.replace(/\S+/g, (row) => row + [...row].reverse().join('')));
}

const topStripe: Pattern = (_, y) => y < -5;
const leftStripe: Pattern = (x) => x < -3;
const topHalf: Pattern = (_, y) => y < 0;
const leftHalf: Pattern = (x) => x < 0;
const topLeftSquare: Pattern = (x, y) => x < -1 && y < -5;
const topLeftTriangle: Pattern = (x, y) => x + y / 2 < 0;
const fallingStripe: Pattern = (x, y) => abs(x - y / 2) < 2.5;
const topTriangle: Pattern = (x, y) => abs(x) < -y / 2 + 0.3;
const topTeeth: Pattern = (x, y) => y + 16 < 6.5 - 2 * abs(((x + 8) % (16 / 3)) - 8 / 3);
const topFade: Pattern = (_, y) => Math.min(Math.max((13 - y) / 28, 0), 1);

/** The width of the indented border, row by row from the middle. */
const INDENTS = [1, 1, 2, 3, 4, 3, 2, 1, 1, 2, 3, 4, 5, 6, 7, 8];

export const PATTERNS = new Map<string, Pattern>(
  Object.entries<Pattern>({
    base: () => true,
    stripe_top: topStripe,
    stripe_bottom: flipY(topStripe),
    stripe_left: leftStripe,
    stripe_right: flipX(leftStripe),
    stripe_center: (x) => abs(x) < 2,
    stripe_middle: (_, y) => abs(y) < 2,
    stripe_downright: fallingStripe,
    stripe_downleft: flipX(fallingStripe),
    small_stripes: (x) => abs(((x + 8) % 4) - 2) < 1,
    cross: (x, y) => abs(abs(x) - abs(y) / 2) < 1.5,
    straight_cross: (x, y) => abs(x) < 1 || abs(y) < 1,
    half_horizontal: topHalf,
    half_horizontal_bottom: flipY(topHalf),
    half_vertical: leftHalf,
    half_vertical_right: flipX(leftHalf),
    square_top_left: topLeftSquare,
    square_top_right: flipX(topLeftSquare),
    square_bottom_left: flipY(topLeftSquare),
    square_bottom_right: flipX(flipY(topLeftSquare)),
    diagonal_left: topLeftTriangle,
    diagonal_right: flipX(topLeftTriangle),
    diagonal_up_left: flipY(topLeftTriangle),
    diagonal_up_right: flipX(flipY(topLeftTriangle)),
    triangle_top: topTriangle,
    triangle_bottom: flipY(topTriangle),
    triangles_top: topTeeth,
    triangles_bottom: flipY(topTeeth),
    gradient: topFade,
    gradient_up: flipY(topFade),
    circle: (x, y) => hypot(x, y) < 4.1,
    rhombus: (x, y) => abs(x) / 5.6 + abs(y) / 10.5 < 1,
    border: (x, y) => abs(x) > 6 || abs(y) > 14,
    curly_border: (x, y) => 8 - abs(x) < INDENTS[floor(abs(y))],
    bricks: (x, y) => floor(y + 16) % 3 < 2 && floor(x + 8 + floor((y + 16) / 3) * 2) % 4 < 3,
    creeper: symmetric('0000.. 0000.. 0000.. 0000.. ....00 ....00 ..0000 ..0000 ..0000 ..0000 ..00.. ..00..'),
    skull: symmetric(
      '...000 ..0000 ..0..0 ..0..0 ..0000 ...0.0 ...... 00.... 0000.. ...000 ...000 0000.. 00.... ......',
    ),
    flower: symmetric(
      '.....00 ..00.00 .0000.0 .000... ..0..00 00..000 000.000 000.000 00..000 ..0..00 .000... .0000.0 ..00.00 .....00',
    ),
    piglin: symmetric('.00000 0..... 0..00. 0..00. 0..00. 0..00. 0..... .00000'),
    guster: symmetric(
      '...000 ...0.0 ...000 ....00 0..... .00000 ...... ..0000 ...... ...000 ...... ....00 ...... .....0',
    ),
    globe: emblem(`
      ....0000....
      ..00..0000..
      .0.....0000.
      .000....0.0.
      00000......0
      00000..00..0
      0.00..0000.0
      0..0..000000
      0..00..000.0
      .0.00..00.0.
      .0..0.....0.
      ..00....00..
      ....0000....
      ............`),
    flow: emblem(`
      ...000000...
      .000....000.
      .0........00
      00..0000...0
      0..00..00..0
      0..0....0..0
      0..0..000..0
      0..00.....00
      00..0000000.
      .00.........
      ..000.......
      ....000.....
      ......0.....
      ............`),
    mojang: emblem(`
      ........00..
      .....0..00..
      ..00000.....
      .000000000..
      00000..0000.
      0000.....000
      000.......00
      000.........
      0000........
      00000.....00
      .0000000000.
      ..00000000..`),
  }),
);
