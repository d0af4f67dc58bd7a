// Meshes the same generated sections with Sunhewn and with noa, taking turns in one process.
import { filledSections, generatePatches, lightPatches, meshPatches, prepareNoa, timeInTurns } from './patches';
import { rounded } from './support';

export async function measure() {
  const world = lightPatches(await generatePatches());
  const positions = filledSections(world);
  const meshWithNoa = prepareNoa(world, positions);

  let made, noaQuads;
  const ms = await timeInTurns({
    ours: () => (made = meshPatches(world)),
    noa: () => (noaQuads = meshWithNoa()),
  });
  return {
    oursMicros: rounded((ms.ours * 1000) / positions.length),
    noaMicros: rounded((ms.noa * 1000) / positions.length),
    speedup: rounded(ms.noa / ms.ours),
    bytesPerQuad: made.bytes / made.quads,
    sections: positions.length,
    oursQuads: made.quads,
    noaQuads,
  };
}
