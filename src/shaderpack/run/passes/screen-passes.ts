// What happens to a pack's buffers as wholes: clearing, its full-screen programs, and showing the result.
import { type FrameFacts, type Pass } from '../../../render/runner/pass';
import type { ScreenPass, ScreenStage } from '../../describe/plan';
import { SCREEN_STAGES, targetOf } from '../../describe/programs';
import { FINAL_TARGET } from '../buffers';
import type { PassMaker } from './pass-maker';
import showSource from './show.frag.glsl?raw';

const isShadowBuffer = (name: string): boolean => name.startsWith('shadow');
const startsAfresh = (frame: FrameFacts): boolean => frame.historyIsReset;

export function clearPasses(maker: PassMaker): Pass[] {
  const { colors, targets } = maker.buffers;
  const clear = (name: string): Pick<Pass, 'name' | 'timedAs' | 'stage'> => ({
    name: `clear ${name}`,
    timedAs: 'clears',
    stage: 'begin',
  });
  const hasOtherSide = (name: string): boolean =>
    SCREEN_STAGES.some((stage) =>
      maker.plan.stages[stage].passes.some((pass) => maker.buffers.writesOf(pass).includes(name)),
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

function screenPass(maker: PassMaker, stage: ScreenStage | 'final', pass: ScreenPass): Pass {
  const kind = targetOf(stage);
  return {
    name: pass.name,
    stage,
    ...maker.use(pass, { uniforms: { ...maker.values.camera.transforms.screen.uniforms, renderStage: 0 } }),
    draws: { geometry: 'screenQuad' },
    sides: { drawsToOther: stage !== 'final', flips: pass.flips.map((index) => kind + index) },
    makesMipmaps: pass.mipmaps.map((index) => `colortex${index}`).filter((name) => maker.buffers.colors.has(name)),
    viewport: pass.viewport,
  };
}

export function screenPasses(maker: PassMaker): Pass[] {
  const { stages, final } = maker.plan;
  const staged = SCREEN_STAGES.flatMap((stage): Pass[] => {
    const flips = stages[stage].flipsBefore.map((index) => targetOf(stage) + index);
    const before: Pass[] =
      flips.length > 0 ? [{ name: `${stage}_pre`, stage, writes: [], sides: { drawsToOther: false, flips } }] : [];
    const passes = stages[stage].passes.filter((pass) => maker.buffers.writesOf(pass).some(Boolean));
    return [...before, ...passes.map((pass) => screenPass(maker, stage, pass))];
  });
  return final ? [...staged, screenPass(maker, 'final', final)] : staged;
}

/** The shadow map of a frame that repeats the last is still there. */
export function skippingRepeats(pass: Pass): Pass {
  const isOfShadow =
    pass.stage.startsWith('shadow') ||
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
    stage: 'final',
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
