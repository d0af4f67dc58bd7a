import type { Bounds } from '../core/coordinates';
import type { Build } from '../engine/world/build';
import type { World } from '../engine/world/world';
import type { ChosenFiles } from '../io/chosen-files';
import type { Exported } from '../protocol/file-messages';
import type { Findings, Preview, Requests } from '../protocol/host-messages';
import type { ColumnStore } from './column-store';
import type { Change } from './editing/change';
import type { Task, Watcher } from './task';
import type { PoolOwner } from './worker-pool';

/** Holds the build that waits to be pasted. Builds are in Minecraft's terms, so the simulation is given one of these. */
export interface Clipboard {
  load(files: ChosenFiles, watcher: Watcher): Task<Findings>;
  copy(box: Bounds, watcher: Watcher): Task<Build>;
  /** Takes what another host copied. */
  restore(build: Build, watcher: Watcher): Task;
  exportBox(box: Requests['exportBox']['ask'], watcher: Watcher): Task<Exported>;
  turn(turn: Requests['turnClipboard']['ask'], watcher: Watcher): Task<Preview>;
  /** Throws, having changed nothing, if the build does not fit there. */
  changeToPaste(paste: Requests['paste']['ask']): Change;
}

export interface ClipboardOwner extends PoolOwner {
  /** It is called when a clipboard is first needed. */
  openClipboard(world: World, store: ColumnStore): Promise<Clipboard>;
}
