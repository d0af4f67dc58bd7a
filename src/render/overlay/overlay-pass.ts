// TAA would smear small, quick things such as raindrops. So they are laid over the finished picture, in the screen's own colours.
import { CLOCK_PERIOD_SECONDS } from '../frame/frame-uniforms';
import { byName, type FrameGraph, type Pass } from '../graph/pass';
import overlayDepth from './overlay-depth.glsl?raw';
import overlay from './overlay.glsl?raw';

export const OVERLAY_LIBRARY = { 'overlay.glsl': overlay, 'overlay-depth.glsl': overlayDepth };

/** A pass for either built-in pipeline. It draws the geometry of the same name. */
export function overlayPass(graph: FrameGraph, name: string, vertex: string, fragment: string): Pass {
  // The forward pipeline tests depth as it does for its other passes. The deferred one has finished its picture by now.
  const like = graph.defines.FORWARD ? graph.passes.find((pass) => pass.name === 'outline') : undefined;
  return {
    name,
    ...(like ? { phase: 'composite', writes: like.writes, depth: like.depth } : { phase: 'final', writes: ['screen'] }),
    draws: { geometry: name, vertex },
    fragment,
    defines: { CLOCK_PERIOD_SECONDS },
    reads: byName('skyMap', 'skyView', 'hazeView', 'cloudView', 'shadowMap', 'exposure', 'opaqueDepth', 'sceneDepth'),
    blend: 'premultiplied',
    // A picture that is to be laid over another has no air.
    runs: (frame) => !frame.eyeIsInFluid && frame.hasBackground,
  };
}
