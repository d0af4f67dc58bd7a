import type { StartPlanner } from '../../compat/shader-packs/planner';
import { messageOf } from '../../core/input-error';
import { startPlannerFrom } from '../workers/start-planner';
import { workerFromChunk } from '../workers/worker-chunks';

export const startPlanner: StartPlanner = (message, onMessage) => {
  let isStopped = false;
  let stop = (): void => void (isStopped = true);
  import('virtual:worker-chunk/planner')
    .then(({ default: chunk }) => isStopped || (stop = startPlannerFrom(workerFromChunk(chunk), message, onMessage)))
    .catch((error) => isStopped || onMessage({ failure: messageOf(error) }));
  return () => stop();
};
