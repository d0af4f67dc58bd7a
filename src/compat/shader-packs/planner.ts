// What the page and the worker that translates a pack say to each other.
import type { PackMenu } from './describe/menu';
import type { PackPlan, PlanRequest, ShaderPackFiles } from './describe/plan';

export interface ToPlanner {
  pack: ShaderPackFiles;
  request: PlanRequest;
  /** Of its labels, such as en-GB. */
  language: string;
}

export type FromPlanner = { progress: number } | { plan: PackPlan; menu: PackMenu } | { failure: string };

/** Returns a function that stops the worker. */
export type StartPlanner = (message: ToPlanner, onMessage: (message: FromPlanner) => void) => () => void;
