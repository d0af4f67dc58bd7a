// Adds ambient particles to either built-in pipeline, as one draw. See docs/engine/ambient.md.
import { FLOAT_TABLE_WIDTH } from '../entities/float-table';
import type { FrameGraph } from '../graph/pass';
import { OVERLAY_LIBRARY, overlayPass } from '../overlay/overlay-pass';
import type { RendererParts } from '../render-pipeline';
import { MOST_BATCHES, MOTIONS } from './particle-batch';
import { AREA_RECORD, LOOK_RECORD, ParticleDraws, QUADS_AN_AREA, WINGED_QUADS } from './particle-draws';
import motion from './particle-motion.glsl?raw';
import shared from './particle-shared.glsl?raw';
import fragment from './particle.frag.glsl?raw';
import vertex from './particle.vert.glsl?raw';

const LIBRARY = {
  ...OVERLAY_LIBRARY,
  'particle-motion.glsl': motion,
  'particle-shared.glsl': shared,
  'generated/particle-records': `${LOOK_RECORD.glsl}\n${AREA_RECORD.glsl}`,
};
const CONSTANTS = {
  ...Object.fromEntries(MOTIONS.map((name, index) => [`MOTION_${name.toUpperCase()}`, index])),
  FLOAT_TABLE_WIDTH,
  MOST_BATCHES,
  QUADS_AN_AREA,
  WINGED_QUADS,
};

export function open(parts: RendererParts): ParticleDraws {
  return (parts.particles ??= new ParticleDraws(parts));
}

export function addTo(graph: FrameGraph, parts: RendererParts): FrameGraph {
  const { table, geometry, uniforms } = open(parts);
  const pass = overlayPass(graph, 'ambient', vertex, fragment);
  const reads = { ...pass.reads, particleTable: 'particleTable' };
  return {
    ...graph,
    passes: [...graph.passes, { ...pass, reads, uniforms, defines: { ...pass.defines, ...CONSTANTS } }],
    geometries: { ...graph.geometries, ambient: geometry },
    textures: { ...graph.textures, particleTable: table.texture },
    library: { ...graph.library, ...LIBRARY },
  };
}
