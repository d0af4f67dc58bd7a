import type { GameOptions } from '../../api/options';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import { isBlockName } from '../../engine/blocks/state-registry';
import { readTexts } from '../game/read-arguments';
import { Hotbar, MAX_SLOTS } from '../player/hotbar';
import type { GameBlocks } from './open-blocks';

/** It holds the game's own blocks, or else those of `usual` that the game has. Any that the options name are fetched. */
export async function startingHotbar(
  { player }: GameOptions,
  { own, scope }: GameBlocks,
  usual: readonly string[],
): Promise<Hotbar> {
  const named = player === false ? [] : player?.hotbar;
  const wanted = own.blocks.length > 0 ? own.blocks.slice(0, MAX_SLOTS).map(({ name }) => name) : usual;
  await loadBlocksNamed(named === undefined ? wanted : readTexts('player.hotbar', named), scope);
  return new Hotbar({ slots: named ? [] : wanted.filter((name) => isBlockName(name, scope)), selected: 0 }, scope);
}
