import { InputError } from '../../../core/input-error';

/** A path from the pack's shaders/ folder, with forward slashes and no leading one, to its text with options applied. */
export type ReadSource = (path: string) => string | undefined;

/** Lines count from 1. */
export interface Place {
  file: string;
  line: number;
}

/** A fault in a pack. The message leaves the place out. */
export class ShaderError extends InputError {
  constructor(
    message: string,
    readonly place: Place,
    /** The feature that WebGL2 lacks, if that is the fault: 'compute shaders', 'images', 'storage buffers', … */
    readonly needs?: string,
  ) {
    super(message);
  }
}

export function missingFeature(needs: string, what: string, place: Place): ShaderError {
  return new ShaderError(`${what} needs ${needs}, which WebGL2 lacks`, place, needs);
}

export interface Token {
  kind: 'name' | 'number' | 'symbol';
  text: string;
  place: Place;
}

export interface Comment {
  /** With its delimiters. */
  text: string;
  place: Place;
}

export interface Preprocessed {
  path: string;
  /** A token that came from a macro has the place where the macro was used. */
  tokens: Token[];
  version: number;
  /** Those in live branches, in order. */
  comments: Comment[];
}

export type AlphaTest = 'NEVER' | 'LESS' | 'EQUAL' | 'LEQUAL' | 'GREATER' | 'NOTEQUAL' | 'GEQUAL' | 'ALWAYS';

export interface TranslateOptions {
  /** ES 3.00 text put before the pack's vertex code. It declares the `sh_` globals and `void sh_readVertex()`. */
  vertexPrelude: string;
  /** A statement to run after the pack's vertex main. */
  vertexEpilogue?: string;
  /** ES 3.00 expressions for built-in variables that are not to have their usual values. */
  builtinValues?: Record<string, string>;
  /** Applied to the first output's alpha after the pack's main; the reference is the uniform p_alphaTestRef. */
  alphaTest: AlphaTest;
  /** The device's MAX_VARYING_VECTORS; 30 if left out. */
  maxVaryingVectors?: number;
}

export interface Uniform {
  /** The pack's name. `outputName` gives the one in the output. */
  name: string;
  /** As in GLSL: `vec3`, `sampler2DShadow`, `float[4]`. */
  type: string;
  initial?: number[];
}

export interface Output {
  location: number;
  type: 'float' | 'int' | 'uint';
}

export type Constant = number | boolean | string | number[];

export interface TranslatedProgram {
  vertex: string;
  fragment: string;
  /** For each line of each output (from 0), where it came from, or null for generated lines. */
  places: { vertex: (Place | null)[]; fragment: (Place | null)[] };
  /** Those that live code uses, by the pack's own names. */
  uniforms: Uniform[];
  /** The locations that live code writes. Each is declared as a 4-vector. */
  outputs: Output[];
  /** From the last live DRAWBUFFERS or RENDERTARGETS comment; -1 for `N`, which is no buffer. */
  drawBuffers: number[] | null;
  /** Top-level `const` scalars and vectors of both stages, used or not, and those written in comments. */
  constants: Map<string, Constant>;
}
