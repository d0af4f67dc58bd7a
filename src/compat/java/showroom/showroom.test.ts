import { describe, expect, test } from 'vitest';
import { readExport } from '../../../../test/support/exported-schematics';
import { openLocalWorld } from '../../../../test/support/local-host';
import { nbtFile } from '../../../../test/support/minecraft-nbt';
import { sponge } from '../../../../test/support/minecraft-schematics';
import { lookDirection } from '../../../core/camera';
import { sunAt } from '../../../render/frame/daylight';
import { GROUNDS } from '../../../engine/world/ground';
import { fromBlob } from '../../loading/choose';

/** `blockAt` gives nothing for air. */
function show(size, blockAt, ground, more = {}) {
  const [width, height, depth] = size;
  const states = Array.from({ length: width * height * depth }, (_, at) =>
    String(blockAt(at % width, Math.floor(at / width / depth), Math.floor(at / width) % depth) || 'air'),
  );
  const files = fromBlob('build.schem', new Blob([nbtFile(sponge(3, size, states))]));
  const world = openLocalWorld({ source: { files, dimension: null, ground }, ...more });
  const nameAt = async (...cell) => (await world.blockAt(...cell)).split('[')[0];
  /** The y of the highest block at a place that is no plant. */
  async function topAt(x, z) {
    let y = height + 4;
    while (!/^(grass_block|sand|dirt|stone|water|bricks)$/.test(await nameAt(x, y, z))) y--;
    return y;
  }
  return { ...world, nameAt, topAt };
}

const isWall = (x, z, side) => x === 0 || z === 0 || x === side - 1 || z === side - 1;
/** Stone walls and a roof, cut tight, with no floor. */
const HUT = [[7, 6, 7], (x, y, z) => (y === 5 || isWall(x, z, 7)) && 'stone'];
/** A hillside that was cut out of a world: 3 layers thick in the west, and 8 in the east. */
const slopeAt = (x) => 2 + (x >> 2);
const HILLSIDE = [[24, 10, 24], (x, y) => (y < slopeAt(x) ? 'dirt' : y === slopeAt(x) && 'grass_block')];
/** A hollow hull, 9 high, that widens from its keel. */
const BOAT = [
  [30, 9, 11],
  (x, y, z) => {
    const [beam, aside] = [Math.min(y + 1, 5), Math.abs(z - 5)];
    return aside <= beam && (aside >= beam - 1 || y === 0 || y === 8 || x === 0 || x === 29) && 'bricks';
  },
];

describe.each(['grass', 'landscape'])('%s', (ground) => {
  test("meets a build's own uneven ground on every side", async () => {
    const { topAt } = show(...HILLSIDE, ground);
    for (let along = 1; along < 24; along += 4) {
      const beside = [await topAt(along, -1), await topAt(along, 24), await topAt(-1, along), await topAt(24, along)];
      expect(beside).toEqual([slopeAt(along), slopeAt(along), slopeAt(0), slopeAt(23)]);
    }
  });

  test('does not take stone walls for ground, and grows nothing indoors', async () => {
    const { topAt, nameAt } = show(...HUT, ground);
    expect([await topAt(-1, 3), await topAt(7, 3), await nameAt(3, -1, 3)]).toEqual([-1, -1, 'grass_block']);
    for (let at = 0; at < 25; at++) expect(await nameAt(1 + (at % 5), 0, 1 + Math.floor(at / 5))).toBe('air');
  });
});

test('a floor is sunk flush, and a cellar under a lawn is buried and left empty', async () => {
  const plaza = show([20, 8, 20], (x, y, z) => (y < 2 || (x === 9 && z === 9)) && 'bricks', 'grass');
  expect(await plaza.topAt(-1, 5)).toBe(1);
  const cellar = (x, y, z) => x > 5 && x < 11 && z > 5 && z < 11 && (y === 0 || isWall(x - 6, z - 6, 5)) && 'bricks';
  const { topAt, nameAt } = show([17, 8, 17], (x, y, z) => (y === 7 ? 'grass_block' : cellar(x, y, z)), 'grass');
  expect([await topAt(-1, 8), await nameAt(2, 6, 2), await nameAt(8, 3, 8)]).toEqual([7, 'dirt', 'air']);
});

test('a landscape has trees, but none near the build', async () => {
  const { client } = show(...HUT, 'landscape');
  const hasTrees = async (reach) =>
    (await client.ask('getBlocks', { low: [-reach, 4, -reach], high: [6 + reach, 12, 6 + reach] })).palette.some(
      (state) => state.includes('_leaves'),
    );
  expect([await hasTrees(14), await hasTrees(90)]).toEqual([false, true]);
});

describe('water', () => {
  test('floats a hull part of the way up, and leaves it dry inside', async () => {
    const { topAt, nameAt } = show(...BOAT, 'water');
    expect([await topAt(15, -1), await topAt(15, -20)]).toEqual([3, 3]);
    expect([await nameAt(15, 0, 1), await nameAt(15, -1, 5), await nameAt(15, 2, 5)]).toEqual([
      'water',
      'water',
      'air',
    ]);
  });

  test('is level with the water that a build brings', async () => {
    const { topAt } = show([12, 9, 12], (x, y, z) => (x === 6 && z === 6 ? 'bricks' : y < 5 && 'water'), 'water');
    expect([await topAt(-1, 3), await topAt(40, 40)]).toEqual([4, 4]);
  });

  test('puts a house on an islet', async () => {
    const { nameAt } = show(...HUT, 'water');
    expect([await nameAt(3, -1, 3), await nameAt(3, 0, 3), await nameAt(3, -1, 20)]).toEqual(['sand', 'air', 'water']);
  });
});

test('a change of ground keeps edits and their history, and no ground is exported', async () => {
  const world = show(...HILLSIDE, 'studio');
  // The meadow has the same block there.
  await world.edit(['dirt', [-2, 0, 1]]);
  await world.edit(['gold_block', [1, 9, 1]]);
  const exports = new Set();
  const under = [];
  for (const ground of GROUNDS) {
    expect((await world.client.useGround(ground)).subject.ground).toBe(ground);
    const { states } = readExport(
      (await world.client.ask('exportBox', { low: [-20, -16, -3], high: [3, 9, 3] })).bytes,
    );
    // Four by four block columns of the hillside, three layers thick, and the two edits.
    expect(states.filter((state) => state !== 'minecraft:air')).toHaveLength(4 * 4 * 3 + 2);
    exports.add(states.join());
    under.push(await world.nameAt(-30, -3, 1));
  }
  expect([exports.size, under]).toEqual([
    1,
    ['sunhewn:stage', 'stone', 'water', expect.not.stringMatching('air'), 'air'],
  ]);
  await world.client.ask('undo', null);
  expect([await world.nameAt(1, 9, 1), await world.nameAt(-2, 0, 1)]).toEqual(['air', 'dirt']);
});

test.each(GROUNDS)('a schematic of nothing but air opens on %s', async (ground) => {
  expect(await show([3, 3, 3], () => null, ground).nameAt(1, 2, 1)).toBe('air');
});

test.each([
  ['south', 3, 6, [0, 1]],
  ['north', 3, 0, [0, -1]],
  ['west', 0, 3, [-1, 0]],
  ['east', 6, 3, [1, 0]],
])(
  'a hut whose door is in the %s is first seen from that side, with the sun on a wall in view',
  async (_, doorX, doorZ, [east, south]) => {
    const hut = (x, y, z) => (x === doorX && z === doorZ && y < 2 ? 'oak_door' : HUT[1](x, y, z));
    const { bestYaw, bestHours } = (await show(HUT[0], hut, 'studio').client.shape).subject;
    const [lookX, , lookZ] = lookDirection(bestYaw, 0);
    expect(lookX * east + lookZ * south).toBeLessThan(-0.5);
    const [sunX, , sunZ] = sunAt(bestHours);
    expect(Math.max(-Math.sign(lookX) * sunX, -Math.sign(lookZ) * sunZ)).toBeGreaterThan(0.35);
  },
);

test('a walker starts on the ground, however high that is', async () => {
  const { client, topAt } = show(...HILLSIDE, 'landscape');
  const [x, y, z] = (await client.ask('findView', 'spawn')).position;
  expect(y).toBeCloseTo((await topAt(x, z)) + 1 + 1.62);
});
