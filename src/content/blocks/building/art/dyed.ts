import { colorize, type Ink, ramp, rampAround } from '../../painting/ink';
import { framed } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { flat, over, tile } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

/** Each dye as it shows on cloth and glass, and as it fires into clay. */
const DYE_COLORS: Record<string, [pure: string, fired: string]> = {
  white: ['dfdfdb', 'cfb39e'],
  light_gray: ['9b9b98', '94786a'],
  gray: ['53575c', '4b3b36'],
  black: ['25252a', '2e2320'],
  brown: ['72492d', '603f2e'],
  red: ['a5332e', '944632'],
  orange: ['dc7828', 'ad6033'],
  yellow: ['e2bb3a', 'c28f43'],
  lime: ['7db238', '73803f'],
  green: ['4e702c', '515c35'],
  cyan: ['26868f', '526a69'],
  light_blue: ['5aa9d4', '787e98'],
  blue: ['384a9c', '4b466a'],
  purple: ['7239a0', '734b62'],
  magenta: ['b44ea8', '995c70'],
  pink: ['e092aa', 'ae6460'],
};

const KNIT = tile(`
  3113311331133113
  4322432333224323
  2332234223322332
  1221122112210221
  3113311331133113
  3323432243233322
  2342233223322342
  1220122112211221`);

/** Thin, level layers of silt, which run on from block to block along a cliff. */
const SILT = tile(`
  2233333222223322
  3334433333333333
  2222222233332222
  2222222222222222
  1122221122222111
  2111110111111122
  2222333222222222
  3333333333222333
  2332222334433322
  2222222222222222
  2221112222222222
  1111211112221101
  2222222211111222
  2333322222233322
  2222222222222222
  2111222221112222`);

const GLINTS = `
  ...3..
  ..3...
  .3..2.
  3..2..
  ..2...`;

/** Tone 1 is the pane, 2 and 3 are glints, and 0 and 4 are the frame. */
export const PANE = framed(over(over(flat(1), GLINTS, 2, 2), '..2 .2. 2..', 11, 11), 4, 0);

/** The cut edge of a pane, which is two texels wide and may run either way. */
const PANE_EDGE = tile('2332 3443 3442 2321');
const PANE_EDGE_ALPHA = 230;

const GLASS_GLOSS = 230;
const CLEAR_GLASS_ALPHAS = [235, 20, 70, 130, 235];
const STAINED_GLASS_ALPHAS = [205, 118, 128, 145, 205];

/** Light is blended linearly, where a dark pane must stop far more of it to look as strong as a pale one. */
function stainedAlpha(step: number, { rgb }: Ink): number {
  const darkness = 1 - Math.max(...rgb) / 255;
  return Math.round(STAINED_GLASS_ALPHAS[step] + (255 - STAINED_GLASS_ALPHAS[step]) * 0.8 * darkness ** 2);
}

function paneEdge(color: string): Texture {
  return colorize(PANE_EDGE, rampAround(color, 7, { alpha: PANE_EDGE_ALPHA, gloss: GLASS_GLOSS }));
}

function dyedRecipes([dye, [pure, fired]]: [string, [string, string]]): Recipes {
  return {
    [`${dye}_wool`]: () => colorize(KNIT, rampAround(pure, 8)),
    [`${dye}_terracotta`]: () => colorize(SILT, rampAround(fired, 5.5)),
    [`${dye}_stained_glass_pane_top`]: () => paneEdge(pure),
    [`${dye}_stained_glass`]: () => {
      const [dark, , middle, light, lightest] = rampAround(pure, 16, { gloss: GLASS_GLOSS });
      const inks = [dark, middle, light, lightest, light];
      return colorize(
        PANE,
        inks.map((ink, step) => ({ ...ink, alpha: stainedAlpha(step, middle) })),
      );
    },
  };
}

export const DYED: Recipes = {
  terracotta: () => colorize(SILT, rampAround('9c6347', 5.5)),
  glass_pane_top: () => paneEdge('aecbd2'),
  glass: () =>
    colorize(
      PANE,
      ramp('93b5c0 cfe4e8 dcecee eaf0f0 d3e6e8', (step) => ({ alpha: CLEAR_GLASS_ALPHAS[step], gloss: GLASS_GLOSS })),
    ),
  ...Object.fromEntries(Object.entries(DYE_COLORS).flatMap((entry) => Object.entries(dyedRecipes(entry)))),
};
