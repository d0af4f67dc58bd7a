/** `workers/worker.ts` as one script. `vite.config.ts` makes it. */
declare module 'virtual:worker-source/*' {
  const source: string;
  export default source;
}
