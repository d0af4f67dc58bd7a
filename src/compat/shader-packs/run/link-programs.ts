import type { Gpu } from '../../../render/gl/context';
import { Program } from '../../../render/gl/program';
import type { PackPlan, PlanError, ProgramPlan } from '../describe/plan';
import { explainLog } from '../translate/explain-log';
import type { Substitute } from './buffer-formats';

/** How long compiling may hold up the page at a time, where the browser cannot do it in the background. */
const TURN_MS = 8;

/** A program's plan, and the buffer that each of its outputs goes to. */
export interface Wanted {
  plan: ProgramPlan;
  outputs: (Substitute | null)[];
}

export const CENTRE_DEPTH_SAMPLER = 'sh_centreDepth';

/** It is worked out on the GPU, so it is read from there. No line moves, or errors would name the wrong ones. */
function withCentreDepth(source: string): string {
  return source
    .replace(/\bfloat p_centerDepthSmooth;/, `sampler2D ${CENTRE_DEPTH_SAMPLER};`)
    .replaceAll(/\bp_centerDepthSmooth\b/g, `texelFetch(${CENTRE_DEPTH_SAMPLER}, ivec2(0), 0).r`);
}

/** Makes each stand-in buffer end up with what the format that the pack asked for would hold. */
function withOutputsFitted({ plan, outputs }: Wanted): string {
  const statements = outputs.flatMap((buffer, location) => {
    const output = `sh_out${location}`;
    if (!buffer || buffer.holds || !plan.code.outputs.some((other) => other.location === location)) return [];
    // A normalised format takes NaN for zero.
    const clamped = `${output} = clamp(mix(${output}, vec4(0), isnan(${output})), ${buffer.clampsFrom}.0, 1.0);`;
    const keepsAlpha = !buffer.gainsAlpha || plan.bufferBlends[location];
    return [buffer.clampsFrom === undefined ? '' : clamped, keepsAlpha ? '' : `${output}.a = 1.0;`];
  });
  return plan.code.fragment.replace(/\}\s*$/, `${statements.join('')}}`);
}

function errorsOf({ name, code }: ProgramPlan, program: Program): PlanError[] {
  const faults = program.faults();
  if (!faults) return [];
  const stage = faults.vertex.includes('ERROR') ? 'vertex' : faults.fragment.includes('ERROR') ? 'fragment' : 'link';
  const explained = explainLog(code, stage, faults[stage]);
  return (explained.length > 0 ? explained : [{ place: null, message: 'The driver gave no reason.' }]).map(
    ({ place, message }) => ({
      program: name,
      file: place?.file ?? `${name}.${stage === 'vertex' ? 'vsh' : 'fsh'}`,
      line: place?.line ?? 0,
      message,
    }),
  );
}

const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, TURN_MS));

/** The programs of shader packs on one GPU. An edit to a pack compiles only those whose text has changed. */
export class ProgramShelf {
  private readonly programs = new Map<string, Program>();

  constructor(private readonly gpu: Gpu) {}

  async link(
    wanted: Wanted[],
    onProgress: (share: number) => void,
    signal?: AbortSignal,
  ): Promise<{ programs: Map<ProgramPlan, Program>; errors: PackPlan['errors'] }> {
    const programs = new Map<ProgramPlan, Program>();
    const errors = new Map<string, PlanError>();
    // Where it can be done in the background, all are begun at once.
    if (this.gpu.parallelCompile) for (const each of wanted) this.begin(each);
    let turnEndMs = performance.now() + TURN_MS;
    for (const each of wanted) {
      while (performance.now() > turnEndMs || !this.begin(each).isReady) {
        await nextTurn();
        signal?.throwIfAborted();
        turnEndMs = performance.now() + TURN_MS;
      }
      const program = this.begin(each);
      programs.set(each.plan, program);
      for (const error of errorsOf(each.plan, program)) errors.set(JSON.stringify(error), error);
      onProgress(programs.size / wanted.length);
    }
    return { programs, errors: [...errors.values()] };
  }

  keepOnly(kept: Iterable<Program>): void {
    const wanted = new Set(kept);
    for (const [key, program] of this.programs) {
      if (wanted.has(program)) continue;
      program.dispose();
      this.programs.delete(key);
    }
  }

  private begin(wanted: Wanted): Program {
    const [vertex, fragment] = [wanted.plan.code.vertex, withOutputsFitted(wanted)].map(withCentreDepth);
    const program = this.programs.get(vertex + fragment) ?? new Program(this.gpu, wanted.plan.name, vertex, fragment);
    this.programs.set(vertex + fragment, program);
    return program;
  }
}
