import { expect, test } from 'vitest';
import { Store } from '../core/store';
import { Graphics } from './graphics';
import { readPreferences } from './preferences';

test('a picked preset is lowered while it is too slow, and a chosen one never', () => {
  const preferences = new Store(readPreferences(null));
  const graphics = new Graphics(preferences, { world: {}, settings: {} });
  const lowered = () => (graphics.lowerPickedPreset(), graphics.value.settings.quality);
  graphics.acceptPreset('medium');
  expect([lowered(), lowered(), lowered()]).toEqual(['low', 'minimal', 'minimal']);
  graphics.usePreset('high');
  expect(lowered()).toBe('high');
});
