/** The entry chunk of a script in `apps/workers`. `scripts/worker-chunks.ts` makes it. */
declare module 'virtual:worker-chunk/*' {
  const chunk: import('../workers/worker-chunks').WorkerChunk;
  export default chunk;
}
