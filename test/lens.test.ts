import { expect, test } from 'vitest';
import { brightness, mean } from './support/picture';
import { GROUND, useStills } from './support/stills';

const draw = useStills();

/** Two upright edges down the picture's middle: above, that of a black sign 4 blocks off, and below, one on a wall at 16. */
const EDGES = {
  eye: [0.01, GROUND + 8.2, 0],
  target: [0.01, GROUND + 8.2, 1],
  size: [64, 120],
  lens: 24,
  exposure: 0,
  sun: '180,40',
  boxes: [
    ['black_concrete', [0, GROUND + 8, 4], [1, GROUND + 10, 4]],
    ['white_concrete', [-5, GROUND, 16], [5, GROUND + 16, 16]],
    ['black_concrete', [0, GROUND, 16], [5, GROUND + 5, 16]],
  ],
};

/** For each edge, how many pixels across are neither white nor black. */
async function edgeWidths(options) {
  const picture = await draw({ ...EDGES, ...options });
  const [near, far] = [30, 100].map((y) => {
    const at = (x) => mean([-4, -2, 0, 2, 4].map((down) => brightness(picture.pixel(x, y + down))));
    const row = Array.from({ length: 24 }, (_, step) => at(20 + step));
    const [least, most] = [Math.min(...row), Math.max(...row)];
    return row.filter((value) => Math.abs((value - least) / (most - least) - 0.5) < 0.45).length;
  });
  return { near, far };
}

test.each(['low', 'high'])(
  "at %s, what is out of focus is blurred by a thin lens's circle of confusion",
  async (preset) => {
    // The lens's radius is 0.04 of the focus over the f-number, and with this lens a slope of 1 is the picture's height.
    // A disc crosses an edge slowly at first and at last, so only 0.8 of its width is counted.
    const circle = (focus, aperture) => 2 * ((0.04 * focus) / aperture) * (1 / 4 - 1 / 16) * 120 * 0.8;
    const onWall = await edgeWidths({ preset, aperture: 2.8, focus: 16 });
    const onMiddle = await edgeWidths({ preset, aperture: 0.7 });
    expect(Math.max(onWall.far, onMiddle.near)).toBeLessThanOrEqual(2);
    expect(Math.abs(onWall.near - circle(16, 2.8))).toBeLessThan(2);
    expect(Math.abs(onMiddle.far - circle(4, 0.7))).toBeLessThan(2);
  },
);

test('less exposure darkens, the sun lights the side that faces it, and a roll tilts the horizon', async () => {
  const scene = { ...EDGES, preset: 'low', size: [48, 36] };
  const wall = async (options) => brightness((await draw({ ...scene, ...options })).pixel(28, 18));
  const [lit, dimmed, shaded] = [await wall({}), await wall({ exposure: -2 }), await wall({ sun: '0,40' })];
  expect(Math.max(dimmed, shaded)).toBeLessThan(lit - 30);

  const rolled = await draw({ ...scene, eye: [0, GROUND + 1, 0], target: [0, GROUND + 1, 1], boxes: [], roll: 30 });
  const isGrass = ([, green, blue]) => green > blue;
  expect([isGrass(rolled.pixel(2, 24)), isGrass(rolled.pixel(46, 12))]).toEqual([false, true]);
});
