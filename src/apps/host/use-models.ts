import { restyleBlocks } from '../../engine/blocks/baked-states';
import { loadBlockSets } from '../../engine/blocks/block-sets';
import type { PackModels } from '../../protocol/pack-messages';

/** Has this thread mesh blocks as the resource packs shape them. */
export async function useModels(models: PackModels | null): Promise<void> {
  if (!models) return restyleBlocks(null);
  const [{ restyleWith }] = await Promise.all([import('../../compat/resource-packs/restyle'), loadBlockSets()]);
  restyleBlocks(restyleWith(models));
}
