// Adds entities to either built-in pipeline. Each pass is modelled on one that the pipeline already has.
import { isLastSlice, SPARE_LAYER } from '../frame/shadow-projection';
import { byName, type FrameGraph, type Pass } from '../graph/pass';
import { BLOCK_TEXTURES } from '../pipelines/passes/gbuffers';
import type { RendererParts } from '../render-pipeline';
import casterFragment from './caster.frag.glsl?raw';
import casterVertex from './caster.vert.glsl?raw';
import { EntityDraws } from './entity-draws';
import { ENTITY_CONSTANTS, ENTITY_LIBRARY, ENTITY_TEXTURES } from './entity-shaders';
import entityTexture from './entity-texture.glsl?raw';
import fragment from './entity.frag.glsl?raw';
import vertex from './entity.vert.glsl?raw';

const clearMotion: Pass = { name: 'clearMotion', phase: 'begin', writes: ['entityMotion'], clears: true };

function surfacePass(like: Pass, name: string, hasMotion: boolean): Pass {
  return {
    ...like,
    name,
    draws: { geometry: name, vertex },
    fragment: fragment.replace('#include "surface-shader"', () => like.fragment ?? ''),
    defines: { ...like.defines, MOTION_OUTPUT: like.writes.length },
    reads: { ...like.reads, ...ENTITY_TEXTURES },
    writes: hasMotion ? [...like.writes, 'entityMotion'] : like.writes,
  };
}

function casterPass(like: Pass): Pass {
  return {
    ...like,
    name: `${like.timedAs}Entities`,
    draws: { geometry: 'entityCasters', vertex: casterVertex },
    fragment: casterFragment,
    reads: { ...BLOCK_TEXTURES, ...ENTITY_TEXTURES },
    // The spare is drawn over several frames, and takes the entities as they are in the last.
    runs: (frame) => like.runs?.(frame) !== false && (like.layer !== SPARE_LAYER || isLastSlice(frame.shadows)),
  };
}

export function open(parts: RendererParts): EntityDraws {
  return (parts.entities ??= new EntityDraws(parts));
}

export function addTo(graph: FrameGraph, parts: RendererParts): FrameGraph {
  const { geometries, textures } = open(parts);
  const hasMotion = graph.needs.jitter;
  const passes = graph.passes.flatMap((pass) => {
    if (pass.draws?.geometry === 'cutoutCasters') return [pass, casterPass(pass)];
    if (pass.name === 'translucentHeldBlock') return [surfacePass(pass, 'translucentEntities', hasMotion), pass];
    if (pass.name !== 'taa') return pass;
    const reads = { ...pass.reads, ...byName('entityMotion', 'entityTrail') };
    return { ...pass, reads, writes: [...pass.writes, 'entityTrail'] };
  });
  // Last of the gbuffers' passes, so that nothing is drawn over an entity and left with its motion.
  const solid = passes.filter(({ name }) => name === 'particles').map((it) => surfacePass(it, 'entities', hasMotion));
  return {
    ...graph,
    passes: [...passes, ...solid, ...(hasMotion ? [clearMotion] : [])],
    geometries: { ...graph.geometries, ...geometries },
    textures: { ...graph.textures, ...textures },
    targets: {
      ...graph.targets,
      entityMotion: { format: 'RG16F' },
      entityTrail: { format: 'R8', size: 'full', smooth: true, isHistory: true },
    },
    library: { ...graph.library, ...ENTITY_LIBRARY, 'entity-texture.glsl': entityTexture },
    defines: { ...graph.defines, ...ENTITY_CONSTANTS, HAS_ENTITY_MOTION: hasMotion },
  };
}
