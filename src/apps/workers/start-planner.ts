import type { FromPlanner, StartPlanner } from '../../compat/shader-packs/planner';
import type { NewWorker } from './new-worker';

export function startPlannerFrom(newWorker: NewWorker, ...[message, onMessage]: Parameters<StartPlanner>): () => void {
  const worker = newWorker();
  worker.onmessage = ({ data }: MessageEvent<FromPlanner>) => onMessage(data);
  worker.onerror = (event) => onMessage({ failure: event.message || 'the translator could not be loaded' });
  worker.postMessage(message);
  return () => worker.terminate();
}
