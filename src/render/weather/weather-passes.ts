// Adds weather to either built-in pipeline. See docs/engine/weather.md.
import { CLOCK_PERIOD_SECONDS } from '../frame/frame-uniforms';
import { byName, type FrameGraph, type Pass } from '../graph/pass';
import type { RendererParts } from '../render-pipeline';
import varyings from './airborne-varyings.glsl?raw';
import fragment from './airborne.frag.glsl?raw';
import airborne from './airborne.glsl?raw';
import bolt from './bolt.vert.glsl?raw';
import drops from './drops.vert.glsl?raw';
import { RAIN_COVER_RADIUS, RAIN_COVER_TEXELS, RAIN_COVER_UNKNOWN } from './rain-cover';
import rainCover from './rain-cover.glsl?raw';
import rainRings from './rain-rings.glsl?raw';
import splashes from './splashes.vert.glsl?raw';
import { BOLT_JOINTS, BOLT_LIMBS, WeatherDraws } from './weather-draws';
import wetVertices from './wet-vertices.glsl?raw';

const LIBRARY = {
  'rain-cover.glsl': rainCover,
  'rain-rings.glsl': rainRings,
  'airborne.glsl': airborne,
  'airborne-varyings.glsl': varyings,
  'wet-vertices.glsl': wetVertices,
};
const CONSTANTS = { RAIN_COVER_RADIUS, RAIN_COVER_TEXELS, RAIN_COVER_UNKNOWN, BOLT_JOINTS, BOLT_LIMBS };

export function open(parts: RendererParts): WeatherDraws {
  return (parts.weather ??= new WeatherDraws(parts));
}

export function addTo(graph: FrameGraph, parts: RendererParts): FrameGraph {
  const { cover, geometries } = open(parts);
  // The forward pipeline tests depth as it does for its other passes. The deferred one has finished its picture by now.
  const like = graph.defines.FORWARD ? graph.passes.find(({ name }) => name === 'outline') : undefined;
  const passes = Object.entries({ bolt, splashes, drops }).map(([name, vertex]): Pass => ({
    name,
    timedAs: 'weather',
    ...(like ? { phase: 'composite', writes: like.writes, depth: like.depth } : { phase: 'final', writes: ['screen'] }),
    draws: { geometry: name, vertex },
    fragment,
    reads: byName('skyMap', 'exposure', 'opaqueDepth', 'sceneDepth'),
    blend: 'premultiplied',
    // A picture that is to be laid over another has no air for rain to fall through.
    runs: (frame) => !frame.eyeIsInFluid && frame.hasBackground,
  }));
  return {
    ...graph,
    // Any shader may include `rain-cover.glsl`.
    passes: [...graph.passes, ...passes].map((pass) => ({ ...pass, reads: { ...pass.reads, ...byName('rainCover') } })),
    geometries: { ...graph.geometries, ...geometries },
    textures: { ...graph.textures, rainCover: cover.texture },
    library: { ...graph.library, ...LIBRARY },
    defines: { ...graph.defines, ...CONSTANTS, CLOCK_PERIOD_SECONDS, HAS_WEATHER: true },
  };
}
