import type { FromHost, StartHost } from '../../protocol/host-messages';

export const startHost: StartHost = (onMessage) => {
  const worker = new Worker(new URL('../workers/host-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<FromHost>) => onMessage(data);
  worker.onerror = (event) => onMessage({ type: 'failed', message: event.message || 'its worker could not be loaded' });
  return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
};
