import { loadAllArt } from '../../src/blocks/art/all-art';
import { defaultStateOf, registeredBlocks, STATES } from '../../src/blocks/state-registry';

/** Every state of every block. */
export async function allStates() {
  await loadAllArt();
  for (const { name } of registeredBlocks()) defaultStateOf(name);
  return STATES.filter(({ block }) => !block.name.includes(':'));
}
