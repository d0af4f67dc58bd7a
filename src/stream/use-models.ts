import { restyleBlocks } from '../engine/blocks/baked-states';
import type { PackModels } from '../compat/resource-packs/stack';
import { loadBlockSets } from '../engine/blocks/block-sets';

/** Has this thread mesh blocks as the resource packs shape them. */
export async function useModels(models: PackModels | null): Promise<void> {
  if (!models) return restyleBlocks(null);
  const [{ restyleWith }] = await Promise.all([import('../compat/resource-packs/restyle'), loadBlockSets()]);
  restyleBlocks(restyleWith(models));
}
