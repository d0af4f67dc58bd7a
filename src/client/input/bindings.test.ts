import { expect, test } from 'vitest';
import { DEFAULT_BINDINGS, rebind } from './bindings';

test('a new key replaces the old one, and leaves the gamepad as it was', () => {
  expect(rebind(DEFAULT_BINDINGS, 'jump', 'KeyJ')).toEqual({ ...DEFAULT_BINDINGS, jump: ['KeyJ', 'Pad0'] });
});

test("taking another action's key swaps the two, so neither is left without one", () => {
  expect(rebind(DEFAULT_BINDINGS, 'jump', 'KeyW')).toEqual({
    ...DEFAULT_BINDINGS,
    jump: ['KeyW', 'Pad0'],
    forward: ['Space'],
  });
});

test('no code has two actions by default', () => {
  const codes = Object.values(DEFAULT_BINDINGS).flat();
  expect(new Set(codes).size).toBe(codes.length);
});
