import type { Viewer } from '../view/viewer';
import type { ScriptEvents } from './script-events';

/** What the parts of a `Game` are built on. An embedded view opens its world, and draws, only when it has to. */
export interface GameBackend {
  events: ScriptEvents;
  /** The world stays open while `work` runs. */
  withViewer<Result>(work: (viewer: Viewer) => Promise<Result>): Promise<Result>;
  /** Null while the world is not open. */
  openViewer(): Viewer | null;
  /** From now on the world stays open. For whatever lasts between calls. */
  keepOpen(): Promise<Viewer>;
  /** The same, and every frame is drawn. For whatever moves. */
  keepLive(): Promise<Viewer>;
  /** Call after changing what is seen. */
  redraw(): void;
}
