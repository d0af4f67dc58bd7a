import type { GameOptions } from '../../api/options';
import { definitionError, readChoice, readList } from '../../core/definition-checks';
import { loadBlockSets, offeredSetNames } from '../../engine/blocks/block-sets';
import {
  type GameBlockSet,
  MAX_GAME_STATES,
  numberGameBlocks,
  registerGameBlocks,
} from '../../engine/blocks/game-blocks';
import { type BlockScope, unregisterBlockSet } from '../../engine/blocks/state-registry';
import { addGameTextures } from '../../engine/blocks/textures';
import { type LoadImage, readBlock } from './read-block';

/** The blocks that one game has. */
export interface GameBlocks {
  own: GameBlockSet;
  scope: BlockScope;
  /** Frees the names, ids and textures of its own blocks. */
  close(): void;
}

let gameCount = 0;

/** Checks them all. The names of their textures start with `prefix`. */
export async function readBlocks(
  blocks: unknown,
  prefix: string,
  loadImage: LoadImage,
): Promise<Awaited<ReturnType<typeof readBlock>>[]> {
  const read = await Promise.all(
    readList('blocks', blocks, MAX_GAME_STATES, (field, block) => readBlock(field, block, prefix, loadImage), 0),
  );
  const names = new Set<string>();
  read.forEach(({ block }, index) => {
    if (names.has(block.name)) throw definitionError(`blocks[${index}].name`, `is ${block.name}, which is taken`);
    names.add(block.name);
  });
  return read;
}

/** Registers a game's own blocks on this thread, and fetches the sets that it lists. */
export async function openBlocks(
  { blocks = [], blockSets }: Pick<GameOptions, 'blocks' | 'blockSets'>,
  loadImage: LoadImage,
): Promise<GameBlocks> {
  const name = `game-${gameCount++}`;
  const offered = offeredSetNames();
  const listed = readList(
    'blockSets',
    blockSets ?? [],
    offered.length,
    (field, set) => readChoice(field, set, offered),
    0,
  );
  const [read] = await Promise.all([readBlocks(blocks, name, loadImage), loadBlockSets(listed)]);
  const own = numberGameBlocks(
    name,
    read.map(({ block }) => block),
  );
  registerGameBlocks(own);
  const removeTextures = addGameTextures(new Map(read.flatMap(({ textures }) => textures)));
  return {
    own,
    scope: new Set([name, ...(blockSets ? listed : offered)]),
    close() {
      unregisterBlockSet(own);
      removeTextures();
    },
  };
}
