import { expect, test } from 'vitest';
import { Step } from './step';
import { Target } from './target';

function invalidates(more, spec = {}) {
  const calls = [];
  const recorder = new Proxy({}, { get: (_, name) => () => void calls.push(name) });
  const gpu = { gl: new Proxy(recorder, { get: (gl, name) => (/^[A-Z]/.test(name) ? 0 : gl[name]) }), state: recorder };
  const targets = new Map([['picture', new Target(gpu, { format: 'R8', size: [4, 4], ...spec }, {})]]);
  const pass = { name: 'test', phase: 'composite', fragment: 'void main() {}', writes: ['picture'], ...more };
  new Step(gpu, pass, { samplerUnits: () => new Map() }, { targets, framebuffers: recorder }).run({});
  expect(calls).toContain('drawArrays');
  return calls.includes('invalidateFramebuffer');
}

test('a target is invalidated only by a pass that replaces all of it', () => {
  expect(invalidates({})).toBe(true);
  expect(invalidates({ blend: 'add' })).toBe(false);
  expect(invalidates({ draws: { vertex: '' } })).toBe(false);
  expect(invalidates({ layer: 0 }, { slices: 4 })).toBe(false);
});
