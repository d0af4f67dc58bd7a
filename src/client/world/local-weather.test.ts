import { expect, test } from 'vitest';
import { biomeNamed } from '../../engine/world/biomes';
import { strikeAround } from '../../engine/world/lightning';
import { changedWeather, firstWeather } from '../../engine/world/weather';
import { createScene } from '../../render/scene';
import { LocalWeather } from './local-weather';

const STORM = changedWeather(firstWeather(''), 'storm');
const STRIKE = Array.from({ length: 10 }, (_, slot) => strikeAround(slot * 7, 1)).find(Boolean);

/** The first biome lies west of x = 0, and the second east. */
function weatherIn([west, east = west], { sky = 'overworld', isSnowy = () => false, ...given } = {}) {
  const local = new LocalWeather({ biomeAt: ([x]) => biomeNamed(x < 0 ? west : east), isSnowy }, { sky, seaLevel: 63 });
  const scene = { ...createScene(), animationSeconds: STRIKE.atSeconds, elapsedSeconds: 0.1, ...given };
  return (x = 0, y = 70, isExact = true) => {
    scene.camera.position = [x, y, 0];
    local.update(scene, STORM, isExact);
    return { ...scene.weather };
  };
}

test.each([
  ['forest', 70, 1, 0],
  ['snowy_taiga', 70, 0, 1],
  ['desert', 70, 0, 0],
  ['badlands', 70, 0, 0],
  ['mountains', 120, 1, 0],
  ['mountains', 230, 0, 1],
  ['minecraft:savanna', 70, 0, 0],
  ['minecraft:frozen_river', 70, 0, 1],
  ['minecraft:taiga', 70, 1, 0],
  ['minecraft:taiga', 180, 0, 1],
  ['a_mod:snowy_desert', 70, 1, 0],
])('in %s at y %i, rain is %i and snow %i', (biome, y, rain, snow) => {
  const weather = weatherIn([biome])(0, y);
  expect(weather).toMatchObject({ rain, snow, wetness: rain, cloudiness: expect.closeTo(1), storm: 1 });
  expect(weather.flash > 0).toBe(rain + snow > 0);
});

test('snow falls where snow lies, however mild the biome, but not in a desert', () => {
  const at = weatherIn(['grassland'], { isSnowy: (x) => x >= 100 });
  expect([at(0), at(100)]).toMatchObject([
    { rain: 1, snow: 0 },
    { rain: 0, snow: 1, wetness: 0 },
  ]);
  expect(weatherIn(['grassland'], { isSnowy: (x, z) => x === 0 && z === 0 })()).toMatchObject({ rain: 0, snow: 1 });
  expect(weatherIn(['desert'], { isSnowy: () => true })()).toMatchObject({ rain: 0, snow: 0 });
});

test.each(['nether', 'end'])('the %s has none', (sky) => {
  expect(weatherIn(['minecraft:the_end'], { sky })()).toEqual(createScene().weather);
});

test('rain thins toward a desert, eases as the eye crosses, and then stops wholly', () => {
  const at = weatherIn(['forest', 'desert']);
  expect([-30, -3, 3, 30, -30].map((x) => at(x).rain)).toEqual([1, 2 / 3, 1 / 3, 0, 1].map((it) => expect.closeTo(it)));
  const crossing = Array.from({ length: 150 }, () => at(30, 70, false).rain);
  expect(crossing[0]).toBeGreaterThan(0.9);
  expect(crossing.at(-1)).toBe(0);
});

test('with reduced motion, lightning does not flash', () => {
  expect(weatherIn(['forest'], { reducesMotion: true })().flash).toBe(0);
});
