// Adds signs' text and banners' patterns to either built-in pipeline.
import { byName, type FrameGraph, type Pass } from '../graph/pass';
import type { RendererParts } from '../render-pipeline';
import { DECORATION_TILES_ACROSS } from './decoration-atlas';
import { DECORATION_LIBRARY, DECORATION_TABLES } from './decoration-shaders';
import { DecorationStore } from './decoration-store';
import varyings from './decoration-varyings.glsl?raw';
import fragment from './decoration.frag.glsl?raw';
import vertex from './decoration.vert.glsl?raw';

export function open({ store }: RendererParts): DecorationStore {
  return store.openDecorations(DecorationStore);
}

export function addTo(graph: FrameGraph, parts: RendererParts): FrameGraph {
  // It draws where the pipeline's other cutouts do.
  const added = graph.passes
    .filter(({ name }) => name === 'particles')
    .map((like): Pass => ({
      ...like,
      name: 'decorations',
      draws: { geometry: 'decorations', vertex, cullsBackFaces: true },
      fragment,
      reads: { ...like.reads, ...DECORATION_TABLES, ...byName('decorationAtlas') },
    }));
  return {
    ...graph,
    passes: [...graph.passes, ...added],
    textures: { ...graph.textures, ...open(parts).textures },
    library: { ...graph.library, ...DECORATION_LIBRARY, 'decoration-varyings.glsl': varyings },
    defines: { ...graph.defines, DECORATION_TILES_ACROSS },
  };
}
