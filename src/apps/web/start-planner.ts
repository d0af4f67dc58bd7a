import type { StartPlanner } from '../../compat/shader-packs/planner';
import { workerFromUrl } from '../workers/new-worker';
import plannerUrl from '../workers/planner.ts?worker&url';
import { startPlannerFrom } from '../workers/start-planner';

export const startPlanner: StartPlanner = (message, onMessage) =>
  startPlannerFrom(workerFromUrl(plannerUrl), message, onMessage);
