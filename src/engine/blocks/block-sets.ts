// The one place that knows which block sets are loaded. An app offers the sets that it has, and a thread fetches each
// when it first needs a block of it.
import { CodedError, messageOf } from '../../core/input-error';
import type { BlockDefinition } from './definition';
import { type BlockScope, endOf, type IdRange, isBlockName, isRegistered, registerBlockSet } from './state-registry';
import { blockNameIn } from './states';
import { addArt, type BlockArt } from './textures';

export interface BlockSet extends IdRange {
  /** The sets whose blocks or textures this one's refer to. */
  requires: readonly string[];
  load(): Promise<{ BLOCKS: readonly BlockDefinition[] }>;
}

/** By the name of its set. Only a thread that draws has any. */
export type ArtLoaders = Record<string, () => Promise<{ ART: BlockArt }>>;

let offered: readonly BlockSet[] = [];
let artLoaders: ArtLoaders = {};
const withArt = new Set<BlockSet>();

/** A name is looked for in each set in turn, so the small and common ones should come first. */
export function offerBlockSets(sets: readonly BlockSet[], art: ArtLoaders = {}): void {
  offered = sets;
  artLoaders = art;
}

export function offeredSetNames(): string[] {
  return offered.map(({ name }) => name);
}

function isLoaded(set: BlockSet): boolean {
  return isRegistered(set) && (withArt.has(set) || !(set.name in artLoaders));
}

/** Those sets and all that they require, less the ones that are loaded. */
function missingOf(names: Iterable<string>): BlockSet[] {
  const wanted = new Set(names);
  for (const name of wanted) offered.find((set) => set.name === name)?.requires.forEach((other) => wanted.add(other));
  return offered.filter((set) => wanted.has(set.name) && !isLoaded(set));
}

/** For a set that is here already, as when an app has it in its bundle. */
export function addBlockSet(set: BlockSet, blocks: readonly BlockDefinition[], art?: BlockArt): void {
  if (art) {
    addArt(art);
    withArt.add(set);
  }
  registerBlockSet(set, blocks);
}

/** By default, every set that is offered. Anything that reads block names from a file needs them all. */
export async function loadBlockSets(names: Iterable<string> = offeredSetNames()): Promise<void> {
  const sets = missingOf(names);
  const loaded = await Promise.all(sets.map((set) => Promise.all([set.load(), artLoaders[set.name]?.()]))).catch(
    (cause: unknown) => {
      throw new CodedError(`Some blocks could not be fetched: ${messageOf(cause)}`, 'network', { cause });
    },
  );
  // All at once, so that no block is ever known before its art.
  loaded.forEach(([{ BLOCKS }, art], index) => addBlockSet(sets[index], BLOCKS, art?.ART));
}

/**
 * Loads sets until these blocks or states are all known, or none is left, so that parsing them can say which are wrong.
 * It gives no promise if there is nothing to wait for.
 */
export function loadBlocksNamed(texts: readonly string[], scope?: BlockScope): Promise<void> | undefined {
  // A name in a namespace of its own is in no offered set.
  const unknown = texts.map(blockNameIn).filter((name) => !name.includes(':') && !isBlockName(name, scope));
  const next = unknown.length > 0 && offered.find((set) => !isLoaded(set) && scope?.has(set.name) !== false);
  return next ? loadBlockSets([next.name]).then(() => loadBlocksNamed(unknown, scope)) : undefined;
}

/** Loads the sets that these ids are of. It gives no promise if there is nothing to wait for. */
export function loadBlocksWithIds(states: readonly number[]): Promise<void> | undefined {
  const names = offered
    .filter((set) => states.some((state) => state >= set.firstState && state < endOf(set)))
    .map(({ name }) => name);
  return missingOf(names).length > 0 ? loadBlockSets(names) : undefined;
}
