import { colorize, ramp, rampAround } from '../../painting/ink';
import { framed } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { at, CLEAR, flat, grid, over, tile, type Tones } from '../../painting/tones';
import { PLANK_COLORS, STRIPPED_COLORS } from './finishes';
import { collage, inColors } from './palette';
import type { Recipes } from '../../../../engine/blocks/textures';

const CHAIN_IRON = ramp('2b303c 414859 5d6578', { gloss: 130, metallic: 255 });

/** A sign's whole board inside its edges. The grain is faint, so that writing stands out. */
const SIGN_BOARD = `
  2233333344333333333443333322
  2222222222222332222222222222
  2234444433444444443344444321
  2132222333222222222223322111
  2132222222222122222222222111
  1132332222222222333222222110
  2131112111111112111111211111
  2133333233332333333233333211
  2132222222222222222222122111
  1132212222333222222222222110
  2132222222222222223322222111
  2132233322222222222222222111
  2132222222222122222223322111
  1111101111110111111101111100`;

function boardHalf(left: number): Tones {
  const half = SIGN_BOARD.trim()
    .split(/\s+/)
    .map((row) => row.slice(left, left + 16));
  return over(flat(2), half.join(' '));
}

/** The bracket's top and side, with its iron straps, above the board. */
const HANGING_SIGN = `
  33cb34433333cb33
  22ba22223222ba22
  23ba22222222ba32
  22ba22122222ba22
  33cb33443333cb33
  11ba11111211ba11
  3444434444344432
  3322222322222211
  3323222322222211
  3323222222232211
  3322212222232211
  3322212222222211
  3322222232221211
  3323222232221211
  3322222222222211
  1111011111101100`;

const CHAINS: [string, number, number][] = [
  ['1.0 110 ... 221 2.1 110', 0, 0],
  ['... 221 2.1 110 ... .1.', 6, 0],
  ['.....21..... ....2110.... ...21..21... ..210..110.. .21......21. .10......10.', 0, 8],
];

const LONG_GRAIN = '3322233333222333 2222222122222222 2233222222233322 2122222332222212';
const SHELF_LIP = '4444434444443444 3233222222332221 3222221222222221 1111111111111110';
const SHELF_FRONT = `3aaaa3aaaa3aaaa1 3abbb3abbb3abbb1 ${'3abcc3abcc3abcc1 '.repeat(5)} 3bddd3bddd3bddd1`;

/** A powered shelf's recess, with a post at either end or none. */
function recess(hasLeftPost: boolean, hasRightPost: boolean): Tones {
  return grid((x, y) => {
    if (hasLeftPost && x === 0) return 3;
    if (hasRightPost && x === 15) return 1;
    if (y <= 4 || (hasLeftPost && x === 1)) return 10;
    return y === 5 ? 11 : y >= 11 ? 13 : 12;
  });
}

function shelf(draw: () => Tones): (hex: string) => Texture {
  return (hex) => {
    const shadows = rampAround(hex, 22)[0].rgb.map((level) => Math.max(level, 28).toString(16));
    return colorize(draw(), rampAround(hex, 10), rampAround(shadows.join(''), 7));
  };
}

function shelfBack(): Tones {
  const grain = tile(LONG_GRAIN);
  return framed(
    grid((x, y) => at(grain, y, x)),
    3,
    1,
  );
}

export const WOODWORK_ART: Recipes = {
  ...inColors(PLANK_COLORS, {
    '*_sign_left': (hex) => colorize(boardHalf(0), rampAround(hex, 8)),
    '*_sign_right': (hex) => colorize(boardHalf(12), rampAround(hex, 8)),
  }),
  ...inColors(STRIPPED_COLORS, {
    '*_hanging_sign_board': (hex) => colorize(tile(HANGING_SIGN), rampAround(hex, 8), CHAIN_IRON),
    '*_hanging_sign_chains': () => colorize(collage(flat(CLEAR), ...CHAINS), CHAIN_IRON),
    '*_shelf_front': shelf(() => over(tile(SHELF_LIP), SHELF_FRONT, 0, 4)),
    '*_shelf_back': shelf(shelfBack),
    '*_shelf_left': shelf(() => recess(true, false)),
    '*_shelf_center': shelf(() => recess(false, false)),
    '*_shelf_right': shelf(() => recess(false, true)),
    '*_shelf_unconnected': shelf(() => recess(true, true)),
  }),
  banner_pole: () => colorize(tile(LONG_GRAIN), rampAround('6f5633', 11)),
};
