/**
 * What `import 'sunhewn/worker'` gives: a way to generate terrain off the page's thread.
 *
 * @module sunhewn/worker
 */
import type { Generate } from '../../api/index.js';
import { messageOf } from '../../core/input-error';
import { paintColumn, paintedBuffers } from '../../engine/world/column-painter';
import type { FromTerrainWorker, ToTerrainWorker } from '../../protocol/terrain-messages';

export type { ColumnWriter, Generate } from '../../api/index.js';

/** Call this in a worker of your own, and give `createGame` a `terrainWorker` that starts that worker. */
export function serveTerrain(generate: Generate): void {
  if (typeof generate !== 'function') throw new TypeError('serveTerrain needs a function that fills a column');
  const send = (message: FromTerrainWorker, transfer?: ArrayBuffer[]): void => self.postMessage(message, { transfer });
  self.addEventListener('message', ({ data }: MessageEvent<ToTerrainWorker | null>) => {
    // The game may send its worker messages of its own.
    if (!data?.range) return;
    const { id, x, z, range } = data;
    paintColumn(generate, x, z, range).then(
      (column) => send({ type: 'painted', id, column }, paintedBuffers(column)),
      (error) => send({ type: 'threw', id, message: messageOf(error), stack: (error as Error | null)?.stack }),
    );
  });
  send({ type: 'ready' });
}
