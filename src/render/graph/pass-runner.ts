import { hashText } from '../../core/random';
import type { Gpu } from '../gl/context';
import type { GpuTimers } from '../gl/gpu-timers';
import { Program } from '../gl/program';
import { assembleShader } from '../gl/shader-source';
import type { Texture } from '../gl/texture';
import type { Settings } from '../settings';
import coveringTriangle from './covering-triangle.vert.glsl?raw';
import { Framebuffers } from './framebuffers';
import { type FrameFacts, type FrameSize, type Geometry, type Pass, type FrameGraph, PHASES } from './pass';
import { Step } from './step';
import { Target } from './target';

function enabledPasses({ passes }: FrameGraph, settings: Settings): Pass[] {
  return PHASES.flatMap((phase) => passes.filter((pass) => pass.phase === phase && (pass.enabled?.(settings) ?? true)));
}

/** Runs a pipeline: compiles its programs, allocates its targets, and steps through its passes each frame. */
export class PassRunner {
  /** By a hash of their source, so that passes with the same shaders share a program, and a setting that is turned back compiles nothing. */
  private readonly programs = new Map<string, Program>();
  private readonly framebuffers: Framebuffers;
  private targets = new Map<string, Target>();
  private mipmapped: Target[] = [];
  private steps: Step[] = [];

  constructor(
    private readonly gpu: Gpu,
    private readonly timers: GpuTimers,
    private readonly fixedTextures: Record<string, Texture>,
    private readonly geometries: Record<string, Geometry>,
  ) {
    this.framebuffers = new Framebuffers(gpu);
  }

  /** Starts to compile, and changes nothing else. */
  compile(graph: FrameGraph, settings: Settings): Program[] {
    return enabledPasses(graph, settings).flatMap((pass) => this.programFor(pass, graph) ?? []);
  }

  configure(graph: FrameGraph, settings: Settings, size: FrameSize): void {
    const passes = enabledPasses(graph, settings);
    this.framebuffers.clear();

    const written = passes.flatMap((pass) => [...pass.writes, pass.depth?.target]);
    const previous = this.targets;
    this.targets = new Map();
    for (const [name, spec] of Object.entries(graph.targets)) {
      const old = previous.get(name);
      if (written.includes(name))
        this.targets.set(name, old?.fits(spec, size) ? old : new Target(this.gpu, spec, size));
    }
    for (const [name, old] of previous) if (this.targets.get(name) !== old) old.dispose();

    const programs = passes.map((pass) => this.programFor(pass, graph));

    const { targets, framebuffers } = this;
    const fixedTextures = { ...this.fixedTextures, ...graph.textures };
    const geometries = { ...this.geometries, ...graph.geometries };
    this.mipmapped = [...targets.values()].filter(({ spec }) => spec.mipmapsOnRequest);
    this.steps = passes.map((pass, index) => {
      const geometry = pass.draws?.geometry === undefined ? undefined : geometries[pass.draws.geometry];
      return new Step(this.gpu, pass, programs[index], { targets, fixedTextures, geometry, framebuffers });
    });
  }

  /** Quick enough to do between two frames. Targets of a fixed size are left as they are. */
  resize(size: FrameSize): void {
    this.framebuffers.clear();
    this.steps.forEach((step) => step.forgetFramebuffers());
    this.targets.forEach((target) => target.resize(size));
  }

  /** Returns the number of draw calls. */
  run(frame: FrameFacts): number {
    let drawCalls = 0;
    this.timers.beginFrame();
    for (let index = 0; index < this.mipmapped.length; index++) this.mipmapped[index].forgetMipmaps();
    for (let index = 0; index < this.steps.length; index++) {
      const step = this.steps[index];
      if (step.pass.runs?.(frame) === false) continue;
      this.timers.begin(step.pass.timedAs ?? step.pass.name);
      drawCalls += step.run(frame);
      this.timers.end();
    }
    return drawCalls;
  }

  private programFor(pass: Pass, graph: FrameGraph): Program | undefined {
    if (pass.fragment === undefined) return pass.linked?.program;
    const defines = { ...graph.defines, ...pass.defines };
    const vertex = assembleShader(pass.draws?.vertex ?? coveringTriangle, graph.library, defines);
    const fragment = assembleShader(pass.fragment, graph.library, defines);
    // The sources themselves come to megabytes.
    const key = [vertex, fragment].map((source) => `${source.length}:${hashText(source)}`).join();
    const program = this.programs.get(key) ?? new Program(this.gpu, pass.name, vertex, fragment);
    this.programs.set(key, program);
    return program;
  }
}
