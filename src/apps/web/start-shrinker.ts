import type { Shrinker, Shrunk } from '../../compat/resource-packs/textures/shrink';
import { workerFromUrl } from '../workers/new-worker';
import shrinkerUrl from '../workers/shrinker.ts?worker&url';
import { watchWorker } from '../workers/watch-worker';

export function startShrinker(): Shrinker {
  const { line, watchErrors, terminate } = watchWorker(workerFromUrl(shrinkerUrl)());
  return {
    shrink: (picture) =>
      new Promise((resolve, reject) => {
        line.onmessage = ({ data }: MessageEvent<Shrunk | null>) => resolve(data);
        watchErrors((cause) => reject(new Error(cause)));
        line.postMessage(picture);
      }),
    stop: terminate,
  };
}
