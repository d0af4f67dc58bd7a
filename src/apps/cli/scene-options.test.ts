import { expect, test } from 'vitest';
import { checkScene, toStillRequest } from './scene-options';

test('a panorama has a size of its own by default', () => {
  expect(toStillRequest({})).toMatchObject({ width: 1280, height: 720 });
  expect(toStillRequest({ panorama: true })).toMatchObject({ width: 4096, height: 2048, isPanorama: true });
});

test.each([
  [{ denoise: false }, '--no-denoise needs --trace'],
  [{ trace: '8', shaderPack: 'pack.zip' }, 'leave out --trace or --shader-pack'],
  [{ panorama: true, shaderPack: 'pack.zip' }, 'leave out --panorama or --shader-pack'],
  [{ panorama: true, size: '1280x720' }, '--size must be twice as wide as it is high'],
  [{ panorama: true, camera: 'isometric' }, 'needs a camera with perspective'],
  [{ panorama: true, lens: '50' }, 'leave out --lens'],
  [{ panorama: true, pos: '0,90,0', pitch: '20' }, 'leave out --pitch'],
  [{ panorama: true, set: ['fov=90'] }, 'leave out --set fov'],
])('%j is refused', (options, message) => expect(checkScene(undefined, options)).rejects.toThrow(message));

const launchOf = (options) => toStillRequest({ size: '8x8', ...options }).launch;

test("a camera's options are read as numbers", () => {
  const options = { sun: ' -90, 12.5', exposure: '+1.5', aperture: '2.8', focus: '20', zoom: '2' };
  expect(launchOf(options)).toMatchObject({
    sun: { azimuth: -90, elevation: 12.5 },
    exposure: 1.5,
    aperture: 2.8,
    focus: 20,
    zoom: 2,
  });
});

test.each([
  [{ sun: '90' }, '--sun must be AZIMUTH,ELEVATION'],
  [{ sun: '90,120' }, "--sun's elevation must be a number from -90 to 90"],
  [{ aperture: '0' }, '--aperture must be'],
  [{ zoom: '0' }, '--zoom must be'],
  [{ focus: '10' }, '--focus needs --aperture'],
  [{ camera: 'isometric', aperture: '2' }, 'an isometric camera has no lens'],
])('%j is refused', (options, message) => expect(() => launchOf(options)).toThrow(message));
