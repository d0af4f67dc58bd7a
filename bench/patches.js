// The ground that `mesh` and `column` share, and the game's steps over it.
import { setTimeout } from 'node:timers/promises';
import { AIR } from '../src/engine/blocks/states';
import { ChangedSections } from '../src/sim/changed-sections';
import { serveJobs } from '../src/apps/host/serve-jobs';
import { MeshStream } from '../src/stream/mesh-stream';
import { lightColumn } from '../src/engine/light/light-column';
import { LightEngine } from '../src/engine/light/light-engine';
import { World } from '../src/engine/world/world';
import { worldOptionsOf } from '../src/client/launch';
import { loadGenerator } from '../src/content/terrain/load-generator';
import { registerContent } from '../src/content/register';
import { createNoaMesher } from './peers/noa-mesher';
import { cpuMs, median } from './support';

// A generator's parts fetch block sets.
registerContent();

/** Patches of 4×4 columns lie this far apart on a 4×4 grid, so that many biomes take part. */
const PATCH_SPACING_COLUMNS = 40;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 21;
/** The garbage collector's threads work on after a step. This pause charges that to the step, and not to the next. */
const SETTLE_MS = 40;

/** A new generator each time, so that nothing is remembered from the round before. */
export async function generatePatches(version) {
  const generator = await loadGenerator(worldOptionsOf({ generator: version }));
  await generator.loadParts?.();
  const world = new World(generator.range);
  for (let index = 0; index < 256; index++) {
    const [patchX, patchZ, x, z] = [6, 4, 2, 0].map((shift) => (index >> shift) & 3);
    world.add(generator.generate(patchX * PATCH_SPACING_COLUMNS + x, patchZ * PATCH_SPACING_COLUMNS + z));
  }
  return world;
}

/** Lights the columns one by one, and joins each to those that came before it. */
export function lightPatches(unlit) {
  const world = new World(unlit.range);
  const changed = new ChangedSections(world.range);
  const light = new LightEngine(world, (x, y, z) => changed.markCell(x, y, z));
  for (const column of unlit.columns()) {
    lightColumn(column);
    world.add(column);
    light.joinColumn(column);
    light.runSlice(Infinity);
    changed.take();
  }
  return world;
}

/** The middle 2×2 of each patch, whose neighbours are all there. */
export function innerColumns(world) {
  const isInner = (place) => [1, 2].includes(place % PATCH_SPACING_COLUMNS);
  return [...world.columns()].filter(({ x, z }) => isInner(x) && isInner(z));
}

/** The inner columns' sections that hold anything but air. */
export function filledSections(world) {
  return innerColumns(world).flatMap(({ x, z, sections }) =>
    sections.flatMap(({ palette }, height) =>
      palette.some((state) => state !== AIR) ? [[x, world.range.minSection + height, z]] : [],
    ),
  );
}

/** Meshes the inner columns through the host's own stream and a worker's own job, with no thread between them. */
export function meshPatches(world) {
  const made = { quads: 0, bytes: 0 };
  let finish;
  const serve = serveJobs({ send: ({ output }) => finish(output) });
  const pool = {
    run(type, input, transfer, { done }) {
      finish = done;
      serve({ type, input });
    },
  };
  const stream = new MeshStream(world, pool, ({ mesh }) => {
    for (const { groupStarts, quads } of mesh.sections) {
      made.quads += groupStarts.at(-1);
      made.bytes += quads.byteLength;
    }
  });
  for (const column of innerColumns(world)) stream.meshColumn(column);
  return made;
}

/** Returns a function that meshes the sections with noa, and counts its quads. */
export function prepareNoa(world, positions) {
  const noa = createNoaMesher(world);
  const chunks = positions.map((position) => noa.prepare(position));
  return () => chunks.reduce((quads, chunk) => quads + noa.mesh(chunk), 0);
}

/** Runs the steps in turn, round after round. Returns each one's median CPU time in milliseconds, by its name. */
export async function timeInTurns(steps) {
  const times = Object.fromEntries(Object.keys(steps).map((name) => [name, []]));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [name, step] of Object.entries(steps)) {
      const ms = await cpuMs(async () => {
        await step();
        return setTimeout(SETTLE_MS);
      });
      if (round >= 0) times[name].push(ms);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, rounds]) => [name, median(rounds)]));
}
