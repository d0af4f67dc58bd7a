import type { Program } from '../../../render/gl/program';
import { outputName } from '../translate/names';
import type { TranslatedProgram } from '../translate/types';

export type UniformValue = number | boolean | ArrayLike<number>;
/** By the names that packs and preludes use. */
export type Uniforms = Readonly<Record<string, UniformValue | undefined>>;

type Numbers = Float32Array | Int32Array;

interface Slot {
  name: string;
  /** What the program holds now. */
  held: Numbers;
  upload(): void;
}

type Shape = [
  type: GLenum,
  length: number,
  isFloat: boolean,
  upload: (at: WebGLUniformLocation, values: Numbers) => void,
];

function shapesOf(gl: WebGL2RenderingContext): Shape[] {
  return [
    ...([1, 2, 3, 4] as const).flatMap((length): Shape[] => {
      const type = (kind: string): GLenum => gl[(length > 1 ? `${kind}_VEC${length}` : kind) as 'FLOAT'];
      return [
        [type('FLOAT'), length, true, (at, values) => gl[`uniform${length}fv`](at, values as Float32Array)],
        [type('INT'), length, false, (at, values) => gl[`uniform${length}iv`](at, values as Int32Array)],
        [type('BOOL'), length, true, (at, values) => gl[`uniform${length}fv`](at, values as Float32Array)],
        [type('UNSIGNED_INT'), length, false, (at, values) => gl[`uniform${length}uiv`](at, Uint32Array.from(values))],
      ];
    }),
    ...([2, 3, 4] as const).map((side): Shape => [
      gl[`FLOAT_MAT${side}`],
      side * side,
      true,
      (at, values) => gl[`uniformMatrix${side}fv`](at, false, values as Float32Array),
    ]),
  ];
}

/** Gives one program its uniforms, in whatever types it has declared them. Only those that have changed are sent. */
export class UniformSetter {
  private readonly slots: Slot[] = [];

  /** The program must be in use. */
  constructor(gl: WebGL2RenderingContext, program: Program, code: TranslatedProgram) {
    const shapes = shapesOf(gl);
    for (const { name: active, type, size } of program.activeUniforms()) {
      const location = gl.getUniformLocation(program.handle, active);
      const [, length, isFloat, upload] = shapes.find((shape) => shape[0] === type) ?? [];
      if (!location || !length || !upload) continue;
      const declared = code.uniforms.find(({ name }) => outputName(name) === active.replace(/\[0\]$/, ''));
      const held = new (isFloat ? Float32Array : Int32Array)(length * size);
      held.set(declared?.initial?.slice(0, held.length) ?? []);
      upload(location, held);
      this.slots.push({ name: declared?.name ?? active, held, upload: () => upload(location, held) });
    }
  }

  /** A uniform that neither has is left as the pack initialised it, or zero. */
  set(ofDraw: Uniforms, ofFrame: Uniforms): void {
    for (let index = 0; index < this.slots.length; index++) {
      const { name, held, upload } = this.slots[index];
      const value = ofDraw[name] ?? ofFrame[name];
      if (value === undefined) continue;
      let hasChanged = false;
      for (let at = 0; at < held.length; at++) {
        const before = held[at];
        held[at] = typeof value === 'object' ? (value[at] ?? 0) : Number(value);
        hasChanged ||= held[at] !== before;
      }
      if (hasChanged) upload();
    }
  }
}
