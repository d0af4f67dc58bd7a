import type { BlockChange } from '../../api/blocks';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import { eachBlockChange } from '../../engine/world/block-changes';
import type { Viewer } from '../view/viewer';
import type { GameBackend } from './backend';
import { BlockChangeFeed } from './block-change-feed';

/** The blocks of `states` are fetched first. With `isAlone`, later calls wait until it is done, so it may take several steps. */
type Call = <Result>(states: string[], send: (viewer: Viewer) => Promise<Result>, isAlone?: boolean) => Promise<Result>;

/** Has a script's calls reach the host in the order that they were made. */
export interface CallQueue {
  inTurn: Call;
  /** For a call that changes blocks. It resolves after the handlers have heard of its changes. */
  write: Call;
  /** Call when a handler for `blockChange` has come or gone. */
  updateWatch(): void;
  /** Resolves once every call so far has reached the host. */
  sent(): Promise<unknown>;
  /** Resolves once every write so far is done, or has failed. */
  written(): Promise<unknown>;
  /** Later calls reject with this. Earlier ones go on. */
  close(error: Error): void;
}

export function callQueue({ events, withViewer, keepOpen, redraw }: GameBackend): CallQueue {
  let last: Promise<unknown> = Promise.resolve();
  let writes: Promise<unknown> = last;
  let refusal: Error | undefined;
  let feed: BlockChangeFeed | undefined;
  const inTurn: Call = (states, send, isAlone) => {
    if (refusal) return Promise.reject(refusal);
    const ready = last.then(() => loadBlocksNamed(states));
    const done = ready.then(() => withViewer(send));
    last = (isAlone ? done : ready).catch(() => {});
    return done;
  };
  return {
    inTurn,
    sent: () => last,
    written: () => writes,
    close: (error) => void (refusal = error),
    async write(states, send, isAlone) {
      const done = inTurn(states, send, isAlone).then((result) => (redraw(), result));
      writes = Promise.allSettled([writes, done]).then(() => {});
      const result = await done;
      await feed?.delivered;
      return result;
    },
    updateWatch() {
      // Whatever keeps the world from opening is told of where it is opened.
      keepOpen().catch(() => {});
      inTurn([], async ({ host }) => {
        const tell = (): void => host.tell({ type: 'watchBlocks', isOn: events.isHeard('blockChange') });
        tell();
        if (feed) return;
        feed = new BlockChangeFeed<BlockChange>(events, () => host.isStopped);
        host.events.on('blocksChanged', (changes) => feed?.add(eachBlockChange(changes)));
        host.events.on('replaced', tell);
      }).catch(() => {});
    },
  };
}
