// Loaded only when a resource pack is used.
import { useTextures } from '../../engine/blocks/textures';
import { restyleBlocks } from '../../engine/blocks/baked-states';
import { type Pack, readPack } from '../resource-packs/read-pack';
import { restyleWith } from '../resource-packs/restyle';
import { checkPacks, type PackStack, stackPacks } from '../resource-packs/stack';
import type { PackRules } from '../../protocol/host-messages';
import type { ChosenFiles } from '../../io/chosen-files';
import { fromUrl } from './fetch-files';
import { toInput } from './to-input';
import { loadBlockSets } from '../../engine/blocks/block-sets';

export { SmallCopies } from './small-copies';
export { checkPacks };

export function readPackFiles(files: ChosenFiles): Promise<Pack> {
  return readPack(toInput(files));
}

/** How many warnings it would give, if it were used alone. */
export async function countFaults(pack: Pack): Promise<number> {
  await loadBlockSets();
  let count = 0;
  checkPacks(stackPacks([pack], () => count++));
  return count;
}

/** Has the page draw blocks by these packs, the last on top. The host must then be given the stack's rules. */
export async function applyPacks(packs: Pack[], onWarning: (message: string) => void): Promise<PackStack | null> {
  await loadBlockSets();
  const stack = packs.length > 0 ? stackPacks(packs, onWarning) : null;
  useTextures(stack?.textures ?? null);
  restyleBlocks(stack && restyleWith(stack.models, onWarning));
  return stack;
}

export async function applyPacksAt(urls: string[], onWarning: (message: string) => void): Promise<PackRules | null> {
  const packs = await Promise.all(urls.map(async (url) => readPackFiles(await fromUrl(url))));
  const stack = await applyPacks(packs, onWarning);
  return stack && { models: stack.models, colorMaps: stack.colorMaps };
}
