import type { Store } from '../core/store';
import type { Source } from '../engine/storage/world-record';
import type { ShellRequest, ShellWorld } from '../client/shell';
import type { Session } from './session';

/** A world to show, less what the app has for every one. */
export type WorldRequest = Omit<ShellRequest, 'display' | 'graphics' | 'speaker' | 'startHost' | 'owner'>;

/** Going to another screen cancels it. */
export interface Opening {
  name: 'opening';
  job: Store<{ label: string; share: number }>;
  lifetime: AbortController;
}

export type Screen =
  | Opening
  /** The menus show before the view behind them has opened. */
  | { name: 'title'; view: ShellWorld | null; lifetime: AbortController }
  | { name: 'world'; session: Session }
  | Refused;

export interface Refused {
  name: 'refused';
  message: string;
  /** The source that a world lacks. */
  needs?: { worldId: string; source: Source } | null;
  /** Another way on, if there is one. */
  instead?: { label: string; run(): void } | null;
  retry(): void;
  /** Only loading the page again can help. */
  reloads?: boolean;
}
