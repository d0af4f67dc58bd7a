import { expect, test } from 'vitest';
import { Store } from '../../core/store';
import { Graphics } from './graphics';
import { readPreferences } from '../../game/preferences/preferences';

test('a picked preset is lowered while it is too slow, and a chosen one never', () => {
  const preferences = new Store(readPreferences(null));
  const graphics = new Graphics(preferences, { world: {}, settings: {} });
  const lowered = () => (graphics.lowerPickedPreset(), graphics.value.settings.quality);
  graphics.acceptPreset({ preset: 'medium', mayBeTooLow: false });
  expect([lowered(), lowered(), lowered()]).toEqual(['low', 'minimal', 'minimal']);
  graphics.usePreset('high');
  expect(lowered()).toBe('high');
});

test('a pick that may be too low holds for one visit', () => {
  const preferences = new Store(readPreferences(null));
  const visit = () => new Graphics(preferences, { world: {}, settings: {} });
  const first = visit();
  first.acceptPreset({ preset: 'low', mayBeTooLow: true });
  expect([first.preset, visit().preset]).toEqual(['low', null]);
});
