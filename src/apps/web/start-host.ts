import { loadArt } from '../../game/load-art';
import type { StartHost } from '../../protocol/host-messages';
import { HOST_NAME, talkTo } from '../workers/watch-worker';
import workerUrl from '../workers/worker.ts?worker&url';

export const startHost: StartHost = (onMessage, onDeath) =>
  talkTo(new Worker(workerUrl, { type: 'module', name: HOST_NAME }), loadArt, onMessage, onDeath);
