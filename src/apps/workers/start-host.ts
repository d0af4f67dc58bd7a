import { HOST_NAME } from '../../core/host-name';
import type { FromHost, StartHost } from '../../protocol/host-messages';
import { lendWorker, type WorkerWanted } from './lent-workers';
import type { NewWorker } from './new-worker';
import { talkTo, watchWorker } from './watch-worker';

/** Starts a host from the workers' script. When it dies or is stopped, so are all its workers. */
export function startHostFrom(
  newWorker: NewWorker,
  ...[onMessage, onDeath, gameBlocks]: Parameters<StartHost>
): ReturnType<StartHost> {
  const host = watchWorker(newWorker(HOST_NAME));
  const stops = [host.terminate];
  return talkTo(
    { ...host, terminate: () => stops.forEach((stop) => stop()) },
    () => gameBlocks,
    (message: FromHost | WorkerWanted) =>
      'line' in message ? stops.push(lendWorker(watchWorker(newWorker()), message)) : onMessage(message),
    onDeath,
  );
}
