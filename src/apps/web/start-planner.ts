import type { StartPlanner } from '../../compat/shader-packs/planner';
import plannerUrl from '../workers/planner.ts?worker&url';
import { startPlannerFrom } from '../workers/start-planner';

export const startPlanner: StartPlanner = (message, onMessage) => startPlannerFrom(plannerUrl, message, onMessage);
