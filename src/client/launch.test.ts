import { expect, test } from 'vitest';
import { cameraOptionsOf, parseLaunch, photoParameters } from './launch';
import { PRESETS, resolveSettings } from '../render/settings';

test('a link gives the world, the camera and any setting, however it is spaced', () => {
  const link =
    'seed=+a+b+&caveBias=0&pos=-1.5,+2,3e2&yaw=-90&pitch=.5&time=6:30&weather=Storm&preset=LOW&fog=False&fov=90&utm_source=x';
  expect(parseLaunch(Object.fromEntries(new URLSearchParams(link)))).toMatchObject({
    world: { seed: 'a b', caveBias: 0 },
    position: [-1.5, 2, 300],
    yaw: -90,
    pitch: 0.5,
    hours: 6.5,
    weather: 'storm',
    preset: 'low',
    settings: { fog: false, fov: 90 },
  });
});

test("a photo's link gives back its camera and its light", () => {
  const pose = { position: [1.5, 80, -3], yaw: 45, pitch: 20, distance: 140 };
  const sun = { azimuth: 70, elevation: -2 };
  const look = { kind: 'orbit', slice: 0, clearsBackground: true, lens: 85, aperture: 2.8, focus: 90, roll: -5, sun };
  const state = { ...look, exposure: null, hours: 17.5, weather: null };
  const launch = parseLaunch(photoParameters({ state, pose }, '09:00', 'rain'));
  expect(launch).toMatchObject({ position: pose.position, hours: 17.5, weather: 'rain' });
  expect(cameraOptionsOf(launch)).toEqual({ ...look, yaw: 45, pitch: 20, distance: 140, framesBuild: false });
});

test.each([
  ['caveBias', ''],
  ['generator', '3'],
  ['pos', '1,2'],
  ['pos', '1,2,4e7'],
  ['yaw', '1e999'],
  ['pitch', '91'],
  ['time', '25:00'],
  ['view', 'moon'],
  ['weather', 'hail'],
  ['preset', 'best'],
  ['viewDistance', '2.5'],
  ['shadows', 'true'],
  ['bloom', 'maybe'],
])('%s=%s is refused by name', (key, value) => {
  expect(() => parseLaunch({ [key]: value })).toThrow(new RegExp(`^${key} must be .*"${value}"$`));
});

test('high has every effect on, 16 chunks and render scale 1, and a chosen setting outranks it', () => {
  expect(Object.values(PRESETS.high).filter((value) => value === false || value === 'off')).toEqual([]);
  expect(resolveSettings('high', { bloom: false })).toMatchObject({ viewDistance: 16, renderScale: 1, bloom: false });
});
