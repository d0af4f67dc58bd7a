import { expect, test } from 'vitest';
import { resolveSettings } from '../../render/settings';
import { FallbackSettings } from './fallback-settings';

function open() {
  const [asked, ready] = [new Set(), new Set()];
  const renderer = {
    pipeline: null,
    isCompiled: (_, { quality }) => Boolean(renderer.pipeline) || (asked.add(quality) && ready.has(quality)),
  };
  const viewer = { renderer, scene: {}, settings: resolveSettings('high', { fov: 90 }) };
  return { viewer, asked, ready, fallback: new FallbackSettings(viewer) };
}

test('at the start, the cheapest look is compiled first and shows the same view until the chosen one is ready', () => {
  const { viewer, asked, ready, fallback } = open();
  expect(fallback.choose()).toBeNull();
  expect([...asked]).toEqual(['minimal', 'high']);
  ready.add('minimal');
  expect(fallback.choose()).toMatchObject({ quality: 'minimal', shadows: 'off', fov: 90, viewDistance: 16 });
  // Other settings would make the renderer start afresh.
  expect(fallback.choose()).toBe(fallback.choose());
  ready.add('high');
  expect(fallback.choose()).toBe(viewer.settings);
});

test('after a change, the old settings draw until the new are ready', () => {
  const { viewer, ready, fallback } = open();
  ready.add('high');
  const old = fallback.choose();
  viewer.settings = resolveSettings('low');
  expect(fallback.choose()).toBe(old);
  ready.add('low');
  expect(fallback.choose()).toBe(viewer.settings);
});

test('when a shader pack that drew from the start is turned off, the cheapest look takes over', () => {
  const { viewer, ready, fallback } = open();
  viewer.renderer.pipeline = {};
  expect(fallback.choose()).toBe(viewer.settings);
  viewer.renderer.pipeline = null;
  ready.add('minimal');
  expect(fallback.choose().quality).toBe('minimal');
});
