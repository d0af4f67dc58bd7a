import { expect, test } from 'vitest';
import { findLandmarks } from '../../content/terrain/common/landmarks';
import { lookAround, sightingsOf } from './sightings';

const at = (kind, x, y, z) => [{ kind, position: [x, y, z], radius: 20, top: [x, y + 20, z] }];
const FINDERS = {
  village: () => at('village', 0, 100, 300),
  tower: () => at('tower', 300, 100, 0),
  ruin: () => at('ruin', 0, 100, -900),
  crystal_cave: () => at('crystal_cave', 0, 50, 5),
};
/** A plain, with a ridge between the origin and the tower. */
const LAND = { heightAt: (x) => (x > 100 && x < 130 ? 160 : 99) };

function explorer() {
  const data = new Map();
  const game = {
    writes: 0,
    getData: (key) => data.get(key),
    setData: async (key, value) => (data.set(key, value), game.writes++),
    landmarksInSight: async ([x, eyeY, z], radius) => findLandmarks(LAND, FINDERS, { x, z, eyeY, radius }),
    async look(position, yaw) {
      await lookAround({ ...game, player: () => ({ position, yaw }) });
      return sightingsOf(game).map(({ kind }) => kind);
    },
  };
  return game;
}

test('a landmark is marked once it has been faced, from near enough and with no hill in the way', async () => {
  const game = explorer();
  expect(await game.look([0, 102, 0], 180)).toEqual([]);
  expect(await game.look([0, 102, 0], -90)).toEqual([]);
  expect(await game.look([0, 102, 0], 340)).toEqual(['village']);
  expect(await game.look([0, 102, 0], 10)).toEqual(['village']);
  expect(await game.look([0, 250, 0], -90)).toEqual(['village', 'tower']);
  expect(game.writes).toBe(2);
});

test('a cave is marked from inside, whichever way one faces', async () => {
  expect(await explorer().look([0, 52, 0], 180)).toEqual(['crystal_cave']);
});

test('marks that a script has spoilt are dropped', () => {
  expect(sightingsOf({ getData: () => [['castle', 1]] })).toEqual([]);
});
