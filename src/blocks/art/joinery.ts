import { colorize, METAL, ramp, type Recipes } from './ink';
import { CLEAR, grid, over, tile, type Tones } from './tones';
import { OAK_TIMBER, TIMBERS } from './wood';

const WROUGHT_IRON = ramp('34363b 4d5057 6c7078 92969d', METAL);
const BRASS = ramp('6f5424 94722f b8923f d6b662', METAL);

/** The body of a door is upright boards. */
const BOARDS = tile(`
  3321332133213321
  3321432133213331
  3221332143213321
  3321332133213221
  4321322133213321
  3321332132214321
  3331332133213321
  3321332133313321`);

/** Stiles down both sides, and a rail across the end of the door at each row of `rails`. */
function framedBoards(...rails: number[]): Tones {
  return grid((x, y) => {
    if (x === 0 || x === 15) return x === 0 ? 2 : 0;
    if (rails.includes(y)) return 4;
    if (rails.includes(y - 1)) return y === 15 ? 0 : 3;
    if (x === 1 || x === 14) return x === 1 ? 4 : 3;
    return x === 2 || rails.includes(y - 2) ? 1 : BOARDS[y * 16 + x];
  });
}

/** In an opening's map, this tone is cut right through. */
const HOLE = 9;

/** Each wood has its own opening, ten texels square, in its doors and its trapdoors. */
const OPENINGS: Record<string, string> = {
  oak: `
    ..000000..
    .09944994.
    0999449994
    0999449994
    0444444444
    0999339994
    0999339994
    0999339994
    0999339994
    .444444444`,
  birch: `
    0000000000
    0994994994
    0994994994
    0994994994
    0333333334
    0994994994
    0994994994
    0994994994
    0994994994
    0444444444`,
  spruce: `
    ..........
    ....00....
    ...0994...
    ..099994..
    .09999994.
    ..099994..
    ...0994...
    ....44....
    ..........
    ..........`,
  dark_oak: `
    ..........
    .aaaaaaab.
    .a9b9b9bc.
    .a9b9b9bc.
    .abcbcbcc.
    .a9b9b9bc.
    .a9b9b9bc.
    .bccccccc.
    ..........
    ..........`,
  cherry: `
    ...0000...
    ..099994..
    .04999944.
    0994994994
    0999449994
    0999449994
    0994994994
    .04999944.
    ..099994..
    ...4444...`,
};

const BRACE = `
  ..........44
  ........4433
  ......443300
  ....443300..
  ..443300....
  443300......
  3300........
  00..........`;

const HINGE = 'cdc bba';
const HANDLE = 'cd bc ab';

function pierced(tones: Tones, opening: string, top: number): Tones {
  return over(tones, opening, 3, top).map((tone) => (tone === HOLE ? CLEAR : tone));
}

function woodenRecipes([wood, opening]: [string, string]): Recipes {
  const paint = (tones: Tones): ReturnType<typeof colorize> =>
    colorize(tones, TIMBERS[wood], wood === 'dark_oak' || wood === 'cherry' ? BRASS : WROUGHT_IRON);
  return {
    [`${wood}_door_top`]: () => paint(over(over(pierced(framedBoards(0), opening, 3), HINGE, 0, 3), HANDLE, 13, 13)),
    [`${wood}_door_bottom`]: () => paint(over(over(framedBoards(1, 14), BRACE, 2, 5), HINGE, 0, 11)),
    [`${wood}_trapdoor`]: () => paint(over(over(pierced(framedBoards(0, 14), opening, 3), HINGE, 2), HINGE, 11)),
  };
}

const LADDER = `
  ..31........31..
  .44444344443443.
  .22b22122222b21.
  ..20........20..
  ..31........41..
  .44344444344443.
  .12b22221222b21.
  ..20........20..`;

/** A bar stands on the middle, where the arms of a corner meet, and half of one on each edge. */
const BARS = grid((x, y) => {
  const isLitSide = x % 4 === 3;
  const isBar = isLitSide || x % 4 === 0;
  if (y === 2 || y === 12) return isBar ? 4 : 3;
  if (y === 3 || y === 13) return isBar ? 1 : 0;
  if (!isBar) return CLEAR;
  return (isLitSide ? 3 : 1) - Number(y === 4 || y === 14);
});

export const JOINERY: Recipes = {
  ...Object.fromEntries(Object.entries(OPENINGS).flatMap((entry) => Object.entries(woodenRecipes(entry)))),
  ladder: () => colorize(tile(LADDER), OAK_TIMBER, WROUGHT_IRON),
  iron_bars: () => colorize(BARS, ramp('45484e 5c6067 777b83 969aa1 b9bcc1', { gloss: 150 })),
};
