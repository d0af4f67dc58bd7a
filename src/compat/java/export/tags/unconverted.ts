// What an export writes as it is, though it may not work where it is pasted.
import type { TagTree } from '../../nbt/tag-tree';
import { VANILLA } from '../../state-text';
import { FLATTENING } from '../../versions';
import { releaseFor } from '../releases';
import type { Target } from '../target';
import { idOf } from './change';
import { runsCommand } from './text';
import { forEachPart, mapValues, type Thing } from './walk';

const COMMAND = 'command, whose text is not converted';

const decoder = new TextDecoder();

/** A search of the stored bytes, which is far quicker than reading them. */
export function mayHoldMap(nbt: Uint8Array): boolean {
  return decoder.decode(nbt).includes('filled_map');
}

/** `tags` are in the target's form, with their `id` among them, and came from `dataVersion`. */
export function noteUnconverted(thing: Thing, tags: TagTree, dataVersion: number, target: Target): void {
  const { notes } = target;
  const isOtherRelease = dataVersion < FLATTENING || releaseFor(dataVersion).dataVersion !== target.dataVersion;
  const id = tags.string('id') ?? VANILLA;
  if (isOtherRelease && !id.startsWith(VANILLA)) notes.add(`${id}, whose mod’s tags are not converted`);
  const visit = (kind: Thing, part: TagTree): void => {
    if (kind === 'item' && idOf(part) === 'filled_map') notes.add('filled map, whose picture stays in its world');
    if (isOtherRelease) {
      if (part.string('Command')) notes.add(COMMAND);
      mapValues('text', kind, part, (text) => {
        if (runsCommand(text)) notes.add(COMMAND);
        return text;
      });
    }
    forEachPart(kind, part, visit);
  };
  visit(thing, tags);
}
