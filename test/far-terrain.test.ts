import { describe, expect, test } from 'vitest';
import { brightness, mean } from './support/picture';
import { GROUND, useStills } from './support/stills';

const drawStill = useStills();

// Far terrain past 1,024 blocks is drawn through the gbuffers.
describe.each([
  ['forward', 1000],
  ['deferred', 1200],
])('in the %s pipeline', (_, farDistance) => {
  const draw = (scene) => drawStill({ ...scene, quality: 'low', farDistance });

  test('a lake looks the same whether near or far terrain draws it, with no line where they meet', async () => {
    const lake = {
      boxes: [['water', [-40, GROUND - 4, -8], [40, GROUND - 1, 71]]],
      eye: [0.5, GROUND + 9, 0.5],
      target: [4, GROUND, 30],
      fov: 30,
    };
    const near = await draw({ ...lake, viewDistance: 5 });
    const split = await draw({ ...lake, viewDistance: 1 });
    expect(split.stats.quadsDrawn).toBeLessThan(near.stats.quadsDrawn / 2);
    const differences = near.differences(split);
    // The far shore is in the top quarter.
    for (let row = near.height / 4; row < near.height; row++)
      expect(mean(differences.slice(row * near.width, (row + 1) * near.width))).toBeLessThan(8);
  });

  test('a wall past the view distance is seen, and shades the ground', async () => {
    const scene = {
      eye: [0.5, GROUND + 6, 0.5],
      target: [100, GROUND + 6, 0.5],
      time: '07:00',
      shadows: 'cascades',
    };
    const open = await draw(scene);
    const walled = await draw({ ...scene, boxes: [['red_wool', [96, GROUND, -16], [127, GROUND + 40, 31]]] });
    const [red, green] = walled.colorAt([96, GROUND + 15, 0]);
    expect(red).toBeGreaterThan(green * 1.5);
    for (const shaded of [
      [20, GROUND, 0],
      [60, GROUND, 0],
    ]) {
      const againstSunlit = (picture) => picture.brightnessAt(shaded) / picture.brightnessAt([60, GROUND, -40]);
      expect(againstSunlit(walled)).toBeLessThan(againstSunlit(open) * 0.85);
    }
  });

  test('level far terrain shows no line between its tiles', async () => {
    const picture = await draw({
      eye: [0.5, GROUND + 40, 0.5],
      target: [60, GROUND, 170],
      fov: 20,
      size: [320, 200],
    });
    const levels = picture.pixels.map(brightness);
    expect(Math.min(...levels)).toBeGreaterThan(mean(levels) * 0.85);
    expect(Math.max(...levels)).toBeLessThan(mean(levels) * 1.15);
  });
});
