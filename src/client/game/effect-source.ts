// Completes a developer's fragment shader with whatever it has not declared itself.
import { definitionError, refuseField } from '../../core/definition-checks';
import { SHADER_HEADER } from '../../render/gl/shader-source';
import coveringTriangle from '../../render/graph/covering-triangle.vert.glsl?raw';

const COMMENTS = /\/\*[^]*?\*\/|\/\/.*/g;

function typeOf(field: string, value: unknown): string {
  if (typeof value === 'boolean') return 'bool';
  if (Number.isFinite(value)) return 'float';
  const numbers = Array.isArray(value) || ArrayBuffer.isView(value) ? Array.from(value as unknown[]) : [];
  const isVector = numbers.length >= 2 && numbers.length <= 4 && numbers.every(Number.isFinite);
  return isVector ? `vec${numbers.length}` : refuseField(field, 'a number, a boolean, or 2 to 4 numbers', value);
}

/** The driver counts lines as the developer does. */
export function completeEffect(fragment: string, uniforms: object): { vertex: string; fragment: string } {
  const code = fragment.replace(COMMENTS, ' ');
  const declared = [...code.matchAll(/\buniform\b([^;]*)/g)].flatMap((match) => match[1].split(/\W+/));
  const [input, output] = [/\bin\s+(?:\w+\s+)?vec2\s+(\w+)\s*;/, /\bout\s+(?:\w+\s+)?vec4\s+(\w+)\s*;/].map(
    (declaration) => declaration.exec(code)?.[1],
  );
  const types = new Map(Object.entries({ picture: 'sampler2D', resolution: 'vec2', seconds: 'float' }));
  for (const [name, value] of Object.entries(uniforms)) {
    const field = `effect.uniforms.${name}`;
    if (!/^(?!gl_)[a-z]\w*$/i.test(name)) throw definitionError(field, 'is not a name that GLSL allows');
    if (['picture', input ?? 'uv', output ?? 'color'].includes(name))
      throw definitionError(field, 'is a name that every effect is given. Choose another');
    types.set(name, typeOf(field, value));
  }
  const lines = [
    SHADER_HEADER,
    ...[...types].map(([name, type]) => (declared.includes(name) ? '' : `uniform ${type} ${name};`)),
    input ? '' : 'in vec2 uv;',
    output ? '' : 'out vec4 color;',
    '#line 1',
    fragment.replace(/^[ \t]*#[ \t]*version[ \t]+300[ \t]+es/m, ''),
  ];
  const vertex = `${SHADER_HEADER}\n${coveringTriangle.replaceAll('screenUv', input ?? 'uv')}`;
  return { vertex, fragment: lines.join('\n') };
}
