export type Defines = Record<string, number | boolean>;

const PRECISIONS = [
  'float',
  'int',
  'sampler2D',
  'sampler3D',
  'sampler2DArray',
  'sampler2DArrayShadow',
  'isampler2D',
  'usampler2D',
];
export const SHADER_HEADER = ['#version 300 es', ...PRECISIONS.map((type) => `precision highp ${type};`)].join('\n');

/**
 * Each `#include "name"` is replaced from the library, once. Only the defines that the text mentions are added, so a
 * setting that a shader ignores leaves its source, and its compiled program, as they were.
 */
export function expandShader(source: string, library: Readonly<Record<string, string>>, defines: Defines): string {
  const included = new Set<string>();
  const expand = (text: string): string =>
    text.replace(/^(#if (\w+)\n)?#include "(.+)"/gm, (_, opening = '', condition: string, name: string) => {
      // What the compiler will skip must not count as included, or nothing else could include the files that it names.
      if (included.has(name) || defines[condition] === false) return opening;
      // Only the compiler knows whether this line counts. One pipeline's file may be named under the other's `#if`.
      if (!(name in library)) return `${opening}#error there is no shader file ${name}`;
      included.add(name);
      return opening + expand(library[name]);
    });
  const body = expand(source);
  const used = Object.entries(defines).filter(([name]) => new RegExp(`\\b${name}\\b`).test(body));
  return [...used.map(([name, value]) => `#define ${name} ${Number(value)}`), body].join('\n');
}

/** A complete shader. */
export function assembleShader(source: string, library: Readonly<Record<string, string>>, defines: Defines): string {
  return `${SHADER_HEADER}\n${expandShader(source, library, defines)}`;
}
