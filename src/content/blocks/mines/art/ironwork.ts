// Rails, chains and barrels.
import type { Texture } from '../../../../engine/blocks/texture';
import type { Recipes } from '../../../../engine/blocks/textures';
import { alone, drawn, layered, rings, transposed } from '../../devices/art/drawing';
import { DULL_METAL, IRON } from '../../devices/art/inks';
import { colorize, METAL, type Ramp, ramp } from '../../painting/ink';
import { CLEAR, grid, over, tile, type Tones } from '../../painting/tones';

export const SLEEPERS = ramp('4c3822 654b2d 7d5f38');

export const RAIL_STEEL = ramp('62656c 8f9297 b9bbbc', METAL);

/** A sleeper, and the gap to the next. */
const SLEEPER = `
  ................
  .22122222212221.
  .11101111011110.
  ................`;

const RAILS = '..cb........cb.. ..cb........cb.. .acba......acba. ..cb........cb..';

/** Rails round the south-east corner, on sleepers that fan out from it. */
function bend(): Tones {
  return grid((x, y) => {
    const [across, down] = [15.5 - x, 15.5 - y];
    const radius = Math.hypot(across, down);
    for (const rail of [2, 12]) if (radius >= rail && radius < rail + 2) return radius < rail + 1 ? 11 : 12;
    const offsets = [0.16, 0.57, 1, 1.41].map((angle) => down * Math.cos(angle) - across * Math.sin(angle));
    const offset = offsets.find((distance) => Math.abs(distance) < 0.95);
    if (offset === undefined || radius > 15.4 || radius < 4) return CLEAR;
    return offset > 0 ? 2 : 1;
  });
}

export function track(...fittings: string[]): Tones {
  return [...fittings, RAILS].map(tile).reduce(layered, tile(SLEEPER));
}

/** Two planes cross, and each has every other link. */
const CHAIN_LINKS = `
  2.1...
  110232
  ...2.1
  ...2.1
  ...2.1
  232110
  2.1...
  2.1...`;

export const BLUED_IRON = ramp('22252e 313644 454c5c 626b7e', DULL_METAL);

export function chain(metal: Ramp): Texture {
  return colorize(over(alone(CHAIN_LINKS), CHAIN_LINKS, 0, 8), metal);
}

const STAVES = ramp('46321e 5e4428 735532 84643a 977545');

export const BARREL_HEAD = '3431 3431 3421 3331 3431 2331 3431 3420';

const BARREL_SIDE = `
  2320232123202321
  3430343134203431
  3321332033313320
  cccecccccceccccc
  bbbabbbbbbabbbbb
  1210121012101210
  3431342134313421
  3431343034213430
  3420333134303331
  3331342133313421
  3321332033213320
  cceccccccccecccc
  bbabbbbbbbbabbbb
  1210121012101210
  3321332133203321
  2210221022102210`;

function barrelEnd(inside: Tones): Tones {
  return layered(inside, rings('30......', '14......'));
}

export const IRONWORK: Recipes = {
  rail: () => colorize(track(), SLEEPERS, RAIL_STEEL),
  rail_corner: () => colorize(bend(), SLEEPERS, RAIL_STEEL),
  iron_chain: () => chain(BLUED_IRON),
  barrel_side: drawn(BARREL_SIDE, STAVES, IRON),
  barrel_bottom: () => colorize(barrelEnd(transposed(tile(BARREL_HEAD))), STAVES),
  barrel_top: () =>
    colorize(over(barrelEnd(tile(BARREL_HEAD)), 'fe ec 00', 4, 7), ramp('523a22 6c4e2e 82613a 917043 a3814f'), IRON),
  barrel_top_open: () => colorize(rings('321cbaaa', '1321cbaa'), STAVES, ramp('1f1714 2b1f17 38281b')),
};
