import { expect, test } from 'vitest';
import { mean } from './support/picture';
import { GROUND, useStills } from './support/stills';

const draw = useStills();

test('a slab roof keeps a room as dark as a roof of cubes does', async () => {
  const wallUnder = async (roof) => {
    const picture = await draw({
      boxes: [
        ['white_wool', [-3, GROUND - 1, -3], [3, GROUND + 2, 3]],
        ['air', [-2, GROUND, -2], [2, GROUND + 2, 2]],
        [roof, [-3, GROUND + 3, -3], [3, GROUND + 3, 3]],
      ],
      eye: [0.5, GROUND + 1.6, -1],
      target: [0.5, GROUND + 2, 3],
    });
    return picture.brightnessAt([0.5, GROUND + 2.6, 3], 3);
  };
  const [cubes, slabs, glass] = [await wallUnder('oak_planks'), await wallUnder('oak_slab'), await wallUnder('glass')];
  expect(Math.abs(slabs - cubes)).toBeLessThan(2);
  expect(glass).toBeGreaterThan(slabs + 30);
});

test.each([
  ['water', 1, 1, 0.4],
  ['water', -1, 1, 0.4],
  ['lava', 1, 2, 0.625],
])('%s moves downhill toward x × %i', async (name, way, levelsPerBlock, seconds) => {
  const stream = [0, 1, 2, 3].map((step) => [
    `${name}[level=${step * levelsPerBlock}]`,
    [(step - 2) * way, GROUND - 1, -3],
    [(step - 2) * way, GROUND - 1, 3],
  ]);
  const scene = {
    boxes: stream,
    eye: [0.5, GROUND + 4, 0.49],
    target: [0.5, GROUND - 1, 0.5],
    fov: 30,
    size: [160, 160],
  };
  const [before, after] = [await draw(scene), await draw({ ...scene, seconds })];

  // The shift along x that best matches the two pictures, in blocks.
  const points = Array.from({ length: 900 }, (_, at) => [0.1 + (at % 30) / 37, -0.3 + Math.floor(at / 30) / 19]);
  const mismatch = (shift) =>
    mean(
      points.map(([x, z]) =>
        Math.abs(
          before.brightnessAt([x - shift / 2, GROUND - 0.5, z], 0) -
            after.brightnessAt([x + shift / 2, GROUND - 0.5, z], 0),
        ),
      ),
    );
  const shifts = Array.from({ length: 27 }, (_, step) => (step - 13) / 16);
  const [best] = shifts.sort((a, b) => mismatch(a) - mismatch(b));
  expect(best * way).toBeGreaterThan(0.15);
});
