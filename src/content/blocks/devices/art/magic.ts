import { colorize, type Ramp, ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { flat, grid, over, type Tones } from '../../painting/tones';
import { layered, mirrored, quartered, rings } from './drawing';
import { FIRE } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const PORTAL_COLORS = '40149c 5218b8 6a22d0 8a3ce0 b474ec';
const SWIRL_FRAMES = 8;

const OBSIDIAN = ramp('17141f 1f182c 2a1e3e 3a2c54 504668', { gloss: 200 });
const TEARS = ramp('5a1ca8 8a34dc', { glow: 160 });
const LODESTONE = ramp('4c4e55 626469 77787b 8c8d90 a4a6a8 bfc1c2', { gloss: 70 });

const ANCHOR_SIDE = `
  44444444
  3b33a333
  2a222222
  1111.333
  ....3000
  ...30000
  ...30000
  ...30000
  ...30000
  ....3000
  .....222
  33333333
  1111a111
  ........
  ........
  00000000`;

/** The quarters of the dial light up clockwise. */
const CHARGES: [map: string, left: number, top: number][] = [
  ['.CC CDD DDE', 5, 4],
  ['CC. DDC EDC', 8, 4],
  ['EDC DCB CB.', 8, 7],
  ['CDE BCD .BC', 5, 7],
];

const LODESTONE_SIDE = `
  55555555
  43333333
  31111111
  31233320
  31332204
  31322043
  31220432
  31204325
  31204321
  31220432
  31322043
  31332204
  31233320
  34444444
  32222222
  00000000`;

/** Spirals that wind inward, one in the middle and one shared by the corners, so that it tiles. */
function swirl(frame: number): Tones {
  return grid((x, y) => {
    const isMiddle = Math.abs(x - 7.5) + Math.abs(y - 7.5) <= 8;
    const [across, down] = [x, y].map((at) => (isMiddle ? at : (at + 8) & 15) - 7.5);
    const wave = Math.sin(
      Math.hypot(across, down) * 1.3 + Math.atan2(down, across) + (frame / SWIRL_FRAMES) * 2 * Math.PI,
    );
    return Math.floor(((wave + 1) / 2) ** 1.6 * 4.2);
  });
}

function swirling(frame: (swirl: Tones) => Tones, ...ramps: Ramp[]): Texture {
  const pictures = Array.from({ length: SWIRL_FRAMES }, (_, index) => colorize(frame(swirl(index)), ...ramps));
  return animated(pictures, 4, true);
}

function weepingObsidian(): Tones {
  return scatter(flat(1), ['.22 233 .20', 'a b a', '32. 200', '.a ab'], 'medium');
}

function anchorSide(charges: number): Texture {
  const dial = layered(weepingObsidian(), mirrored(ANCHOR_SIDE));
  return colorize(
    CHARGES.slice(0, charges).reduce((tones, quarter) => over(tones, ...quarter), dial),
    OBSIDIAN,
    TEARS,
    FIRE,
  );
}

export const MAGIC: Recipes = {
  nether_portal: () =>
    swirling(
      (tones) => tones,
      ramp(PORTAL_COLORS, (step) => ({ alpha: 180 + step * 10, glow: 150 + step * 25 })),
    ),
  beacon: () =>
    colorize(
      quartered('33333333 30000000 30011111 30111122 30112223 30122334 30122344 30123444'),
      ramp('3cb8bc 58d0cc 84e4dc b8f0e8 e8f0f0', (step) => ({ glow: 175 + step * 20 })),
    ),
  respawn_anchor_top: () =>
    swirling((tones) => layered(tones, rings('ec......', 'bd......')), ramp(PORTAL_COLORS, { glow: 220 }), OBSIDIAN),
  respawn_anchor_top_off: () =>
    colorize(
      layered(rings('42000000', '13100000'), quartered('ba..a... a....... ........ ........ a.......')),
      OBSIDIAN,
      TEARS,
    ),
  respawn_anchor_bottom: () => colorize(weepingObsidian(), OBSIDIAN, TEARS),
  ...Object.fromEntries([0, 1, 2, 3, 4].map((charges) => [`respawn_anchor_side${charges}`, () => anchorSide(charges)])),
  lodestone_side: () => colorize(mirrored(LODESTONE_SIDE), LODESTONE),
  lodestone_top: () => colorize(rings('54133423', '13533243'), LODESTONE),
};
