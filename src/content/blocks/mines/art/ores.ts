import type { Recipes } from '../../../../engine/blocks/textures';
import { LEDGES, STONE } from '../../ground/art/rock';
import { colorize, METAL, type Ramp, ramp } from '../../painting/ink';
import { over, tile } from '../../painting/tones';

export const VERDIGRIS = ramp('3f8068 55a385 78c4a2');

const COPPER_BLOOMS = `
  ................
  ...dc......CB...
  ..dcbB....dcBA..
  ..cbBA0...cba0..
  ...aA0.....00...
  ....0...........
  .......ddc......
  ......Cccba..dc.
  .dc...BBba0..bA0
  .BA0...A00....0.
  ..0.............
  .....CB....dcc..
  ...dcBA0..cbbBA.
  ...cba0....aA00.
  ....00......0...`;

const LAPIS_STREAKS = `
  ................
  ..dcc......cb...
  .cbbba0...dbba..
  ..0aa0.....a00..
  ....0..dc.......
  ......cbba......
  .cb....0aab..dc.
  .ba0.....000.ba0
  ..0...........0.
  ....dccb........
  ...cbbaa0..dcb..
  ....a000..cbbba.
  ...........0aa0.
  .dc....cb...00..
  .00....00.......`;

export type Deposit = [map: string, ...ramps: Ramp[]];

export const MINED_DEPOSITS: Record<string, Deposit> = {
  copper: [COPPER_BLOOMS, ramp('8a4a30 b5643f d8834f ecab7a', METAL), VERDIGRIS],
  lapis: [LAPIS_STREAKS, ramp('1a2f7c 2146a8 3164cc 6c98e6', { gloss: 120 })],
};

export function oresInStone(deposits: Record<string, Deposit>): Recipes {
  return Object.fromEntries(
    Object.entries(deposits).map(([mineral, [map, ...ramps]]) => [
      `${mineral}_ore`,
      () => colorize(over(tile(LEDGES), map), STONE, ...ramps),
    ]),
  );
}

export const ORES = oresInStone(MINED_DEPOSITS);
