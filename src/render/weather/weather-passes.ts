// Adds weather to either built-in pipeline. See docs/engine/weather.md.
import { CLOCK_PERIOD_SECONDS } from '../frame/frame-uniforms';
import type { Defines } from '../gl/shader-source';
import { byName, type FrameGraph, type Pass, type TargetSpec } from '../graph/pass';
import { OVERLAY_LIBRARY, overlayPass } from '../overlay/overlay-pass';
import type { RendererParts } from '../render-pipeline';
import type { Settings } from '../settings';
import varyings from './airborne-varyings.glsl?raw';
import fragment from './airborne.frag.glsl?raw';
import airborne from './airborne.glsl?raw';
import bolt from './bolt.vert.glsl?raw';
import drops from './drops.vert.glsl?raw';
import { RAIN_COVER_RADIUS, RAIN_COVER_TEXELS, RAIN_COVER_UNKNOWN } from './rain-cover';
import rainCover from './rain-cover.glsl?raw';
import rainRingsSource from './rain-rings.frag.glsl?raw';
import rainRings from './rain-rings.glsl?raw';
import rainShadowSource from './rain-shadow.frag.glsl?raw';
import rainShadow from './rain-shadow.glsl?raw';
import splashes from './splashes.vert.glsl?raw';
import { BOLT_JOINTS, BOLT_LIMBS, WeatherDraws } from './weather-draws';
import wetVertices from './wet-vertices.glsl?raw';

const LIBRARY = {
  ...OVERLAY_LIBRARY,
  'rain-cover.glsl': rainCover,
  'rain-rings.glsl': rainRings,
  'rain-shadow.glsl': rainShadow,
  'airborne.glsl': airborne,
  'airborne-varyings.glsl': varyings,
  'wet-vertices.glsl': wetVertices,
};
const CONSTANTS = { RAIN_COVER_RADIUS, RAIN_COVER_TEXELS, RAIN_COVER_UNKNOWN, BOLT_JOINTS, BOLT_LIMBS };

const TARGETS: Record<string, TargetSpec> = {
  rainShadow: {
    format: 'DEPTH_COMPONENT16',
    size: [RAIN_COVER_TEXELS, RAIN_COVER_TEXELS],
    smooth: true,
    compares: true,
  },
  rainRings: { format: 'RG16F', size: [256, 256], smooth: true, repeats: true },
  wetGround: { format: 'R8' },
};

const rainShadowPass: Pass = {
  name: 'rainShadow',
  timedAs: 'weather',
  phase: 'begin',
  fragment: rainShadowSource,
  writes: [],
  depth: { target: 'rainShadow', mode: 'writeOnly' },
};

const rainRingsPass: Pass = {
  name: 'rainRings',
  timedAs: 'weather',
  phase: 'begin',
  fragment: rainRingsSource,
  writes: ['rainRings'],
  runs: (frame) => frame.uniforms.rainfall[0] > 0,
};

/** The passes that have another shader for when there is no direct light. */
const OVERCAST_DEFINES: Record<string, Defines | undefined> = {
  shadowMask: { IS_OVERCAST: true },
  lighting: { IS_OVERCAST: true, SPECULAR: false },
  opaqueTerrain: { SHADOW_LAYERS: 0, SPECULAR: false },
};
const SHAFT_PASSES = ['lightShafts', 'addLightShafts'];

/** A full overcast lets no direct light through, and what that saves pays for the rain. */
function sparingOvercast(pass: Pass): Pass[] {
  const when = (isOvercast: boolean): Pass => ({
    ...pass,
    runs: (frame) => (frame.uniforms.overcast[0] === 1) === isOvercast && pass.runs?.(frame) !== false,
  });
  const { name, timedAs = name } = pass;
  const defines = OVERCAST_DEFINES[name];
  if (defines)
    return [when(false), { ...when(true), name: `${name}Overcast`, timedAs, defines: { ...pass.defines, ...defines } }];
  return [pass.phase === 'shadow' || pass.phase === 'shadowcomp' || SHAFT_PASSES.includes(name) ? when(false) : pass];
}

export function open(parts: RendererParts): WeatherDraws {
  return (parts.weather ??= new WeatherDraws(parts));
}

export function addTo(graph: FrameGraph, parts: RendererParts, settings: Settings): FrameGraph {
  const { cover, geometries } = open(parts);
  const airbornePasses = Object.entries({ bolt, splashes, drops }).map(([name, vertex]): Pass => ({
    ...overlayPass(graph, name, vertex, fragment),
    timedAs: 'weather',
  }));
  // The forward pipeline draws its rings among the splashes.
  const hasRings = settings.rainRings && !graph.defines.FORWARD;
  const mirrorsWater = settings.wetGround && settings.glossyReflections;
  const passes = [
    ...(settings.wetGround || hasRings ? [rainShadowPass] : []),
    ...(hasRings ? [rainRingsPass] : []),
    ...graph.passes
      .map((pass) =>
        mirrorsWater && pass.name === 'lighting' ? { ...pass, writes: [...pass.writes, 'wetGround'] } : pass,
      )
      .flatMap(sparingOvercast),
    ...airbornePasses,
  ];
  // Any shader may include what samples these.
  const reads = byName('rainCover', ...Object.keys(TARGETS));
  return {
    ...graph,
    passes: passes.map((pass) => ({ ...pass, reads: { ...pass.reads, ...reads } })),
    targets: { ...graph.targets, ...TARGETS },
    geometries: { ...graph.geometries, ...geometries },
    textures: { ...graph.textures, rainCover: cover.texture },
    library: { ...graph.library, ...LIBRARY },
    defines: {
      ...graph.defines,
      ...CONSTANTS,
      CLOCK_PERIOD_SECONDS,
      RAIN_RINGS: hasRings,
      SPLASH_RINGS: settings.rainRings && !hasRings,
      WET_GROUND: settings.wetGround,
    },
  };
}
