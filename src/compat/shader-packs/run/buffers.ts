import type { Gpu } from '../../../render/gl/context';
import type { TargetSpec } from '../../../render/graph/pass';
import type { ColorKind } from '../describe/buffer-names';
import type { BufferPlan, Extent, PackPlan, ProgramPlan } from '../describe/plan';
import { castsShadow, SCREEN_PHASES, targetOf } from '../describe/programs';
import { bufferSupport, type BufferSupport, type Substitute, substituteFormat } from './buffer-formats';
import type { Wanted } from './link-programs';

const DEPTH: TargetSpec = { format: 'DEPTH_COMPONENT24' };
/** What `final` draws to. It is then stretched over the canvas. */
export const FINAL_TARGET = 'final';

function toTexels({ value, isRelative }: Extent, whole: number): number {
  return Math.max(Math.floor(isRelative ? value * whole : value), 1);
}

/** A pack's buffers as this device can give them. */
export class PackBuffers {
  readonly support: BufferSupport;
  /** Every program, with the formats that it draws to. */
  readonly programs: Wanted[];
  readonly colors = new Map<string, BufferPlan & { substitute: Substitute }>();
  readonly targets: Record<string, TargetSpec> = {};
  /** The target of each of a program's outputs. */
  private readonly writes = new Map<ProgramPlan, (string | null)[]>();

  constructor(gpu: Gpu, plan: PackPlan) {
    this.support = bufferSupport(gpu);
    const { shadow, phases, final } = plan;
    const passes = [...SCREEN_PHASES.flatMap((phase) => phases[phase].passes), ...(final ? [final] : [])];
    const mipmapped = new Set(passes.flatMap(({ mipmaps }) => mipmaps));
    const shadowSize: [number, number] = [shadow.resolution, shadow.resolution];
    const add = (
      name: string,
      buffer: BufferPlan,
      size: TargetSpec['size'],
      isNearest: boolean,
      hasMipmaps: boolean,
    ): void => {
      const substitute = substituteFormat(gpu.gl, this.support, buffer.format);
      const { format, holds, isFilterable } = substitute;
      const mipmaps = hasMipmaps && isFilterable;
      this.colors.set(name, { ...buffer, substitute });
      const isHistory = !buffer.isCleared && !holds && isFilterable;
      this.targets[name] = {
        format,
        holds,
        size,
        smooth: isFilterable && !isNearest,
        mipmaps,
        mipmapsOnRequest: mipmaps,
        isHistory,
      };
    };
    for (const [index, buffer] of plan.colorBuffers) {
      const [across, down] = buffer.size ?? [];
      const size =
        across &&
        down &&
        ((width: number, height: number): [number, number] => [toTexels(across, width), toTexels(down, height)]);
      add(`colortex${index}`, buffer, size, false, mipmapped.has(index));
    }
    for (const [index, buffer] of shadow.colors)
      add(`shadowcolor${index}`, buffer, shadowSize, buffer.isNearest, buffer.hasMipmaps);
    for (const name of ['depthtex0', 'depthtex1', 'depthtex2', 'dhDepthTex0', 'dhDepthTex1'])
      this.targets[name] = DEPTH;
    for (const name of ['shadowtex0', 'shadowtex1'])
      this.targets[name] = { ...DEPTH, size: shadow.isEnabled ? shadowSize : [1, 1] };
    this.targets[FINAL_TARGET] = { format: 'RGBA8', smooth: true };
    this.targets.centreDepth = { format: 'RG32F', size: [1, 1] };

    for (const [geometry, program] of Object.entries(plan.geometry))
      if (program)
        this.route(program, castsShadow(geometry as keyof PackPlan['geometry']) ? 'shadowcolor' : 'colortex', true);
    for (const phase of SCREEN_PHASES)
      for (const pass of phases[phase].passes) this.route(pass, targetOf(phase), false);
    if (final) this.writes.set(final, [final.code.outputs[0]?.location === 0 ? FINAL_TARGET : null]);
    this.programs = [...this.writes].map(([program, names]) => ({
      plan: program,
      outputs: names.map((name) => this.colors.get(name ?? '')?.substitute ?? null),
    }));
  }

  writesOf(program: ProgramPlan): (string | null)[] {
    return this.writes.get(program) ?? [];
  }

  /** WebGL refuses a whole draw for one buffer of another size than the rest, or of another type than its output. */
  private route(program: ProgramPlan, kind: ColorKind, hasDepth: boolean): void {
    const sizeOf = (index: number): string => JSON.stringify(this.colors.get(kind + index)?.size);
    const first = program.drawBuffers.find((index) => index !== null) ?? 0;
    const fits = (index: number, location: number): boolean =>
      sizeOf(index) === (hasDepth ? 'null' : sizeOf(first)) &&
      (this.colors.get(kind + index)?.substitute.holds ?? 'float') ===
        program.code.outputs.find((output) => output.location === location)?.type;
    this.writes.set(
      program,
      program.drawBuffers.map((index, location) => (index !== null && fits(index, location) ? kind + index : null)),
    );
  }
}
