// A state id is valid on a thread only once its block has been initialised there. So before each message, a thread
// tells the other which blocks it has initialised since the last. A worker is first sent its game's own blocks.
import { createInbox } from '../../core/inbox';
import { loadBlocksWithIds } from '../../engine/blocks/block-sets';
import { type GameBlockSet, isGameState, registerGameBlocks } from '../../engine/blocks/game-blocks';
import { INITIALISED_BLOCKS, initBlockStates } from '../../engine/blocks/state-registry';
import { retried } from '../host/retried';

interface BlockNotice {
  initialisedBlocks: number[];
  gameBlocks?: GameBlockSet;
}

let received: GameBlockSet | undefined;

/** Those that this worker was sent, for it to pass on to its own workers. */
export function receivedGameBlocks(): GameBlockSet | undefined {
  return received;
}

/** `gameBlocks` is asked just before the first message. */
export function sendWithBlocks<Message>(
  post: (message: unknown, transfer: ArrayBuffer[]) => void,
  gameBlocks?: () => GameBlockSet | undefined,
): (message: Message, transfer?: ArrayBuffer[]) => void {
  let told = 0;
  return (message, transfer = []) => {
    if (told < INITIALISED_BLOCKS.length) {
      const initialisedBlocks = INITIALISED_BLOCKS.slice(told).filter((state) => !isGameState(state));
      post({ initialisedBlocks, gameBlocks: told === 0 ? gameBlocks?.() : undefined } satisfies BlockNotice, []);
    }
    told = INITIALISED_BLOCKS.length;
    post(message, transfer);
  };
}

function heed({ initialisedBlocks, gameBlocks }: BlockNotice): Promise<void> | undefined {
  if (gameBlocks) registerGameBlocks((received = gameBlocks));
  const initialise = (): undefined => void initialisedBlocks.forEach(initBlockStates);
  return retried(() => loadBlocksWithIds(initialisedBlocks))?.then(initialise) ?? initialise();
}

export function receiveWithBlocks<Message extends object>(
  receive: (message: Message) => void,
  onError: (error: unknown) => void,
): (message: Message | BlockNotice) => void {
  return createInbox((message) => ('initialisedBlocks' in message ? heed(message) : void receive(message)), onError);
}
