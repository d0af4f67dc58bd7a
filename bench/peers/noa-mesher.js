import { Chunk } from 'noa-engine/src/lib/chunk';
import { Registry } from 'noa-engine/src/lib/registry';
import { TerrainMesher } from 'noa-engine/src/lib/terrainMesher';
import { BAKED_STATES } from '../../src/engine/blocks/baked-states';
import { IS_OPAQUE, OCCLUDES } from '../../src/engine/blocks/state-tables';
import { findState, STATES } from '../../src/engine/blocks/states';
import { cellIndex } from '../../src/core/coordinates';
import { blockAt } from '../../src/engine/world/paletted-blocks';

const OCCLUSION_LEVELS = [0.93, 0.8, 0.5];

/**
 * noa's mesher over a copy of a world, at its fastest with occlusion: reverse occlusion off, and all blocks in one
 * mesh. It is spared the plants and other shapes that are not cubes, which it would draw by other means.
 */
export function createNoaMesher(world) {
  const nothing = () => {};
  const noa = {
    emit: nothing,
    _objectMesher: { initChunk: nothing, disposeChunk: nothing },
    rendering: {
      useAO: true,
      aoVals: OCCLUSION_LEVELS,
      revAoVal: OCCLUSION_LEVELS[0],
      getScene: nothing,
      addMeshToScene: nothing,
      makeStandardMaterial: () => ({ freeze: nothing }),
    },
  };
  noa.registry = new Registry(noa, {});
  noa._terrainMesher = new TerrainMesher(noa);

  const noaIds = [];
  const water = findState('water');
  STATES.forEach(({ id, block }) => {
    const { quads } = BAKED_STATES[id];
    if (quads.length !== 6 || !quads.every((quad) => quad.onBoundary))
      return void (noaIds[id] = block.fluid ? water : 0);
    noa.registry.registerMaterial(block.name, { color: [1, 1, 1] });
    noaIds[id] = noa.registry.registerBlock(id, {
      material: block.name,
      opaque: IS_OPAQUE[id] === 1,
      solid: OCCLUDES[id] === 1,
    });
  });

  const chunks = new Map();
  function chunkAt(x, y, z) {
    const section = world.section(x, y, z);
    const key = [x, y, z].join();
    if (section && !chunks.has(key)) {
      const voxels = Chunk._createVoxelArray(16);
      for (let cell = 0; cell < 4096; cell++) {
        const place = [cell >> 8, (cell >> 4) & 15, cell & 15];
        voxels.set(...place, noaIds[blockAt(section, cellIndex(...place))]);
      }
      chunks.set(key, new Chunk(noa, key, x, y, z, 16, voxels));
    }
    return chunks.get(key) ?? null;
  }

  return {
    prepare([x, y, z]) {
      const chunk = chunkAt(x, y, z);
      for (let index = 0; index < 27; index++) {
        const step = [(index % 3) - 1, (Math.floor(index / 3) % 3) - 1, Math.floor(index / 9) - 1];
        chunk._neighbors.set(...step, chunkAt(x + step[0], y + step[1], z + step[2]));
      }
      return chunk;
    },
    /** Returns the number of quads. */
    mesh(chunk) {
      noa._terrainMesher.meshChunk(chunk);
      return chunk._terrainMeshes.reduce((sum, mesh) => sum + mesh.quadCount, 0);
    },
  };
}
