import type { TaskOptions } from '../../api/building';
import type { Game } from '../../api/game';
import type { Questions } from '../questions';

/** What the tools need of the session. */
export interface Workbench {
  app: { questions: Questions };
  game: Game;
  worldName(): string;
  report(outcome: Promise<unknown>): void;
  runChange<Result>(label: string, change: (task: TaskOptions) => Promise<Result>): Promise<Result>;
}
