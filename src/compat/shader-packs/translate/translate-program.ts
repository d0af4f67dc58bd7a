import { readConstants, readDrawBuffers } from './directives';
import { TYPES } from './glsl-types';
import { linkOutputs } from './outputs';
import type { Line } from './reader';
import { Stage } from './stage';
import {
  type Constant,
  type Preprocessed,
  ShaderError,
  type TranslatedProgram,
  type TranslateOptions,
  type Uniform,
} from './types';
import { linkVaryings } from './varyings';

/** What desktop devices offer. WebGL2 promises 15. */
const USUAL_VARYING_VECTORS = 30;
const SAMPLERS = new Set([...TYPES.values()].flatMap(({ kind, code }) => (kind === 'sampler' ? [code] : [])));
const HEADER = ['#version 300 es', ['float', 'int', ...SAMPLERS].map((type) => `precision highp ${type};`).join(' ')];

function generated(texts: string[]): Line[] {
  return texts.flatMap((text) => text.split('\n')).map((text) => ({ text, place: null }));
}

function assemble(stage: Stage, declarations: string[], main: Line[]): Line[] {
  const body = main.map(({ text, place }) => ({ text: `  ${text}`, place }));
  return generated([...HEADER, ...declarations]).concat(
    stage.lines,
    generated(['void main() {']),
    body,
    generated(['}']),
  );
}

function mergeUniforms(stages: Stage[]): Uniform[] {
  const merged = new Map<string, Uniform>();
  for (const { place, ...uniform } of stages.flatMap((stage) => [...stage.uniforms.values()])) {
    const { name, type } = uniform;
    const other = merged.get(name);
    if (other && other.type !== type)
      throw new ShaderError(`uniform ${name} is ${type} here but ${other.type} in the vertex shader`, place);
    merged.set(name, { ...other, ...uniform });
  }
  return [...merged.values()];
}

/** Turns a program's two stages from desktop GLSL into GLSL ES 3.00. Throws ShaderError. */
export function translateProgram(
  vertexSource: Preprocessed,
  fragmentSource: Preprocessed,
  options: TranslateOptions,
): TranslatedProgram {
  const {
    vertexPrelude,
    vertexEpilogue = '',
    builtinValues,
    alphaTest,
    maxVaryingVectors = USUAL_VARYING_VECTORS,
  } = options;
  const [vertex, fragment] = [
    new Stage('vertex', vertexSource, builtinValues),
    new Stage('fragment', fragmentSource, builtinValues),
  ];
  const [vertexMain, fragmentMain] = [vertex.translateMain(), fragment.translateMain()];
  const drawBuffers = readDrawBuffers(fragmentSource.comments);
  const varyings = linkVaryings(vertex, fragment, maxVaryingVectors);
  const targets = linkOutputs(fragment, alphaTest, drawBuffers?.length ?? 8);

  const vertexLines = assemble(
    vertex,
    [vertexPrelude, ...varyings.vertex.declarations],
    generated(['sh_readVertex();']).concat(vertexMain, generated([vertexEpilogue, ...varyings.vertex.statements])),
  );
  const fragmentLines = assemble(
    fragment,
    [...varyings.fragment.declarations, ...targets.declarations],
    generated(varyings.fragment.statements).concat(fragmentMain, generated(targets.statements)),
  );
  const uniforms = mergeUniforms([vertex, fragment]);
  const constants = new Map<string, Constant>();
  for (const stage of [vertex, fragment]) readConstants(stage, constants);

  return {
    vertex: vertexLines.map(({ text }) => text).join('\n'),
    fragment: fragmentLines.map(({ text }) => text).join('\n'),
    places: { vertex: vertexLines.map(({ place }) => place), fragment: fragmentLines.map(({ place }) => place) },
    uniforms,
    outputs: targets.outputs,
    drawBuffers,
    constants,
  };
}
