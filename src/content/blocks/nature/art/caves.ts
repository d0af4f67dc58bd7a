// Spikes of sulfur, and sculk.
import { AMETHYST, spikeRecipes } from '../../caves/art/crystals';
import { type Ramp, ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { at, flat, grid, over, standing, tile, type Tones } from '../../painting/tones';
import { BLANK, clipped, layered, paint, ragged, shifted, sprig, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const TUNING_CRYSTAL =
  '...4... ..443.. ..4432. .44332. .44332. 4443322 3443321 3433221 3433221 3333221 .33221. .22110.';

/** Sulfur grows in knobbly crusts, where dripstone tapers evenly. */
const SULFUR_PROFILES = {
  tip: '0000011122223344',
  tip_merge: '1112221233334444',
  frustum: '4455544555666556',
  middle: '6677665566776656',
  base: '6677766778887788',
};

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
