import { loadAllArt } from '../../src/content/blocks/all-art';
import { defaultStateOf, registeredBlocks, STATES } from '../../src/engine/blocks/state-registry';

/** Every state of every block. */
export async function allStates() {
  await loadAllArt();
  for (const { name } of registeredBlocks()) defaultStateOf(name);
  return STATES.filter(({ block }) => !block.name.includes(':'));
}
