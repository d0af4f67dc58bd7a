// Amethyst, and spikes of rock.
import type { Recipes } from '../../../../engine/blocks/textures';
import { ramp } from '../../painting/ink';
import { at, CLEAR, grid, tile, type Tones } from '../../painting/tones';
import { paint, sprig, upsideDown } from '../../nature/art/drawing';

const CLUSTER = `
  .......4........
  ......443.......
  ......4432......
  .....44332......
  .....34322...4..
  .4...34321..443.
  .443.34321.4432.
  .4432343214432..
  ..343233213321..
  ..3332332133211.
  4..33223213211.4
  432.3223212210.3
  .332221211211432
  ..2211121110321.
  ...11010100110..`;

const LARGE_BUD = `
  .....4......
  ....443.....
  ....4432....
  ....3432..4.
  4...3421.432
  443.33214321
  3432332132..
  .33223212210
  ..221211110.
  ..11010010..`;

const MEDIUM_BUD = '....4..... ...443.... ...4321..4 4..3321.32 4323321321 .32221110. ..110100..';

const SMALL_BUD = '....4..... ...432.... 3..321..3. 322211.321 .11010110.';

export const AMETHYST = ramp('5b3f96 7a58b8 9d79d2 c19ee6 e6ccf0', (step) => ({ gloss: 200, glow: step * 25 }));

/** The half width of each row from the top, for the pieces that point up. Each starts as wide as the one before ends. */
const DRIPSTONE_PROFILES = {
  tip: '0000011122233344',
  tip_merge: '1111222222333344',
  frustum: '4444455555556666',
  middle: '6665566666556666',
  base: '6666777777788888',
};

/** Round, lit from the left, and ringed where it grew. */
function spike(profile: string): Tones {
  const strata = tile(
    '1111111111111111 1111111111111111 1110000011111000 0001111100000111 1111111111111111 1122111111221111 1111111111111111 1000011111000011',
  );
  return grid((x, y) => {
    const across = (x - 7.5) / Number(profile[y]);
    if (Math.abs(across) > 1) return CLEAR;
    const light = across > 0.7 ? 0 : across > 0.15 || across < -0.8 ? 1 : 2;
    return light + at(strata, x, y);
  });
}

export function spikeRecipes(name: string, profiles: Record<string, string>, colors: string): Recipes {
  return Object.fromEntries(
    Object.entries(profiles).flatMap(([piece, profile]) => [
      [`${name}_up_${piece}`, () => paint(spike(profile), colors)],
      [`${name}_down_${piece}`, () => paint(upsideDown(spike(profile)), colors)],
    ]),
  );
}

export const CRYSTALS: Recipes = {
  amethyst_cluster: sprig(CLUSTER, AMETHYST),
  large_amethyst_bud: sprig(LARGE_BUD, AMETHYST),
  medium_amethyst_bud: sprig(MEDIUM_BUD, AMETHYST),
  small_amethyst_bud: sprig(SMALL_BUD, AMETHYST),
  ...spikeRecipes('pointed_dripstone', DRIPSTONE_PROFILES, '5c463f 70574c 856a5a 9a7f69 b0967a'),
};
