import { expect, test } from 'vitest';
import { completeEffect } from './effect-source';

const declarationsFor = (source, uniforms = {}) =>
  completeEffect(source, uniforms)
    .fragment.split('#line 1')[0]
    .match(/^(uniform|in|out) .*/gm);

test('each uniform is declared by its value, whatever a comment or a parameter says', () => {
  const source = '// uniform float glow;\nvoid shade(in vec2 at, out vec4 result) {}';
  expect(declarationsFor(source, { glow: 1, isOn: true, tint: Float32Array.of(1, 0, 0) })).toEqual([
    ...['sampler2D picture', 'vec2 resolution', 'float seconds'].map((given) => `uniform ${given};`),
    ...['float glow', 'bool isOn', 'vec3 tint'].map((own) => `uniform ${own};`),
    'in vec2 uv;',
    'out vec4 color;',
  ]);
});

test('what it declares itself is left to it, under its own names', () => {
  const source = 'uniform sampler2D picture; uniform float seconds, color; in highp vec2 at; out vec4 result;';
  expect(declarationsFor(source, { color: 1 })).toEqual(['uniform vec2 resolution;']);
  expect(completeEffect(source, {}).vertex).toContain('out vec2 at;');
});

test.each([{ tint: 'red' }, { tint: [1] }, { glow: NaN }, { 'my-glow': 1 }, { color: [1, 0, 0] }])(
  'the uniform %j is refused by name',
  (uniforms) => {
    const field = `effect.uniforms.${Object.keys(uniforms)[0]}`;
    expect(() => completeEffect('', uniforms)).toThrow(expect.objectContaining({ code: 'invalid-definition', field }));
  },
);
