import { expect, test } from 'vitest';
import { shaderPack } from '../../../../test/support/shader-packs';
import { compileCustomUniforms, readCustomUniforms } from './custom-uniforms';
import { BIOMES } from './enums';
import { Properties } from './properties';

function compile(text, builtIns = {}) {
  const warnings = new Set<string>();
  const properties = new Properties(shaderPack({ p: text }), 'p', { STRENGTH: '2.5' }, warnings);
  const uniforms = compileCustomUniforms(readCustomUniforms(properties), (name) => builtIns[name]);
  uniforms.update(0);
  return { ...uniforms, warnings: [...warnings], get: (name) => [...(uniforms.values.get(name) ?? [])] };
}

const BUILT_INS = { biome: BIOMES.indexOf('DESERT'), is_wet: true, at: [1, 2, 3], matrix: [...Array(16).keys()] };

test.each([
  ['float', '1 + 2 * 3 - -4 / 8', [7.5]],
  ['float', '10 - 4 - 3 + 7 % 4', [6]],
  ['float', 'fmod(-1, 4) + frac(-.25) + 1e1 + 1.f', [14.75]],
  ['float', 'lerp(0.25, 4, 8) * 10 + mix(4, 8, 0.5)', [56]],
  ['float', 'max(1, 5, 3) + clamp(9, 0, 2) + log(2, 8)', [10]],
  ['float', 'if(false, 1, at.y > 1 && !is_wet, 2, at.b == 3, 3, 4)', [3]],
  ['float', 'matrix.3.1 * STRENGTH + unknown', [32.5]],
  ['int', '-7 / 2', [-3]],
  ['bool', 'in(biome, BIOME_MODDED, BIOME_DESERT) && between(2, 2, 3) && equals(todeg(pi), 180, 0.01)', [1]],
  ['bool', 'vec2(1, 2) != vec2(1, 3)', [1]],
  ['vec3', 'min(at * 2, vec3(5, 3, 5)) + 1', [3, 4, 6]],
])('%s %s', (type, expression, expected) => {
  const { get, warnings } = compile(`uniform.${type}.it = ${expression}`, BUILT_INS);
  expect([get('it'), warnings]).toEqual([expected, []]);
});

test('smooth rises and falls by half-lives, with or without an id', () => {
  const builtIns = { x: 0 };
  const { get, update } = compile(
    'uniform.float.a = smooth(7, x, 10, 0)\nuniform.vec2.b = smooth(vec2(x, -x), 5)',
    builtIns,
  );
  builtIns.x = 8;
  update(1);
  expect([get('a'), get('b')]).toEqual([[4], [6, -6]]);
  builtIns.x = 2;
  update(0.5);
  expect([get('a'), get('b')]).toEqual([[2], [4, -4]]);
});

test('orders by dependence, and leaves out what is faulty with a reason', () => {
  const { values, inputs, get, warnings } = compile(
    `uniform.float.a = b.y + c
    variable.vec2.b = vec2(0, c * 2)
    variable.float.c = x
    uniform.float.egg = hen
    uniform.float.hen = egg
    uniform.float.cut = (1 +
    uniform.float.odd = sin(1, 2)`,
    { x: 3 },
  );
  expect([[...values.keys()], [...inputs], get('a')]).toEqual([['a'], ['x'], [9]]);
  expect(warnings.sort()).toEqual([
    'p:4: uniform.float.egg is ignored: it is defined in a circle, through hen.',
    'p:5: uniform.float.hen is ignored: it is defined in a circle, through egg.',
    'p:6: uniform.float.cut is ignored: the expression ends too soon.',
    'p:7: uniform.float.odd is ignored: there is no function sin that takes 2 arguments.',
  ]);
});
