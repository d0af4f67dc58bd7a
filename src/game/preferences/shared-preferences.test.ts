import { expect, test } from 'vitest';
import { rebind } from '../../client/input/bindings';
import { parseLaunch } from '../../client/launch';
import { Graphics } from '../../client/view/graphics';
import { sharePreferences } from './shared-preferences';

/** Two tabs that hear nothing of each other until they sync. */
function twoTabs(stored?) {
  const disk = { text: stored && JSON.stringify(stored), isFull: false, writes: 0 };
  const open = () =>
    sharePreferences({
      read: () => disk.text && JSON.parse(disk.text),
      write: (value) => !disk.isFull && Boolean((disk.writes++, (disk.text = JSON.stringify(value)))),
    });
  const [first, second] = [open(), open()];
  return {
    a: first.preferences,
    b: second.preferences,
    syncB: second.sync,
    disk,
    reload: () => open().preferences.value,
  };
}
const pack = (name, changes = {}) => ({ name, description: '', isOn: true, ...changes });
const shaders = (name, options) => ({ name, isKept: true, options });

test('a tab that is only played in erases nothing', () => {
  const { a, b, reload } = twoTabs();
  const saved = {
    volume: 0.2,
    settings: { fov: 90 },
    bindings: rebind(a.value.bindings, 'jump', 'KeyJ'),
    resourcePacks: [pack('green')],
    shaderPacks: [shaders('paint', { GO: 'true' })],
    shaderPack: 'paint',
  };
  a.update(saved);
  b.update({ knowsControls: true });
  expect(reload()).toMatchObject({ ...saved, knowsControls: true });
});

test('tabs merge down to one setting, binding and pack option', () => {
  const { a, b, reload } = twoTabs({ settings: { wind: false }, shaderPacks: [shaders('paint', { OLD: '1' })] });
  const { bindings } = a.value;
  a.update({
    settings: { fov: 90 },
    bindings: rebind(bindings, 'jump', 'KeyJ'),
    shaderPacks: [shaders('paint', { A: '1' })],
  });
  b.update({
    settings: { wind: false, bloom: false },
    bindings: rebind(bindings, 'map', 'KeyK'),
    shaderPacks: [shaders('paint', { OLD: '1', B: '2' })],
  });
  expect(reload().settings).toEqual({ fov: 90, bloom: false });
  expect(reload().bindings).toMatchObject({ jump: ['KeyJ', 'Pad0'], map: ['KeyK', 'Pad8'] });
  expect(reload().shaderPacks).toEqual([shaders('paint', { A: '1', B: '2' })]);
});

test('a key that both tabs bind does only what it was bound to last', () => {
  const { a, b, reload } = twoTabs();
  a.update({ bindings: rebind(a.value.bindings, 'jump', 'KeyJ') });
  b.update({ bindings: rebind(b.value.bindings, 'map', 'KeyJ') });
  expect(reload().bindings).toMatchObject({ jump: ['Pad0'], map: ['KeyJ', 'Pad8'] });
});

test.each([
  ['each adds one', 'x y p', 'x y q', 'x y p q'],
  ['one removes, and the other adds', 'y', 'x y q', 'y q'],
  ['one removes what the other turns off', 'y', 'x! y', 'y'],
  ['one reorders, and the other turns off', 'y x', 'x! y', 'y x!'],
  ['one adds, and the other reorders', 'x y p', 'y x', 'y x p'],
])('pack lists merge when %s', (_, ...lists) => {
  const listOf = (text) => text.split(' ').map((word) => pack(word[0], { isOn: !word[1] }));
  const [first, second, expected] = lists.map(listOf);
  const { a, b, reload } = twoTabs({ resourcePacks: listOf('x y') });
  a.update({ resourcePacks: first });
  b.update({ resourcePacks: second });
  expect(reload().resourcePacks).toEqual(expected);
});

test("a tab follows another's settings, under its own link's, and writes nothing back", () => {
  const { a, b, syncB, disk } = twoTabs();
  const graphics = new Graphics(b, parseLaunch({ viewDistance: '1' }));
  const { resourcePacks } = b.value;
  a.update({ settings: { fov: 90, viewDistance: 9 } });
  syncB();
  expect(graphics.value.settings).toMatchObject({ fov: 90, viewDistance: 1 });
  expect([disk.writes, b.value.resourcePacks === resourcePacks]).toEqual([1, true]);
});

test('a change that cannot be written stays in force, and is written with the next', () => {
  const { a, disk, reload } = twoTabs({ volume: 1 });
  disk.isFull = true;
  a.update({ volume: 0.1 });
  expect(a.value.volume).toBe(0.1);
  disk.isFull = false;
  a.update({ mouseSpeed: 2 });
  expect(reload()).toMatchObject({ volume: 0.1, mouseSpeed: 2 });
});
