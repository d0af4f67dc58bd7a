import { expect, test } from 'vitest';
import { openLocalWorld } from '../../test/support/local-host';
import { lightColumn } from '../engine/light/light-column';
import { createGenerator } from '../content/terrain/v1/generator';
import { DEFAULT_CAVE_BIAS } from '../engine/world/generator';
import { PackingWorld } from './packing-world';

const fingerprint = ({ sections }) =>
  sections.map(({ palette, indices, light, uniformLight }) =>
    [palette, indices?.constructor.name, indices, light, uniformLight].join(';'),
  );

test('a packed column comes back as it was, and the newest, the empty and those in use are left alone', () => {
  const generator = createGenerator({ seed: 'sunhewn', caveBias: DEFAULT_CAVE_BIAS });
  const world = new PackingWorld(generator.range);
  const [natural, held] = [0, 1].map((x) => generator.generate(x, 0));
  lightColumn(natural);
  natural.sections[3].indices = Uint16Array.from({ length: 4096 }, (_, cell) => (cell * 7) % 300);
  const before = fingerprint(natural);
  const sections = [{ ...held.sections[0], indices: new Uint8Array(4e6 / 128) }];
  const others = Array.from({ length: 128 }, (_, x) => ({ ...held, x, z: 1, sections }));
  const empty = { ...held, z: 2, sections: held.sections.slice(-1) };
  for (const column of [empty, natural, held, ...others]) world.add(column);

  world.packOldest(
    (column) => column !== held,
    () => true,
  );
  expect([world.count, [...world.columns()].length, world.has(0, 0), world.count]).toEqual([130, 131, true, 130]);
  expect(world.column(1, 0)).toBe(held);
  expect(fingerprint(world.column(0, 0))).toEqual(before);
  expect(world.count).toBe(131);
});

test('edits, light and undo work across columns that have been packed', async () => {
  const { client, moveTo, settle, edit, blockAt, shown, runTicks } = openLocalWorld({ viewDistance: 9 });
  moveTo(0);
  await settle();
  await runTicks(20);
  const before = structuredClone(shown);
  await edit(['torch', [63, 141, 15]]);
  await runTicks(20);
  expect(await blockAt(63, 141, 15)).toBe('torch');
  expect([...shown.keys()].filter((key) => `${shown.get(key)}` !== `${before.get(key)}`).sort()).toEqual([
    '3,0',
    '3,1',
    '4,0',
    '4,1',
  ]);
  await client.ask('undo', null);
  await settle();
  expect(shown).toEqual(before);
});
