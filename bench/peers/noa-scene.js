import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import AABB from 'aabb-3d';
import { Engine } from 'noa-engine';
import { findTexture } from '../../src/engine/blocks/textures';
import { BAKED_STATES } from '../../src/engine/blocks/baked-states';
import { Layer } from '../../src/engine/blocks/definition';
import { IS_OPAQUE, LAYER, OCCLUDES } from '../../src/engine/blocks/state-tables';
import { AIR, findState, STATES } from '../../src/engine/blocks/states';
import { isWithinViewDistance, toSection } from '../../src/core/coordinates';
import { Face } from '../../src/core/faces';
import { RADIANS_PER_DEGREE } from '../../src/core/math';
import { UNLOADED, World } from '../../src/engine/world/world';

const CHUNK = 32;
const OCCLUSION_LEVELS = [0.93, 0.8, 0.5];
/** Past the view distance. It has no faces and hides its neighbours', so noa draws no wall round the world. */
const OUTSIDE = 1;
/** noa's order of faces. Its z runs the other way, since Babylon.js is left-handed. */
const NOA_FACES = [Face.east, Face.west, Face.up, Face.down, Face.north, Face.south];
const GREEN = '#79c05a';

// noa's own fork of this package has it.
AABB.prototype.setPosition ??= function (position) {
  return this.translate(this.base.map((value, axis) => position[axis] - value));
};

/** Textures one under another, as noa takes an atlas. */
function toUrl(names) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 * names.length });
  names.forEach((name, index) =>
    canvas
      .getContext('2d')
      .putImageData(new ImageData(Uint8ClampedArray.from(findTexture(name).color), 16), 0, index * 16),
  );
  return canvas.toDataURL();
}

const textureOf = ({ texture, tint }) => (tint ? texture + GREEN : texture);

/** noa draws whatever is not a cube as instances of a mesh. */
function shapeOf(noa, quads) {
  const scene = noa.rendering.getScene();
  const mesh = new Mesh('shape', scene);
  Object.assign(new VertexData(), {
    positions: quads.flatMap(({ corners }) => corners.flatMap(({ position: [x, y, z] }) => [x - 0.5, y, 0.5 - z])),
    normals: quads.flatMap(({ corners }) => corners.flatMap(() => [0, 1, 0])),
    uvs: quads.flatMap(({ corners }) => corners.flatMap(({ uv }) => uv)),
    indices: quads.flatMap((_, quad) => [0, 1, 2, 0, 2, 3].map((corner) => quad * 4 + corner)),
  }).applyToMesh(mesh);
  const diffuseTexture = new Texture(toUrl([textureOf(quads[0])]), scene, true, false, Texture.NEAREST_SAMPLINGMODE);
  diffuseTexture.hasAlpha = true;
  mesh.material = Object.assign(noa.rendering.makeStandardMaterial('shape'), {
    diffuseTexture,
    backFaceCulling: false,
  });
  return mesh;
}

/** Returns noa's id for each state. Cubes share two atlases, so that only leaves pay for an alpha test. */
function registerBlocks(noa, states) {
  const { registry } = noa;
  const ids = { [UNLOADED]: registry.registerBlock(OUTSIDE, {}), [AIR]: 0 };
  let lastId = OUTSIDE;
  const isCube = (state) => BAKED_STATES[state].quads.filter((quad) => quad.onBoundary).length === 6;
  for (const texHasAlpha of [false, true]) {
    const cubes = states.filter((state) => isCube(state) && (LAYER[state] === Layer.cutout) === texHasAlpha);
    const names = [...new Set(cubes.flatMap((state) => BAKED_STATES[state].quads.map(textureOf)))];
    const textureURL = toUrl(names);
    names.forEach((name, atlasIndex) => registry.registerMaterial(name, { textureURL, texHasAlpha, atlasIndex }));
    for (const state of cubes) {
      const material = NOA_FACES.map((side) => textureOf(BAKED_STATES[state].quads.find(({ face }) => face === side)));
      const solidity = { opaque: IS_OPAQUE[state] === 1, solid: OCCLUDES[state] === 1 };
      ids[state] = registry.registerBlock(++lastId, { material, ...solidity });
    }
  }
  registry.registerMaterial('water', { color: [0.2, 0.4, 0.8, 0.7] });
  registry.registerMaterial('lava', { color: [1, 0.4, 0] });
  const [water, lava] = ['water', 'lava'].map((material) =>
    registry.registerBlock(++lastId, { material, fluid: true }),
  );
  for (const state of states) {
    const { block } = STATES[state];
    if (block.fluid) ids[state] = block === STATES[findState('lava')].block ? lava : water;
    ids[state] ??= registry.registerBlock(++lastId, {
      blockMesh: shapeOf(noa, BAKED_STATES[state].quads),
      opaque: false,
      solid: false,
    });
  }
  return ids;
}

function fillWorld(noa, world, ids) {
  noa.world.on('worldDataNeeded', (request, voxels, west, bottom, north) => {
    for (let x = 0; x < CHUNK; x++)
      for (let y = 0; y < CHUNK; y++)
        for (let z = 0; z < CHUNK; z++) voxels.set(x, y, z, ids[world.getBlock(west + x, bottom + y, -1 - north - z)]);
    noa.world.setChunkData(request, voxels);
  });
  for (const { x, z } of world.columns())
    for (let y = world.minY; y <= world.maxY; y += CHUNK)
      if (!noa.world._chunksKnown.includes(...noa.world._coordsToChunkIndexes(x * 16, y, -1 - z * 16)))
        noa.world.manuallyLoadChunk(x * 16, y, -1 - z * 16);
  const isDirty = ([i, j, k]) => noa.world._storage.getChunkByIndexes(i, j, k)?._terrainDirty ?? true;
  while (noa.world._chunksKnown.arr.some(isDirty)) noa.world.tick();
  noa._objectMesher.buildObjectMeshes();
}

/** The whole engine, showing the columns within the view distance. Like `low`, it has occlusion and no antialiasing. */
export async function openNoa(domElement, generator, { position, yaw, pitch }, { viewDistance, fov }) {
  const world = new World(generator.range);
  for (let z = -viewDistance; z <= viewDistance; z++)
    for (let x = -viewDistance; x <= viewDistance; x++)
      if (isWithinViewDistance(x, z, viewDistance))
        world.add(generator.generate(toSection(position[0]) + x, toSection(position[2]) + z));
  const palettes = [...world.columns()].flatMap(({ sections }) => sections.flatMap(({ palette }) => palette));

  const noa = new Engine({
    domElement,
    silent: true,
    silentBabylon: true,
    antiAlias: false,
    preserveDrawingBuffer: false,
    chunkSize: CHUNK,
    manuallyControlChunkLoading: true,
    AOmultipliers: OCCLUSION_LEVELS,
    reverseAOmultiplier: OCCLUSION_LEVELS[0],
    playerShadowComponent: false,
  });
  // Its own loop then does nothing, and leaves the machine to whichever side is being timed.
  noa.setPaused(true);
  fillWorld(
    noa,
    world,
    registerBlocks(
      noa,
      [...new Set(palettes)].filter((state) => state !== AIR),
    ),
  );

  const { engine, scene, camera } = noa.rendering;
  noa.entities.setPosition(noa.camera.cameraTarget, [position[0], position[1], -position[2]]);
  Object.assign(noa.camera, { heading: (180 + yaw) * RADIANS_PER_DEGREE, pitch: pitch * RADIANS_PER_DEGREE });
  camera.fov = fov * RADIANS_PER_DEGREE;
  await scene.whenReadyAsync();
  engine.resize();
  return {
    draw(hasPlants) {
      for (const mesh of noa._objectMesher.allBaseMeshes) mesh.setEnabled(hasPlants);
      engine._drawCalls.fetchNewFrame();
      noa.rendering.render();
      return {
        drawCalls: engine._drawCalls.current,
        quadsDrawn: scene.getActiveIndices() / 6,
        canvas: noa.container.canvas,
      };
    },
  };
}
