import { InputError } from '../../core/input-error';
import type { Input, OnProgress } from '../../io/files';
import { openDimension } from './anvil/open-dimension';
import { readStoredWorld } from './anvil/stored-world';
import type { Contents, Dimension } from './contents';
import { namingLater } from '../../io/faults';
import { identify } from './identify';
import { readSchematic } from './schematics/read-schematic';
import { upgradeBuild } from './upgrade/upgrade-build';
import type { RangeHints } from '../../protocol/file-messages';

/** It reads little, so a file that passes may still fail to open. */
export async function kindOf(input: Input): Promise<Contents['kind']> {
  return (await identify(input)).kind;
}

/**
 * A schematic is read whole, and a world's chunks as they are asked for. Throwing from `onProgress` cancels it. With
 * `defersEntities`, a schematic's entities are `StoredEntity`s, which have yet to go through `placeEntity`.
 */
export async function openInput(input: Input, onProgress?: OnProgress, defersEntities = false): Promise<Contents> {
  const found = await identify(input);
  if (found.kind === 'schematic') {
    const notes: string[] = [];
    const stored = await readSchematic(found.name, found.source, onProgress, (note) => notes.push(note));
    const build = await namingLater(found.name, upgradeBuild(stored, defersEntities));
    onProgress?.(1);
    return {
      kind: 'schematic',
      schematic: {
        format: stored.format,
        build,
        placement: stored.placement,
        entities: stored.entityCounts.toTally(),
        notes,
      },
    };
  }
  if (found.kind !== 'world') return found;
  const world = await readStoredWorld(found.input, found.layout);
  const { name, identity, dimensions } = world;
  const open = async (id: string, hints: RangeHints = {}): Promise<Dimension> => {
    const stored = dimensions.find((dimension) => dimension.id === id);
    if (!stored) throw new InputError(`${input.name} has no dimension named ${id}`);
    return openDimension(world, stored, hints);
  };
  onProgress?.(1);
  const ids = dimensions.map(({ id }) => id);
  return { kind: 'world', world: { format: found.format, name, identity, dimensions: ids, openDimension: open } };
}
