import { expect, test } from 'vitest';
import { parseLaunch } from '../src/client/launch';
import { QUICK_GAME, useLibrary } from './support/library';
import { Picture } from './support/picture';
import { PLAIN, useStills } from './support/stills';

const open = useLibrary({ draws: true });
const still = useStills();
const PLAIN_SETTINGS = parseLaunch(PLAIN).settings;

test.each(['minimal', 'medium'])(
  "at %s, a game's particles keep to their boxes, and are hidden by blocks",
  async (preset) => {
    const { page } = await open();
    const camera = { position: [0, 145, 0], yaw: 0, pitch: 0 };
    const pngs = await page.evaluate(
      async ({ settings, camera }) => {
        await start({ settings, time: '12:00', player: false });
        game.setCamera(camera);
        await game.fill([-6, 141, 4], [-1, 149, 4], 'stone');
        const shoot = async () => (
          await game.settled(),
          [...new Uint8Array(await (await game.screenshot()).arrayBuffer())]
        );
        const sprite = { rows: ['rr', 'rr'], colors: { r: '#ff0000' } };
        const kinds = [
          { motion: 'fall', sprite },
          { motion: 'flock', sprite, wingbeats: 3, scatter: 1 },
          { motion: 'wander' },
        ];
        const removals = await Promise.all(
          kinds.map((kind, row) =>
            game.addAmbient({
              areas: ({ x, z }) =>
                x === 0 && z === 0
                  ? [{ box: [-3, 141 + row * 3, 7, 3, 143 + row * 3, 8], count: 60, color: '#ff0000' }]
                  : [],
              particles: { ...kind, size: 0.3, speed: 1 },
            }),
          ),
        );
        const shown = await shoot();
        for (const remove of removals) remove();
        return [shown, await shoot()];
      },
      { settings: { ...QUICK_GAME.settings, ...PLAIN_SETTINGS, preset }, camera },
    );
    const [shown, removed] = pngs.map((png) => new Picture(Uint8Array.from(png), camera));
    const redIn = ({ pixels, width }) =>
      pixels.flatMap(([red, green, blue], at) =>
        red > 2 * Math.max(green, blue) ? [[at % width, Math.floor(at / width)]] : [],
      );
    // East is on the left, and the wall hides the western half.
    const inRow = (row) => {
      const corners = [7, 8].flatMap((z) => [
        shown.project([3, 143 + row * 3, z]),
        shown.project([0, 141 + row * 3, z]),
      ]);
      const isBetween = (value, axis) =>
        corners.some((it) => it[axis] < value + 1.5) && corners.some((it) => it[axis] > value - 0.5);
      return redIn(shown).filter((pixel) => pixel.every(isBetween)).length;
    };
    const counts = [0, 1, 2].map(inRow);
    expect(Math.min(...counts)).toBeGreaterThan(10);
    expect(counts[0] + counts[1] + counts[2]).toBe(redIn(shown).length);
    expect(redIn(removed)).toEqual([]);
  },
);

test('a still has the same fireflies each time, others a moment later, and none without wildlife', async () => {
  const night = {
    terrain: 'natural',
    generator: '1',
    seed: 'medlar',
    preset: 'minimal',
    time: '23:00',
    viewDistance: 1,
  };
  const view = { ...night, eye: [-671, 144, -246], target: [-675, 141, -250] };
  const fireflies = async (more) =>
    (await still({ ...view, ...more })).pixels.flatMap(([red, green, blue], at) =>
      red > 150 && green > blue + 30 ? at : [],
    );
  const first = await fireflies({});
  expect(first.length).toBeGreaterThan(5);
  expect(await fireflies({})).toEqual(first);
  expect(await fireflies({ seconds: 2 })).not.toEqual(first);
  expect(await fireflies({ creatures: false })).toEqual([]);
});
