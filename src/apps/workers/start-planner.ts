import type { FromPlanner, StartPlanner } from '../../compat/shader-packs/planner';

export function startPlannerFrom(url: string, ...[message, onMessage]: Parameters<StartPlanner>): () => void {
  const worker = new Worker(url, { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<FromPlanner>) => onMessage(data);
  worker.onerror = (event) => onMessage({ failure: event.message || 'the translator could not be loaded' });
  worker.postMessage(message);
  return () => worker.terminate();
}
