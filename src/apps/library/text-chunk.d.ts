/** The entry chunk of a script, by its file's name. `scripts/text-chunks.ts` makes it. */
declare module 'virtual:text-chunk/*' {
  const chunk: import('./text-chunks').TextChunk;
  export default chunk;
}
