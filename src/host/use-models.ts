import { loadAllBlocks } from '../blocks/all-blocks';
import { restyleBlocks } from '../blocks/baked-states';
import type { PackModels } from '../packs/stack';

/** Has this thread mesh blocks as the resource packs shape them. */
export async function useModels(models: PackModels | null): Promise<void> {
  if (!models) return restyleBlocks(null);
  const [{ restyleWith }] = await Promise.all([import('../packs/restyle'), loadAllBlocks()]);
  restyleBlocks(restyleWith(models));
}
