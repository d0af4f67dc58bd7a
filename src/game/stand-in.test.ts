import { expect, test } from 'vitest';
import { resolveSettings } from '../protocol/settings';
import { StandIn } from './stand-in';

function open() {
  const [asked, ready] = [new Set(), new Set()];
  const renderer = {
    look: null,
    isCompiled: (_, { quality }) => Boolean(renderer.look) || (asked.add(quality) && ready.has(quality)),
  };
  const viewer = { renderer, scene: {}, settings: resolveSettings('high', { fov: 90 }) };
  return { viewer, asked, ready, standIn: new StandIn(viewer) };
}

test('at the start, the cheapest look is compiled first and shows the same view until the chosen one is ready', () => {
  const { viewer, asked, ready, standIn } = open();
  expect(standIn.choose()).toBeNull();
  expect([...asked]).toEqual(['minimal', 'high']);
  ready.add('minimal');
  expect(standIn.choose()).toMatchObject({ quality: 'minimal', shadows: 'off', fov: 90, viewDistance: 16 });
  // Other settings would make the renderer start afresh.
  expect(standIn.choose()).toBe(standIn.choose());
  ready.add('high');
  expect(standIn.choose()).toBe(viewer.settings);
});

test('after a change, the old settings draw until the new are ready', () => {
  const { viewer, ready, standIn } = open();
  ready.add('high');
  const old = standIn.choose();
  viewer.settings = resolveSettings('low');
  expect(standIn.choose()).toBe(old);
  ready.add('low');
  expect(standIn.choose()).toBe(viewer.settings);
});

test('when a shader pack that drew from the start is turned off, the cheapest look takes over', () => {
  const { viewer, ready, standIn } = open();
  viewer.renderer.look = {};
  expect(standIn.choose()).toBe(viewer.settings);
  viewer.renderer.look = null;
  ready.add('minimal');
  expect(standIn.choose().quality).toBe('minimal');
});
