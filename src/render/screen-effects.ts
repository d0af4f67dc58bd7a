import { type Gpu, screenHeightOf, screenWidthOf } from './gl/context';
import { Program } from './gl/program';
import type { FrameGraph, Pass } from './graph/pass';
import { createScene, type Scene, type ScreenEffect } from './scene';

const OPAQUE_BLACK = Float32Array.of(0, 0, 0, 1);

function effectPass(gpu: Gpu, program: Program, effect: ScreenEffect, drawn: { scene: Scene }, isLast: boolean): Pass {
  const { gl } = gpu;
  const types = (kind: 'FLOAT' | 'INT' | 'BOOL'): GLenum[] =>
    (['', '_VEC2', '_VEC3', '_VEC4'] as const).map((size) => gl[`${kind}${size}`]);
  const uniforms = program.activeUniforms().flatMap(({ name, type }) => {
    const kind = (['FLOAT', 'INT', 'BOOL'] as const).find((it) => types(it).includes(type));
    if (!kind) return [];
    const length = (types(kind).indexOf(type) + 1) as 1 | 2 | 3 | 4;
    const setter = `uniform${length}${kind === 'INT' ? 'i' : 'f'}v` as const;
    return { name, setter, values: Array<number>(length), location: gl.getUniformLocation(program.handle, name) };
  });
  const setUniforms = (): void => {
    for (const { name, setter, values, location } of uniforms) {
      let value = effect.read(name);
      if (name === 'seconds') value ??= [drawn.scene.animationSeconds];
      if (name === 'resolution') value ??= [screenWidthOf(gpu), screenHeightOf(gpu)];
      for (let at = 0; at < values.length; at++) values[at] = value?.[at] ?? 0;
      gl[setter](location, values);
    }
  };
  return {
    name: 'effect',
    phase: 'final',
    linked: { program, setUniforms, samplers: {} },
    reads: Object.fromEntries([...program.samplerUnits().keys()].map((name) => [name, 'effectPicture'])),
    writes: [isLast ? 'screen' : 'effectPicture'],
    // A slip such as `1.0 - texture(picture, uv)` would otherwise let the page show through.
    ...(!drawn.scene.clearsBackground && { clears: OPAQUE_BLACK, blend: [[gl.ONE, gl.ZERO, gl.ZERO, gl.ONE]] }),
  };
}

/** Puts a scene's effects after any pipeline, which then draws to a texture in place of the screen. */
export class ScreenEffects {
  /** The one that is being drawn. */
  scene = createScene();
  private programs = new Map<ScreenEffect, Program>();

  constructor(private readonly gpu: Gpu) {}

  /** The graph that it gave before must no longer be run. */
  addTo(graph: FrameGraph, scene: Scene): FrameGraph {
    const { gpu, programs: before } = this;
    const { effects } = (this.scene = scene);
    for (const [effect, program] of before) if (!effects.includes(effect)) program.dispose();
    this.programs = new Map(
      effects.map((it) => [it, before.get(it) ?? new Program(gpu, 'effect', it.vertex, it.fragment)]),
    );
    if (effects.length === 0) return graph;

    const redirected = graph.passes.map((pass) => ({
      ...pass,
      writes: pass.writes.map((name) => (name === 'screen' ? 'effectPicture' : name)),
      depth: pass.depth?.target === 'screen' ? { ...pass.depth, target: 'effectDepth' } : pass.depth,
    }));
    const added = [...this.programs].map(([it, program]) => effectPass(gpu, program, it, this, it === effects.at(-1)));
    return {
      ...graph,
      passes: [...redirected, ...added],
      targets: {
        ...graph.targets,
        effectPicture: { format: 'RGBA8', size: 'screen', smooth: true },
        effectDepth: { format: 'DEPTH_COMPONENT24', size: 'screen', isReversed: true },
      },
    };
  }
}
