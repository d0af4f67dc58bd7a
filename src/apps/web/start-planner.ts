import type { FromPlanner, StartPlanner } from '../../compat/shader-packs/planner';
import plannerUrl from '../workers/planner.ts?worker&url';

export const startPlanner: StartPlanner = (message, onMessage) => {
  const worker = new Worker(plannerUrl, { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<FromPlanner>) => onMessage(data);
  worker.onerror = (event) => onMessage({ failure: event.message || 'the translator could not be loaded' });
  worker.postMessage(message);
  return () => worker.terminate();
};
