import { expect, test } from 'vitest';
import { Store } from '../../core/store';
import { DEFAULT_BINDINGS } from '../../client/input/bindings';
import { parseLaunch } from '../../client/launch';
import { Graphics } from '../../client/view/graphics';
import { readPreferences } from './preferences';

test('invalid stored values fall back to their defaults, one by one', () => {
  const stored = {
    preset: 'best',
    settings: { fov: 90, bloom: 'sometimes', viewDistance: -1, gone: true },
    mouseSpeed: 2,
    volume: 11,
    bindings: { jump: ['KeyJ'], sneak: 'KeyK', gone: ['KeyL'] },
  };
  expect(readPreferences(stored)).toEqual({
    ...readPreferences(undefined),
    settings: { fov: 90 },
    mouseSpeed: 2,
    bindings: { ...DEFAULT_BINDINGS, jump: ['KeyJ'] },
  });
});

test.each([null, 7, 'text', []])('a store that holds %j gives the defaults', (stored) => {
  expect(readPreferences(stored)).toMatchObject({
    preset: null,
    settings: {},
    volume: 0.7,
    bindings: DEFAULT_BINDINGS,
  });
});

test("a link's settings are in force, but neither they nor a preset picked under them are remembered", () => {
  const preferences = new Store(readPreferences({}));
  const graphics = new Graphics(preferences, parseLaunch({ viewDistance: '1' }));
  graphics.acceptPreset({ preset: 'ultra', mayBeTooLow: false });
  expect(graphics.value.settings).toMatchObject({ viewDistance: 1, quality: 'ultra' });
  expect(preferences.value).toMatchObject({ preset: null, settings: {} });

  new Graphics(preferences, parseLaunch({ fov: '50' })).acceptPreset({ preset: 'high', mayBeTooLow: false });
  expect(preferences.value.preset).toBe('high');
});

test('a new action does not take a key that the player has given to another', () => {
  expect(readPreferences({ bindings: { inventory: ['KeyU'] } }).bindings).toMatchObject({
    inventory: ['KeyU'],
    revert: [],
  });
});
