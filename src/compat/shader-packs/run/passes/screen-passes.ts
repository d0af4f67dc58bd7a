// What happens to a pack's buffers as wholes: clearing, its full-screen programs, and showing the result.
import { type FrameFacts, type Pass } from '../../../../render/graph/pass';
import type { ScreenPass, ScreenPhase } from '../../describe/plan';
import { SCREEN_PHASES, targetOf } from '../../describe/programs';
import { FINAL_TARGET } from '../buffers';
import type { PassMaker } from './pass-maker';
import showSource from './show.frag.glsl?raw';

const isShadowBuffer = (name: string): boolean => name.startsWith('shadow');
const startsAfresh = (frame: FrameFacts): boolean => frame.historyIsReset;

export function clearPasses(maker: PassMaker): Pass[] {
  const { colors, targets } = maker.buffers;
  const clear = (name: string): Pick<Pass, 'name' | 'timedAs' | 'phase'> => ({
    name: `clear ${name}`,
    timedAs: 'clears',
    phase: 'begin',
  });
  const hasOtherSide = (name: string): boolean =>
    SCREEN_PHASES.some((phase) =>
      maker.plan.phases[phase].passes.some((pass) => maker.buffers.writesOf(pass).includes(name)),
    );
  const ofColors = [...colors].flatMap(([name, { clearColor, isCleared, substitute }]) => {
    const color = clearColor ? Float32Array.from(clearColor) : maker.values.atmosphere.fog;
    if (substitute.gainsAlpha) color[3] = 1;
    return (hasOtherSide(name) ? [false, true] : [false]).map((drawsToOther): Pass => ({
      ...clear(name),
      writes: [name],
      sides: { drawsToOther, flips: [] },
      clears: color,
      runs: isCleared ? undefined : startsAfresh,
    }));
  });
  // The copies, which end in 1 or 2, are made whole. They are cleared only for a program that reads one too early.
  const ofDepths = Object.keys(targets)
    .filter((name) => targets[name].format === 'DEPTH_COMPONENT24' && maker.needsDepth(name))
    .map((name): Pass => ({
      ...clear(name),
      writes: [],
      depth: { target: name },
      clears: true,
      runs: name.endsWith('0') ? undefined : startsAfresh,
    }));
  return [...ofColors, ...ofDepths];
}

function screenPass(maker: PassMaker, phase: ScreenPhase | 'final', pass: ScreenPass): Pass {
  const kind = targetOf(phase);
  return {
    name: pass.name,
    phase,
    ...maker.use(pass, { uniforms: { ...maker.values.camera.transforms.screen.uniforms, renderStage: 0 } }),
    draws: { geometry: 'screenQuad' },
    sides: { drawsToOther: phase !== 'final', flips: pass.flips.map((index) => kind + index) },
    makesMipmaps: pass.mipmaps.map((index) => `colortex${index}`).filter((name) => maker.buffers.colors.has(name)),
    viewport: pass.viewport,
  };
}

export function screenPasses(maker: PassMaker): Pass[] {
  const { phases, final } = maker.plan;
  const phased = SCREEN_PHASES.flatMap((phase): Pass[] => {
    const flips = phases[phase].flipsBefore.map((index) => targetOf(phase) + index);
    const before: Pass[] =
      flips.length > 0 ? [{ name: `${phase}_pre`, phase, writes: [], sides: { drawsToOther: false, flips } }] : [];
    const passes = phases[phase].passes.filter((pass) => maker.buffers.writesOf(pass).some(Boolean));
    return [...before, ...passes.map((pass) => screenPass(maker, phase, pass))];
  });
  return final ? [...phased, screenPass(maker, 'final', final)] : phased;
}

/** The shadow map of a frame that repeats the last is still there. */
export function skippingRepeats(pass: Pass): Pass {
  const isOfShadow =
    pass.phase.startsWith('shadow') ||
    [...pass.writes, pass.depth?.target].some((name) => name && isShadowBuffer(name));
  // Mipmaps last for a frame, so the pass that only makes them always runs.
  if (!isOfShadow || (pass.makesMipmaps && !pass.linked)) return pass;
  return { ...pass, runs: (frame) => !frame.repeatsLastFrame && pass.runs?.(frame) !== false };
}

/** Puts the picture on the canvas: the pack's own, or any of its buffers as the frame left it. */
export function showPass({ buffers }: PassMaker, name: string, showsAlpha: boolean): Pass {
  const { holds } = buffers.targets[name];
  return {
    name: 'show',
    phase: 'final',
    fragment: showSource,
    defines: {
      HOLDS_INTEGERS: holds === 'int' ? -1 : Number(holds === 'uint'),
      IS_DEPTH: name !== FINAL_TARGET && !buffers.colors.has(name),
      IS_FLAT_DEPTH: isShadowBuffer(name),
      SHOWS_ALPHA: showsAlpha,
    },
    reads: { shown: name },
    writes: ['screen'],
  };
}
