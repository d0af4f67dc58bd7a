// Adds weather to either built-in pipeline.
import type { FrameGraph } from '../graph/pass';
import type { RendererParts } from '../render-pipeline';
import { RAIN_COVER_RADIUS, RAIN_COVER_TEXELS, RAIN_COVER_UNKNOWN } from './rain-cover';
import rainCover from './rain-cover.glsl?raw';
import { WeatherDraws } from './weather-draws';

export function open(parts: RendererParts): WeatherDraws {
  return (parts.weather ??= new WeatherDraws(parts));
}

export function addTo(graph: FrameGraph, parts: RendererParts): FrameGraph {
  const { cover } = open(parts);
  return {
    ...graph,
    // Any shader may include `rain-cover.glsl`.
    passes: graph.passes.map((pass) => ({ ...pass, reads: { ...pass.reads, rainCover: 'rainCover' } })),
    textures: { ...graph.textures, rainCover: cover.texture },
    library: { ...graph.library, 'rain-cover.glsl': rainCover },
    defines: { ...graph.defines, HAS_WEATHER: true, RAIN_COVER_RADIUS, RAIN_COVER_TEXELS, RAIN_COVER_UNKNOWN },
  };
}
