import { expect, test } from 'vitest';
import { ALL_CONNECTED } from '../../engine/meshing/connectivity';
import { setSkyEffects } from '../pipelines/deferred/sky/sky-effects';
import { createScene } from '../scene';
import { resolveSettings } from '../settings';
import { IS_SKY_LIT } from '../terrain/terrain-store';
import { FrameState } from './frame-state';

const NO_GROUND = { column: () => null };
const SIZE = { width: 16, height: 9, fullWidth: 16, fullHeight: 9 };
const SETTINGS = resolveSettings('high', { shadows: 'off' });
const RAIN = { cloudiness: 0.9, rain: 0.65, wetness: 1 };

/** The sky's uniforms, as numbers and arrays. The sea is at y = 64. */
function uniformsFor({ weather = {}, y = 70, sky = 'overworld', settings = {}, ground = NO_GROUND, ...given } = {}) {
  const scene = { ...createScene(), ...given };
  Object.assign(scene.weather, { humidity: 0.5 }, weather);
  scene.camera.position[1] = y;
  const frame = new FrameState({ ...SETTINGS, ...settings }, false, SIZE, { seaLevel: 64, sky });
  frame.begin(scene, 1, ground);
  setSkyEffects(frame.uniforms.fields, scene, { ...SETTINGS, ...settings });
  return Object.fromEntries(
    Object.entries(frame.uniforms.fields).map(([name, field]) => [name, field.length > 1 ? [...field] : field[0]]),
  );
}

test('each day has its own sky, which arrives without a jump', () => {
  const traitsAt = (days) => {
    const now = uniformsFor({ day: Math.floor(days), hours: (days % 1) * 24, weather: { coldness: 1 } });
    return [now.dustiness, now.cloudCoverRamp[1], ...now.highCloudCover, now.auroraStrength, now.mistiness];
  };
  const distance = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));
  const steps = Array.from({ length: 3 * 288 }, (_, step) => traitsAt(step / 288));
  expect(Math.max(...steps.slice(1).map((traits, step) => distance(traits, steps[step])))).toBeLessThan(0.25);
  for (let day = 1; day < 10; day++) {
    expect(distance(traitsAt(day - 1e-4), traitsAt(day))).toBeLessThan(0.001);
    expect(distance(traitsAt(day - 0.5), traitsAt(day + 0.5))).toBeGreaterThan(0.05);
  }
});

test('worlds share their first day and night, and then each has its own skies', () => {
  const skyOf = (skySeed, day, hours) => uniformsFor({ skySeed, day, hours, weather: { coldness: 1 } });
  for (const hours of [0, 7, 12, 24]) expect(skyOf(1, 0, hours)).toEqual(skyOf(2, 0, hours));
  for (const day of [2, 3, 50]) expect(skyOf(1, day, 12).dustiness).not.toBe(skyOf(2, day, 12).dustiness);
});

test.each([7, 17])('direct light is golden at %i o’clock', (hours) => {
  const [red, green, blue] = uniformsFor({ hours }).lightColor;
  expect(red / green).toBeGreaterThan(1.7);
  expect(red / blue).toBeGreaterThan(5);
});

test('each fouler weather has less light and more haze, and rain hides the stars', () => {
  const weathers = [{}, { cloudiness: 0.6 }, RAIN, { cloudiness: 1, rain: 1, storm: 1 }];
  const all = weathers.map((weather) => uniformsFor({ weather }));
  const lightOf = ({ lightColor, skyLightColor }) => lightColor[1] + skyLightColor[1];
  for (let at = 1; at < all.length; at++) {
    expect(lightOf(all[at])).toBeLessThan(lightOf(all[at - 1]));
    expect(all[at].evenHaze).toBeGreaterThan(all[at - 1].evenHaze);
  }
  // The passes for direct light are skipped on the strength of this.
  expect(all[2]).toMatchObject({ overcast: 1, lightColor: [0, 0, 0] });
  expect(uniformsFor({ hours: 0, weather: RAIN }).starlight).toBeLessThan(0.05);
});

test('lightning adds light, and the exposure does not take it away again', () => {
  const [dark, lit] = [0, 1].map((flash) => uniformsFor({ hours: 0, weather: { ...RAIN, flash } }));
  expect(lit.skyLightColor[1]).toBeGreaterThan(dark.skyLightColor[1] * 4);
  expect(lit.estimatedExposure).toBe(dark.estimatedExposure);
});

test('mist needs dawn and damp, and keeps out of showrooms', () => {
  expect(uniformsFor({ hours: 6 }).mistiness).toBeGreaterThan(0.5);
  for (const other of [{ hours: 12 }, { hours: 18 }, { weather: { humidity: 0 } }, { settings: { subjectRadius: 9 } }])
    expect(uniformsFor({ hours: 6, ...other }).mistiness).toBe(0);
});

test('haze suits the biome, and a cave has its own, which lamps warm', () => {
  const [desert, plain, jungle] = [0, 0.4, 0.9].map((humidity) => uniformsFor({ weather: { humidity } }));
  expect(desert.dustiness).toBeGreaterThan(plain.dustiness + 0.4);
  expect(jungle.lowHaze).toBeGreaterThan(plain.lowHaze * 1.2);
  const cave = { y: 20, eyeSkyLight: 0 };
  const [dark, lit] = [0, 1].map((eyeLampLight) => uniformsFor({ ...cave, eyeLampLight }));
  expect(dark.evenHaze).toBeGreaterThan(plain.evenHaze * 10);
  expect([dark, lit].map(({ caveGlow: [red, , blue] }) => red > blue)).toEqual([false, true]);
  for (const other of [{ y: 70 }, { eyeSkyLight: 1 }, { sky: 'nether' }])
    expect(uniformsFor({ ...cave, ...other }).caveGlow).toEqual([0, 0, 0]);
});

test('a cave in a mountain is underground, and its mouth, an open valley and a house are not', () => {
  const [ROCK, SURFACE, AIR] = [0, IS_SKY_LIT, ALL_CONNECTED];
  const columnOf = (rock) => ({ traits: Int32Array.of(...Array(rock).fill(ROCK), SURFACE, AIR, AIR) });
  const inLand = (rockAt, eyeSkyLight = 0) => {
    const ground = { range: { minSection: 0 }, column: (x, z) => columnOf(rockAt(x, z)) };
    return uniformsFor({ y: 100, eyeSkyLight, ground });
  };
  expect(inLand(() => 10)).toMatchObject({ underground: 1, rimLevels: [166, 166, 166, 166] });
  const withSkylight = (x, z) => (x > 0 && z === 0 ? 5 : 10);
  expect(inLand(withSkylight, 0.7)).toMatchObject({ buried: 1, underground: 0 });
  expect(inLand((x) => (x < 0 ? 5 : 10))).toMatchObject({ buried: 0, rimLevels: [166, 86, 86, 86] });
  expect([inLand(() => 10, 1).buried, inLand(() => 5).buried]).toEqual([0, 0]);
});

test('an aurora needs a cold, clear night', () => {
  const at = (hours, weather) => uniformsFor({ hours, weather }).auroraStrength;
  expect(at(0, { coldness: 1 })).toBeGreaterThan(0.9);
  expect([at(0, {}), at(12, { coldness: 1 }), at(0, { coldness: 1, cloudiness: 1 })]).toEqual([0, 0, 0]);
  expect(uniformsFor({ hours: 0, weather: { coldness: 1 }, settings: { aurora: false } }).auroraStrength).toBe(0);
});

test('a rainbow needs a low sun, and rain that has just ended', () => {
  const at = (hours, weather) => uniformsFor({ hours, weather }).rainbowStrength;
  expect(at(17, { wetness: 1 })).toBe(1);
  expect([at(17, {}), at(17, RAIN), at(12, { wetness: 1 }), at(20, { wetness: 1 })]).toEqual([0, 0, 0, 0]);
});
