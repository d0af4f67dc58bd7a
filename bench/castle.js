// Reads, lights and meshes a large schematic as the game does, beside deepslate parsing its NBT and no more.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { NbtFile } from 'deepslate/nbt';
import { sizeOfBounds } from '../src/core/coordinates';
import { fromBlob } from '../src/compat/loading/choose';
import { HostClient } from '../src/client/world/host-client';
import { ColumnMemory } from '../src/client/saves/column-memory';
import { worldOptionsOf } from '../src/client/launch';
import { localThreads } from '../test/support/local-threads';
import { cpuMs, heldMb, median, rounded } from './support';
import { tiled } from './tiled-build';
import { HOST_BLOCK_SETS } from '../src/apps/host/host-block-sets';
import { registerContent } from '../src/content/register';

registerContent(HOST_BLOCK_SETS);

const CASTLE = '../shared/samples/schematics/large-19640.litematic';
const ROUNDS = 5;

/** Through a host and workers, with every message copied as it would be between threads. Returns the quads. */
async function open(bytes, whenSettled = () => {}) {
  const source = { files: fromBlob('build', new Blob([bytes])), dimension: null };
  const opening = { world: worldOptionsOf({}), source, simulationDisabled: true };
  const host = new HostClient(localThreads().startHost, opening, new ColumnMemory());
  let quads = 0;
  host.events.on('update', ({ mesh }) => mesh?.sections.forEach(({ groupStarts }) => (quads += groupStarts.at(-1))));
  const [width, , depth] = sizeOfBounds((await host.shape).subject);
  const viewDistance = Math.ceil(Math.hypot(width, depth) / 32) + 1;
  host.tell({ type: 'viewpoint', viewpoint: { columnX: width >> 5, columnZ: depth >> 5, yaw: 0, viewDistance } });
  await host.ask('settle', null);
  whenSettled();
  host.stop();
  return quads;
}

export async function measure({ file = CASTLE }) {
  if (!existsSync(file)) throw new Error(`there is no ${file}; name a schematic with --file`);
  const bytes = new Uint8Array(readFileSync(file));
  const rounds = [];
  let quads;
  for (let round = 0; round <= ROUNDS; round++)
    rounds.push([await cpuMs(async () => (quads = await open(bytes))), await cpuMs(() => NbtFile.read(bytes))]);
  const [oursMs, deepslateMs] = [0, 1].map((side) => median(rounds.slice(1).map((round) => round[side])));

  const growth = [];
  for (const file of [await tiled(bytes, 1, 1, 1), await tiled(bytes, 2, 1, 5)]) {
    const ms = await cpuMs(() => open(file));
    // A host that has just stopped is still held by its last messages.
    await setTimeout(100);
    const before = heldMb();
    await open(file, () => growth.push({ ms, mb: heldMb() - before }));
  }
  return {
    oursMs: rounded(oursMs),
    deepslateMs: rounded(deepslateMs),
    ratio: rounded(oursMs / deepslateMs),
    firstOursMs: rounded(rounds[0][0]),
    firstDeepslateMs: rounded(rounds[0][1]),
    firstRatio: rounded(rounds[0][0] / rounds[0][1]),
    quads,
    tenfoldTimeFactor: rounded(growth[1].ms / growth[0].ms),
    heldMb: rounded(growth[0].mb),
    tenfoldHeldMb: rounded(growth[1].mb),
  };
}
