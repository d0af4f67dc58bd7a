import type { BlockDefinition } from '../../../engine/blocks/definition';
import { isBlockName, registeredBlocks } from '../../../engine/blocks/state-registry';

const blocks = new Map<string, BlockDefinition>();

/** Looks a block up without meeting it: meeting one describes its states, which may ask the packs about them. */
export function blockNamed(name: string): BlockDefinition | undefined {
  if (isBlockName(name) && !blocks.has(name)) for (const block of registeredBlocks()) blocks.set(block.name, block);
  return blocks.get(name);
}
