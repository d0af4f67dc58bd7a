import meshVertex from '../../../shading/mesh.vert.glsl?raw';
import terrainVertex from '../../../shading/terrain.vert.glsl?raw';
import { byName, type Pass } from '../../../graph/pass';
import fragment from './gbuffers.frag.glsl?raw';

/** What expands a quad record. */
export const TERRAIN_TABLES = byName('quadTemplates', 'sectionSlots', 'biomeTints', 'nearCover');
export const BLOCK_TEXTURES = byName('blockColors', 'blockSurfaces', 'blockNormals');

function gbuffersPass(draws: Pass['draws'] & { geometry: string }, alphaTested: boolean): Pass {
  return {
    name: draws.geometry,
    phase: 'gbuffers',
    draws,
    fragment,
    defines: { ALPHA_TESTED: alphaTested, IS_RIGID: !alphaTested, WAVES: false },
    reads: { ...TERRAIN_TABLES, ...BLOCK_TEXTURES },
    writes: ['gAlbedo', 'gLight', 'gSurface'],
    depth: { target: 'opaqueDepth' },
  };
}

/** Nearest things first, so that the depth test spares the work behind them. */
export const gbuffersPasses: Pass[] = [
  { ...gbuffersPass({ geometry: 'hand', vertex: meshVertex }, true), clears: true },
  gbuffersPass({ geometry: 'particles', vertex: meshVertex }, true),
  gbuffersPass({ geometry: 'opaqueTerrain', vertex: terrainVertex, cullsBackFaces: true }, false),
  gbuffersPass({ geometry: 'cutoutTerrain', vertex: terrainVertex }, true),
];
