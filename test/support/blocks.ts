import { defaultStateOf, registeredBlocks, STATES } from '../../src/engine/blocks/state-registry';
import { loadBlockSets } from '../../src/engine/blocks/block-sets';

/** Every state of every block. */
export async function allStates() {
  await loadBlockSets();
  for (const { name } of registeredBlocks()) defaultStateOf(name);
  return STATES.filter(({ block }) => !block.name.includes(':'));
}
