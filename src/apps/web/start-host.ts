import type { StartHost } from '../../protocol/host-messages';
import { workerFromUrl } from '../workers/new-worker';
import { startHostFrom } from '../workers/start-host';
import workerUrl from '../workers/worker.ts?worker&url';

export const startHost: StartHost = (...given) => startHostFrom(workerFromUrl(workerUrl), ...given);
