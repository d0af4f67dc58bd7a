// Foreign ids last as long as their thread, so these tests share them, and the last uses them all up.
import { expect, test } from 'vitest';
import { openLocalWorld } from '../../test/support/local-host';
import { nbtFile } from '../../test/support/minecraft-nbt';
import { sponge } from '../../test/support/minecraft-schematics';
import { fromBlob } from '../game/files/choose';

const SIZE = [50, 16, 50];
const nameAt = (mod, place) => `${mod}:block[n=${place}]`;

function schematic(name, stateAt) {
  const states = Array.from({ length: 40_000 }, (_, place) => stateAt(place));
  return fromBlob(name, new Blob([nbtFile(sponge(3, SIZE, states))]));
}

const modded = (mod) => schematic(`${mod}.schem`, (place) => nameAt(mod, place));
const onStage = (files) => openLocalWorld({ source: { files, dimension: null } });

test('more unknown states than 16 bits can number keep their names, and are drawn and lit as one stand-in is', async () => {
  const [world, plain] = [modded('a'), schematic('plain.schem', () => 'a:block')].map(onStage);
  for (const each of [world, plain]) each.moveTo(1);
  await Promise.all([world.settle(), plain.settle()]);
  expect([await world.blockAt(0, 0, 0), await world.blockAt(49, 15, 49)]).toEqual([
    nameAt('a', 0),
    nameAt('a', 39_999),
  ]);
  expect(world.shown.get('1,1')[1]).not.toBe('');
  expect(world.shown).toEqual(plain.shown);
});
