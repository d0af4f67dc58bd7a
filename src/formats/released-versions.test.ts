// What released versions have stored. These fixtures are never made again or edited: a release that fails here would
// break people's worlds.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../test/support/fingerprint';
import { openLocalWorld } from '../../test/support/local-host';
import { ColumnMemory } from '../game/saves/column-memory';
import { createGenerator } from '../worldgen/create-generator';
import { RANGE } from '../worldgen/levels';
import { decodeColumn } from './column-record';
import { decodeWorldFile } from './world-file';

describe('a world file of format 1', () => {
  const { record, columns, thumbnail } = decodeWorldFile('', readFileSync('test/fixtures/version-1.sunhewn'));

  test('has every block, and its player, hotbar and thumbnail', () => {
    expect(columns.map((stored) => fingerprint(decodeColumn(stored, RANGE).column))).toEqual([
      '83a3dc420ec70e1d',
      '46832d869265a784',
    ]);
    expect(record).toMatchObject({
      name: 'sunhewn',
      options: { seed: 'sunhewn', caveBias: 0.13, terrain: 'natural' },
      hours: 7,
      player: { position: [207, 157.5, 32], yaw: 36, pitch: 20, flying: true },
      hotbar: { slots: expect.arrayContaining(['oak_fence']), selected: 0 },
    });
    expect([...thumbnail.subarray(0, 2)]).toEqual([0xff, 0xd8]);
  });

  test('opens as a house with a moat, whose sand goes on falling and whose lava goes on flowing', async () => {
    const { blockAt, runTicks } = openLocalWorld({ options: record.options, columns: new ColumnMemory(columns) });
    expect(await blockAt(200, 153, 38)).toBe('oak_door[facing=north,half=lower,hinge=right,open=true,powered=false]');
    expect([await blockAt(200, 152, 45), await blockAt(206, 153, 46), await blockAt(214, 169, 60)]).toEqual([
      'water[level=5]',
      'air',
      'air',
    ]);
    await runTicks(140);
    expect([await blockAt(206, 153, 46), await blockAt(214, 169, 60)]).toEqual(['sand', 'lava[level=8]']);
  });
});

// Every biome, near the origin and ten million blocks out, and between them every kind of block that was met.
test.each(JSON.parse(readFileSync('test/fixtures/generator-1.json', 'utf8')))(
  'generator 1 makes the same land from $options',
  ({ options, columns }) => {
    const generator = createGenerator(options);
    const made = Object.keys(columns).map((place) => [
      place,
      fingerprint(generator.generate(...place.split(',').map(Number))),
    ]);
    expect(Object.fromEntries(made)).toEqual(columns);
  },
);
