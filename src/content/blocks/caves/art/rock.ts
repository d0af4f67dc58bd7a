// Whole blocks of rock, crystal and light.
import { animated, type Texture } from '../../../../engine/blocks/texture';
import type { Recipes } from '../../../../engine/blocks/textures';
import { colorize, ramp } from '../../painting/ink';
import { emboss, framed, scatter } from '../../painting/painters';
import { grid, over, tile, type Tones } from '../../painting/tones';
import { SHARDS } from '../../ground/art/rock';
import { CLODS } from '../../ground/art/soil';
import { cells, FEW_SEEDS, lumps, MANY_SEEDS, mirrored, paint, recipesFor } from '../../materials/art/patterns';

const DRIPS = `
  3321233432123321
  3431233321234321
  3321123321133321
  2321012321023210
  2210121210122101
  1101332101211023
  2123443212332134
  3213332123443123
  3213332113332123
  2102321012332012
  2112321212321112
  1231210321210331
  2342101432102442
  2332123332213332
  1321233321212321
  1210233221101210`;

const ROOTS = ['c... b... .bc. ..a.', '..cb .b.. ba..', 'cb.. ..b. ..a.', '.c b. a.'];

/** Flat faces of crystal, each catching the light on one side. */
function crystals(): Tones {
  return cells(MANY_SEEDS, ({ right, down, margin, index }) => {
    if (margin < 0.5) return right + down > 0 ? 0 : 1;
    return (right + down < 0 ? 4 : right > down ? 3 : 2) + Number(index % 2 === 0 && right + down < 0 && margin > 1.5);
  });
}

const AMETHYST_COLORS = '553a8e 6647a3 7a58b6 8f6bc7 ab86dc d6b0ee';

const AMETHYST = ramp(AMETHYST_COLORS, { gloss: 210 });

/** It glows as its buds do, though it lights nothing. */
const LIVING_AMETHYST = ramp(AMETHYST_COLORS, (step) => ({ gloss: 210, glow: 50 + step * 22 }));

const BUD = '..0.0.. 0.010.0 .01510. 0155510 .01510. 0.010.0 ..0.0..';

const TEARS = ['.c. cdb .b. .b. .a.', '.', 'cb b. a.', '.', 'bc .a', '.'];

const FROGLIGHTS = {
  ochre: 'd9b565 e6cb82 eedea2 f0e8bc f0eed6',
  verdant: '8fc494 aed8ac c9e6c4 dcedd6 e9f0e6',
  pearlescent: 'bf9fc4 d3b9d4 e3d2e0 ece2e9 f0edee',
};

/** A pane of light in a frame, with a ripple that spreads from its middle. */
function seaLantern(phase: number): Texture {
  const tones = grid((x, y) => {
    const [across, down] = [Math.abs(x - 7.5), Math.abs(y - 7.5)];
    const reach = Math.max(across, down);
    if (reach > 7) return Number(Math.min(across, down) < 5);
    if (reach > 5) return reach > 6 ? 2 : 1 + 2 * Number(Math.min(across, down) < 4);
    return Math.floor((across + down) / 2 + 4 - phase) % 4 === 0 ? 4 : reach > 4 ? 3 : 5;
  });
  return colorize(
    tones,
    ramp('5c9088 7caca2 9fc4b9 bcd8cf d2e5de e6f0eb', (step) => ({ glow: 55 + step * 40 })),
  );
}

export const ROCK: Recipes = {
  dripstone_block: () => paint(tile(DRIPS), ['866c5c', 12]),
  rooted_dirt: () => paint(scatter(tile(CLODS), ROOTS, 'sparse'), ['866247', 13], ramp('9a7757 b08e6b c5a783')),
  amethyst_block: () => colorize(crystals(), AMETHYST),
  budding_amethyst: () => colorize(over(over(crystals(), BUD, 1, 1), BUD, 8, 8), LIVING_AMETHYST),
  crying_obsidian: () =>
    colorize(
      scatter(emboss(tile(SHARDS)), TEARS, 'medium'),
      ramp('15141f 19152a 1e1733 261b41 312052 432a6c', { gloss: 225 }),
      ramp('4a1a94 6a20c4 8f34e4 c274f0', (step) => ({ glow: 120 + step * 45 })),
    ),
  shroomlight: () =>
    colorize(
      lumps(MANY_SEEDS),
      ramp('cf5824 e2702e ee8c3c f0a850 f0c674 f0e2a6', (step) => ({ glow: 105 + step * 30 })),
    ),
  sea_lantern: () => animated([0, 1, 2, 3].map(seaLantern), 10, true),
  ...recipesFor(FROGLIGHTS, (hue, colors) => {
    const jelly = ramp(colors, (step) => ({ glow: 135 + step * 30 }));
    const bubbles = (): Tones => cells(FEW_SEEDS, ({ margin }) => (margin < 0.7 ? 2 : margin < 2.2 ? 3 : 4), 0.6);
    return {
      [`${hue}_froglight_side`]: () => colorize(framed(bubbles(), 1, 0), jelly),
      [`${hue}_froglight_top`]: () =>
        colorize(mirrored('01111111 12233333 12333444 13334333 13343344 13433444 13434444 13434444'), jelly),
    };
  }),
};
