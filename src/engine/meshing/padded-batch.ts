// A column's padded sections go to a worker end to end in one buffer, which comes back to be used again.
import type { World } from '../world/world';
import { gatherSection, prefetchSections, surroundingsOf } from './gather-section';
import { type MeshOptions, meshPaddedSection } from './mesh-section';
import { padded } from './padded-section';
import type { SectionMesh } from './quad-record';
import { writer } from './quad-writer';

export interface PaddedBatch {
  buffer: ArrayBuffer;
  sectionCount: number;
  options: MeshOptions;
}

/** `heights` is the sections' y. It fills `spare`, if that is large enough. */
export function gatherBatch(
  world: World,
  x: number,
  heights: number[],
  z: number,
  options: MeshOptions,
  spare?: ArrayBuffer,
): PaddedBatch {
  const byteLength = heights.length * padded.byteLength;
  const words = new Int32Array(spare && spare.byteLength >= byteLength ? spare : new ArrayBuffer(byteLength));
  const surroundings = surroundingsOf(world, x, z);
  prefetchSections(surroundings, heights);
  heights.forEach((y, place) => {
    gatherSection(surroundings, y, options.slice);
    words.set(padded, place * padded.length);
  });
  return { buffer: words.buffer, sectionCount: heights.length, options };
}

export function meshBatch({ buffer, sectionCount, options }: PaddedBatch): SectionMesh[] {
  for (let place = 0; place < sectionCount; place++) {
    padded.set(new Int32Array(buffer, place * padded.byteLength, padded.length));
    meshPaddedSection(options);
  }
  return writer.finish();
}
