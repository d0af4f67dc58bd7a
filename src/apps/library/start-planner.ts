import type { StartPlanner } from '../../compat/shader-packs/planner';
import { messageOf } from '../../core/input-error';
import { startPlannerFrom } from '../workers/start-planner';
import { workerFromChunk } from './text-chunks';

export const startPlanner: StartPlanner = (message, onMessage) => {
  let isStopped = false;
  let stop = (): void => void (isStopped = true);
  import('virtual:text-chunk/planner')
    .then(({ default: chunk }) => isStopped || (stop = startPlannerFrom(workerFromChunk(chunk), message, onMessage)))
    .catch((error) => isStopped || onMessage({ failure: messageOf(error) }));
  return () => stop();
};
