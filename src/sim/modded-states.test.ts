// Foreign ids last as long as their thread, so these tests share them, and the last uses them all up.
import { expect, test, vi } from 'vitest';
import { openLocalWorld } from '../../test/support/local-host';
import { nbtFile } from '../../test/support/minecraft-nbt';
import { sponge } from '../../test/support/minecraft-schematics';
import { stateFromText } from '../engine/blocks/foreign-states';
import { fromBlob } from '../compat/loading/choose';
import { ColumnMemory } from '../client/saves/column-memory';
import { NO_EXTRAS } from '../engine/world/column-extras';

const SIZE = [50, 16, 50];
const nameAt = (mod, place) => `${mod}:block[n=${place}]`;

function schematic(name, stateAt) {
  const states = Array.from({ length: 40_000 }, (_, place) => stateAt(place));
  return fromBlob(name, new Blob([nbtFile(sponge(3, SIZE, states))]));
}

const modded = (mod) => schematic(`${mod}.schem`, (place) => nameAt(mod, place));
const inShowroom = (files) => openLocalWorld({ source: { files, dimension: null } });

test('more unknown states than 16 bits can number keep their names, and are drawn and lit as one stand-in is', async () => {
  const [world, plain] = [modded('a'), schematic('plain.schem', () => 'a:block')].map(inShowroom);
  for (const each of [world, plain]) each.moveTo(1);
  await Promise.all([world.settle(), plain.settle()]);
  expect([await world.blockAt(0, 0, 0), await world.blockAt(49, 15, 49)]).toEqual([
    nameAt('a', 0),
    nameAt('a', 39_999),
  ]);
  expect(world.shown.get('1,1')[1]).not.toBe('');
  expect(world.shown).toEqual(plain.shown);
});

test('the last of them are saved, and a copy of more than a file can hold is refused', async () => {
  const world = openLocalWorld();
  for (const [place, mod] of ['a', 'b'].entries()) {
    await world.client.ask('loadClipboard', modded(mod));
    await world.client.ask('turnClipboard', { quarterTurns: 0, mirrors: false });
    await world.client.ask('paste', { at: [0, 150 + place * 16, 0], withAir: false });
  }
  expect(await openLocalWorld({ columns: world.columns }).blockAt(49, 181, 49)).toBe(nameAt('b', 39_999));
  await expect(world.client.ask('copy', { low: [0, 150, 0], high: [49, 181, 49] })).rejects.toThrow(
    'The selection is too large: it has over 65,535 different block states',
  );
});

/** A column with a state that this thread has never numbered. */
async function savedOnAnotherVisit(name) {
  vi.resetModules();
  const palette = [(await import('../engine/blocks/foreign-states')).stateFromText(name)];
  const edits = { sections: new Map([[10, { palette, indices: null }]]), blockEntities: [], pasted: NO_EXTRAS };
  return (await import('../engine/storage/column-record')).encodeColumn(0, 0, edits, { ticks: [] });
}

test('once the ids have run out, a file is refused by name, and a save stays as it is', async () => {
  const world = openLocalWorld();
  await world.client.ask(
    'loadClipboard',
    schematic('first.schem', () => 'stone'),
  );
  expect(() => {
    for (let place = 0; place < 200_000; place++) stateFromText(nameAt('filler', place));
  }).toThrow('over 200,000');
  await expect(
    world.client.ask(
      'loadClipboard',
      schematic('late.schem', () => 'late:block'),
    ),
  ).rejects.toThrow(/^late.schem .* over 200,000; reload/);

  const saved = await savedOnAnotherVisit('saved:block');
  const columns = new ColumnMemory([saved]);
  await expect(openLocalWorld({ columns }).edit(['stone', [0, 200, 0]])).rejects.toThrow('The saved chunk at 0, 0');
  expect([await columns.read(0, 0), columns.damage]).toEqual([saved, []]);
});
