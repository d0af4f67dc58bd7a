// Amethyst, spikes of rock and sculk.
import { type Ramp, ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { at, CLEAR, flat, grid, over, standing, tile, type Tones } from '../../painting/tones';
import { BLANK, clipped, layered, paint, ragged, shifted, sprig, strewn, upsideDown } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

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
const TUNING_CRYSTAL =
  '...4... ..443.. ..4432. .44332. .44332. 4443322 3443321 3433221 3433221 3333221 .33221. .22110.';

const AMETHYST = ramp('5b3f96 7a58b8 9d79d2 c19ee6 e6ccf0', (step) => ({ gloss: 200, glow: step * 25 }));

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

/** Sulfur grows in knobbly crusts, where dripstone tapers evenly. */
const SULFUR_PROFILES = {
  tip: '0000011122223344',
  tip_merge: '1112221233334444',
  frustum: '4455544555666556',
  middle: '6677665566776656',
  base: '6677766778887788',
};

function spikeRecipes(name: string, profiles: Record<string, string>, colors: string): Recipes {
  return Object.fromEntries(
    Object.entries(profiles).flatMap(([piece, profile]) => [
      [`${name}_up_${piece}`, () => paint(spike(profile), colors)],
      [`${name}_down_${piece}`, () => paint(upsideDown(spike(profile)), colors)],
    ]),
  );
}

const SHRIEKER_JAWS = `
  .dc..........cb.
  .dcc...dc...dcb.
  .ccb...cb...cbb.
  .dcb..dcbb..cba.
  .ccbb.ccba.ccba.
  .cbbacbbbacbbaa.
  .bbaabbaaabbaaa.
  cdccbcdccbcdccbb
  bcba0bcba0bcbaa0
  0ba0.0ba0.0ba00.`;

const SHRIEKER_RIM = `
  dddc..dc..dccb
  dcc...cb...cba
  dc..........ba
  c............a
  ..............
  ..............
  dc..........cb
  cb..........ba
  ..............
  ..............
  c............b
  dc..........ba
  ccb...cb...cba
  cbba..ba..bbaa`;

const CATALYST_BONE = `
  cddccddcdccddcdc
  bccbbccbcbbccbcb
  abbaabbabaabbaba
  ccdcbcddccbcdccb
  bccbabccbbabccba
  bcbbabcbbbabcbba
  abba0abbaa0abba0
  cddcbcdcddbcddcb`;

const SCULK = '14171e 141f27 142932 153943 16505a';
const BONE = '6f7d72 969f88 bcc3a2 d9dcbb';
const SENSOR = '142028 142f3a 15414e 165564 1a6d7a';
const CATALYST = '48585a 66766f 8a9685 adb59a';

function soulLight(brightness: number): Ramp {
  const colors = ['14454f 165e69 1a7d88', '166270 1a8b98 2cb6c0', '1a8b98 2cc4cf 86ecec'][brightness];
  return ramp(colors, (step) => ({ glow: 60 + brightness * 50 + step * 40 }));
}

/** The third ramp swells and fades. */
function pulsing(tones: Tones, ticks: number, base = SCULK, levels = [0, 1, 2, 1]): Texture {
  return animated(
    levels.map((level) => paint(tones, base, BONE, soulLight(level))),
    ticks,
    true,
  );
}

const growth = (): Tones => scatter(flat(1), ['.33. 3221 .100', '232. .210', '.2 32 10'], 'dense');
const sculk = (): Tones => strewn(strewn(growth(), 'CB A.', 3, 2, 11, 10), 'B', 10, 4, 5, 12, 14, 1, 1, 8, 8, 8);
const lowerHalf = (tones: Tones): Tones => clipped(tones, 0, 8, 16, 16);
const sensorSide = (): Tones => lowerHalf(over(growth(), '4434443444344434 3323.323332.2332 .2...2...2....2.', 0, 8));

function catalystSide(): Tones {
  return layered(tile(CATALYST_BONE), ragged(sculk(), '6754467865457765'));
}

/** Rings round the middle of the tile, from the innermost out. */
function rings(symbols: string): Tones {
  const tones = tile(symbols);
  return grid((x, y) => at(tones, Math.min(Math.floor(Math.hypot(x - 7.5, y - 7.5)), symbols.length - 1), 0));
}

function tendril(inks: Ramp, ticks: number): Texture {
  const poses = [
    '..22.. .21... .11... ..11.. ..10.. ..10.. ..00.. ..00..',
    '..22.. ..21.. ..11.. ..11.. .10... .10... ..00.. ..00..',
    '...22. ....21 ...11. ..11.. ..10.. ..10.. ..00.. ..00..',
  ];
  return animated(
    [0, 1, 2, 1].map((pose) => paint(standing(poses[pose]), inks)),
    ticks,
  );
}

const throat = (): Tones => layered(growth(), rings('CBA0A03.'));

export const CAVES: Recipes = {
  amethyst_cluster: sprig(CLUSTER, AMETHYST),
  large_amethyst_bud: sprig(LARGE_BUD, AMETHYST),
  medium_amethyst_bud: sprig(MEDIUM_BUD, AMETHYST),
  small_amethyst_bud: sprig(SMALL_BUD, AMETHYST),
  ...spikeRecipes('pointed_dripstone', DRIPSTONE_PROFILES, '5c463f 70574c 856a5a 9a7f69 b0967a'),
  ...spikeRecipes('sulfur_spike', SULFUR_PROFILES, '96833f b09c4b c8b35a dbc76e ebdc8e'),
  sculk: () => pulsing(sculk(), 20),
  sculk_vein: () =>
    pulsing(scatter(BLANK, ['..3.. 2332. .2B21 ..21. ..1..', '33... .2321 ..2.. .21..', '.3. 2A2 .1.'], 'medium'), 20),
  sculk_catalyst_top: () => paint(shifted(sculk(), 5, 3), SCULK, BONE, soulLight(1)),
  sculk_catalyst_top_bloom: () => pulsing(layered(sculk(), rings('CCB.A...')), 3, SCULK, [1, 2]),
  sculk_catalyst_side: () => paint(catalystSide(), SCULK, CATALYST, soulLight(1)),
  sculk_catalyst_side_bloom: () =>
    paint(strewn(catalystSide(), 'C B B A', 2, 3, 7, 5, 12, 4), SCULK, CATALYST, soulLight(2)),
  sculk_catalyst_bottom: () => paint(tile(CATALYST_BONE), SCULK, '3a4a4e 4f6162 667876 80908a'),
  sculk_sensor_top: () =>
    paint(
      layered(
        shifted(growth(), 2, 1).map((tone) => tone + 1),
        rings('0014A4..'),
      ),
      SENSOR,
      BONE,
      soulLight(0),
    ),
  sculk_sensor_side: () => paint(sensorSide(), SENSOR),
  sculk_sensor_bottom: () => paint(growth(), SCULK),
  sculk_sensor_tendril_inactive: () => tendril(soulLight(0), 8),
  sculk_sensor_tendril_active: () => tendril(soulLight(2), 2),
  calibrated_sculk_sensor_top: () =>
    paint(
      layered(
        growth().map((tone) => tone + 1),
        rings('dcba4...'),
      ),
      SENSOR,
      AMETHYST,
    ),
  calibrated_sculk_sensor_input_side: () =>
    paint(over(sensorSide(), 'deeddddc cddccccb .cdcbbb. .bccbba. ..bbaa.. ...ba...', 4, 8), SENSOR, AMETHYST),
  calibrated_sculk_sensor_amethyst: sprig(TUNING_CRYSTAL, AMETHYST),
  sculk_shrieker_side: () => paint(over(lowerHalf(growth()), SHRIEKER_JAWS, 0, 1), SCULK, BONE),
  sculk_shrieker_top: () => paint(over(BLANK, SHRIEKER_RIM, 1, 1), SCULK, BONE),
  sculk_shrieker_bottom: () => paint(growth(), SCULK),
  sculk_shrieker_inner_top: () => pulsing(throat(), 12, SCULK, [0, 1]),
  sculk_shrieker_can_summon_inner_top: () => pulsing(throat(), 8, SCULK, [1, 2]),
};
