import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../src/apps/cli/launch-browser';
import { builtinsNamed } from '../src/compat/shader-packs/translate/builtin-functions';
import { BUILTIN_TABLE } from '../src/compat/shader-packs/translate/builtin-table';
import { BUILTIN_VARIABLES } from '../src/compat/shader-packs/translate/builtin-variables';
import { explainLog } from '../src/compat/shader-packs/translate/explain-log';
import { PLAIN_VERTEX, PROGRAMS, translate } from './support/glsl';

let browser, page;
beforeAll(async () => {
  browser = await launchBrowser();
  page = await browser.newPage();
});
afterAll(() => browser.close());

/** Gives the driver's complaints, or else the one pixel that the program draws over -9. */
function run({ vertex, fragment }, draws = true) {
  return page.evaluate(
    ([vertex, fragment, draws]) => {
      const gl = (window.gl ??= document.createElement('canvas').getContext('webgl2'));
      gl.getExtension('EXT_color_buffer_float');
      const program = gl.createProgram();
      for (const [kind, source] of [
        [gl.VERTEX_SHADER, vertex],
        [gl.FRAGMENT_SHADER, fragment],
      ]) {
        const shader = gl.createShader(kind);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return gl.getShaderInfoLog(shader);
        gl.attachShader(program, shader);
      }
      if (!draws) return 'compiled';
      gl.linkProgram(program);
      if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return gl.getProgramInfoLog(program);

      const texture = (size, format, layout, values) => {
        const made = gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, made);
        gl.texImage2D(gl.TEXTURE_2D, 0, format, size, size, 0, layout, gl.FLOAT, Float32Array.from(values));
        for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
          gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
        return made;
      };
      const target = texture(1, gl.RGBA32F, gl.RGBA, [-9, -9, -9, -9]);
      texture(2, gl.R32F, gl.RED, [1, 2, 3, 4]);
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
      gl.viewport(0, 0, 1, 1);
      gl.useProgram(program);
      gl.uniform1f(gl.getUniformLocation(program, 'p_alphaTestRef'), 0.5);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const pixel = new Float32Array(4);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.FLOAT, pixel);
      return [...pixel];
    },
    [vertex, fragment, draws],
  );
}

test.each(Object.entries(PROGRAMS))('%s', async (_, { vertex, fragment, pixel }) => {
  expect(await run(translate(fragment, vertex))).toEqual(pixel.map((value) => expect.closeTo(value, 3)));
});

test('the alpha test follows a main that returns early', async () => {
  const draw = (alpha) =>
    run(translate(`void main() { gl_FragData[0] = vec4(${alpha}); return; }`, PLAIN_VERTEX, { alphaTest: 'GREATER' }));
  expect([(await draw(0.5))[0], (await draw(0.75))[0]]).toEqual([-9, 0.75]);
});

test('every form of every built-in function compiles, and gives the type that the table says', async () => {
  const names = new Set(BUILTIN_TABLE.split('\n').flatMap((line) => line.split('(')[0].split(' ').slice(1)));
  const globals = new Set();
  const calls = [...names].flatMap(builtinsNamed).map(({ name, result, parameters }) => {
    const given = parameters.map(({ type, mode }) => {
      globals.add(`${type.kind === 'sampler' ? 'uniform ' : ''}${type.name} a_${type.name};`);
      return mode === 'offset' ? `${type.name}(1)` : `a_${type.name}`;
    });
    return `{ ${result.kind === 'void' ? '' : `${result.name} result = `}${name}(${given.join(', ')}); }`;
  });
  expect(calls.length).toBeGreaterThan(700);
  const fragment = `${[...globals].join('\n')}\nvoid main() {\n${calls.join('\n')}\nshadow2DLod(a_sampler2DShadow, a_vec3, 0).x; }`;
  expect(await run(translate(fragment), false)).toBe('compiled');
});

test('every built-in variable compiles', async () => {
  const uses = (stage) => `void main() { ${[...BUILTIN_VARIABLES[stage].keys()].join('; ')}; }`;
  expect(await run(translate(uses('fragment'), uses('vertex')), false)).toBe('compiled');
});

test("the driver's errors lead back through includes", async () => {
  const files = { 'lib/b.glsl': 'uniform float _level;\n\nvoid reset() {\n  _level = 0;\n}' };
  const code = translate('#include "lib/b.glsl"\nvoid main() { reset(); }', PLAIN_VERTEX, { files });
  const [first] = explainLog(code, 'fragment', await run(code));
  expect(first).toEqual({ place: { file: 'lib/b.glsl', line: 4 }, message: expect.stringContaining('"_level"') });
});
