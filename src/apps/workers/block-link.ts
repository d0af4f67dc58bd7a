// A state id means nothing to a thread that has not met its block. So before each message, a thread tells the other
// of the blocks that it has met since the last.
import { hasAllBlocks } from '../../content/blocks/all-blocks';
import { INITIALISED_BLOCKS, initBlockStates } from '../../engine/blocks/state-registry';
import { createInbox } from '../../core/inbox';

interface Introduction {
  initialisedBlocks: number[];
  hasAllBlocks: boolean;
}

export function sendWithBlocks<Message>(
  post: (message: unknown, transfer: ArrayBuffer[]) => void,
): (message: Message, transfer?: ArrayBuffer[]) => void {
  let told = 0;
  return (message, transfer = []) => {
    if (told < INITIALISED_BLOCKS.length)
      post({ initialisedBlocks: INITIALISED_BLOCKS.slice(told), hasAllBlocks: hasAllBlocks() }, []);
    told = INITIALISED_BLOCKS.length;
    post(message, transfer);
  };
}

export function receiveWithBlocks<Message extends object>(
  receive: (message: Message) => void,
  loadAll: () => Promise<void>,
  onError: (error: unknown) => void,
): (message: Message | Introduction) => void {
  return createInbox((message) => {
    if (!('initialisedBlocks' in message)) receive(message);
    else if (message.hasAllBlocks && !hasAllBlocks())
      return loadAll().then(() => message.initialisedBlocks.forEach(initBlockStates));
    else message.initialisedBlocks.forEach(initBlockStates);
    return undefined;
  }, onError);
}
