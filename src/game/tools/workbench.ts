import type { Pose } from '../../core/camera';
import type { Questions } from '../questions';
import type { Viewer } from '../../client/view/viewer';

/** What the tools need of the game. */
export interface Workbench {
  app: { questions: Questions };
  viewer: Viewer;
  worldName(): string;
  eye(): Pose;
  report(outcome: Promise<unknown>): void;
  runChange<Result>(label: string, change: (onProgress: (share: number) => void) => Promise<Result>): Promise<Result>;
}
