// Meshes the same generated sections with Sunhewn and with noa, taking turns in one process.
import { AIR } from '../src/blocks/states';
import { lightColumn } from '../src/light/light-column';
import { LightEngine } from '../src/light/light-engine';
import { meshSection } from '../src/meshing/mesh-section';
import { createPaddedSection, gatherSection } from '../src/meshing/padded-section';
import { World } from '../src/world/world';
import { createGenerator } from '../src/worldgen/create-generator';
import { DEFAULT_CAVE_BIAS } from '../src/worldgen/generator';
import { createNoaMesher } from './peers/noa-mesher';
import { median, rounded } from './support';

/** Patches of 2×2 columns, this far apart on a 4×4 grid, so that many biomes take part. */
const PATCH_SPACING_COLUMNS = 40;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;

function generatePatches() {
  const generator = createGenerator({ seed: 'sunhewn', caveBias: DEFAULT_CAVE_BIAS, terrain: 'natural' });
  const world = new World(generator.range);
  const light = new LightEngine(world, () => {});
  const positions = [];
  for (let index = 0; index < 256; index++) {
    const [patchX, patchZ, x, z] = [6, 4, 2, 0].map((shift) => (index >> shift) & 3);
    const column = generator.generate(patchX * PATCH_SPACING_COLUMNS + x, patchZ * PATCH_SPACING_COLUMNS + z);
    lightColumn(column);
    world.add(column);
    light.joinColumn(column);
    if ([x, z].some((place) => place === 0 || place === 3)) continue;
    column.sections.forEach(({ palette }, height) => {
      if (palette.some((state) => state !== AIR)) positions.push([column.x, world.range.minSection + height, column.z]);
    });
  }
  light.runSlice(Infinity);
  return { world, positions };
}

export function measure() {
  const { world, positions } = generatePatches();
  const noa = createNoaMesher(world);
  const chunks = positions.map((position) => noa.prepare(position));
  const padded = createPaddedSection();

  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => {
    let [quads, bytes, noaQuads] = [0, 0, 0];
    const start = performance.now();
    for (const [x, y, z] of positions) {
      const mesh = meshSection(gatherSection(world, x, y, z, padded), { smoothLighting: true });
      quads += mesh.groupStarts.at(-1);
      bytes += mesh.quads.byteLength;
    }
    const middle = performance.now();
    for (const chunk of chunks) noaQuads += noa.mesh(chunk);
    return { oursMs: middle - start, noaMs: performance.now() - middle, quads, bytes, noaQuads };
  }).slice(WARM_UP_ROUNDS);

  const [oursMicros, noaMicros] = ['oursMs', 'noaMs'].map(
    (key) => (median(rounds.map((round) => round[key])) * 1000) / positions.length,
  );
  const { quads, bytes, noaQuads } = rounds[0];
  return {
    oursMicros: rounded(oursMicros),
    noaMicros: rounded(noaMicros),
    speedup: rounded(noaMicros / oursMicros),
    bytesPerQuad: bytes / quads,
    sections: positions.length,
    oursQuads: quads,
    noaQuads,
  };
}
