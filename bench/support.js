import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const rounded = (value) => Math.round(value * 100) / 100;

/** Real files lie in `shared/samples`, in the repository or beside it. None is committed. */
export function samplePath(name) {
  const path = ['.', '..'].map((folder) => `${folder}/shared/samples/${name}`).find(existsSync);
  if (!path) throw new Error(`there is no ../shared/samples/${name}`);
  return path;
}

/** The CPU time of every thread, the compiler's and the garbage collector's among them. */
export async function cpuMs(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function heldMb() {
  setFlagsFromString('--expose-gc');
  // The second collection frees the buffers that the first found dead.
  for (let round = 0; round < 2; round++) runInNewContext('gc')();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
