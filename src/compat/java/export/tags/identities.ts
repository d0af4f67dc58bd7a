// UUIDs, players' profiles, and attributes with their modifiers.
import { hashText } from '../../../../core/random';
import { int, ints, Numeric, TagTree } from '../../nbt/tag-tree';
import { Tag } from '../../nbt/tags';
import { snakeCase, VANILLA, withNamespace, withoutNamespace } from '../../state-text';
import { all, type Change, type Codec, moved, numbered, renamed, shaped } from './change';

function uuidText({ bytes }: Numeric): string {
  const hex = Array.from(bytes, (part) => part.toString(16).padStart(2, '0')).join('');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

function parseUuid(text: string): Numeric | undefined {
  const words = /^([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})$/i
    .exec(text)
    ?.slice(1)
    .join('')
    .match(/.{8}/g);
  return words ? ints(words.map((word) => parseInt(word, 16))) : undefined;
}

/** A UUID as text became four ints. */
export const UUID_AS_INTS: Codec = {
  up: (node) => (typeof node === 'string' ? parseUuid(node) : node),
  down: (node) => (node instanceof Numeric ? uuidText(node) : node),
};

/** Two longs, such as `UUIDMost` and `UUIDLeast`, became four ints. */
export function joinedUuid(name: string): Change {
  const halves = [`${name}Most`, `${name}Least`];
  return {
    up(tags) {
      const bytes = halves.flatMap((half) => {
        const node = tags.take(half);
        return node instanceof Numeric ? [...node.bytes] : [];
      });
      if (bytes.length === 16) tags.set(name, new Numeric(Tag.intArray, Uint8Array.from(bytes)));
    },
    down(tags) {
      const node = tags.get(name);
      if (!(node instanceof Numeric) || node.bytes.length !== 16) return;
      tags.delete(name);
      halves.forEach((half, at) => tags.set(half, new Numeric(Tag.long, node.bytes.subarray(at * 8, at * 8 + 8))));
    },
  };
}

const PROFILE_FIELDS = shaped(
  renamed('Name name, Id id'),
  moved('Properties', 'properties', {
    up: (node) =>
      node instanceof TagTree
        ? [...node.keys()].flatMap((name) =>
            node
              .compounds(name)
              .map((entry) =>
                TagTree.of({ name, value: entry.string('Value') ?? '', signature: entry.get('Signature') }),
              ),
          )
        : undefined,
    down(node) {
      const byName = new TagTree();
      if (node instanceof TagTree)
        for (const name of node.keys())
          byName.set(
            name,
            node.list(name).map((Value) => TagTree.of({ Value })),
          );
      for (const entry of Array.isArray(node) ? node.filter((item) => item instanceof TagTree) : []) {
        const name = entry.string('name') ?? '';
        byName.set(name, [
          ...byName.list(name),
          TagTree.of({ Value: entry.get('value'), Signature: entry.get('signature') }),
        ]);
      }
      return byName;
    },
  }),
  // Newer versions refuse a whole profile for a name that no player could have, as decorative heads' often are.
  { up: (tags) => /^[!-~]{0,16}$/.test(tags.string('name') ?? '') || tags.delete('name') },
);

/** A skull's owner became a profile. Either may be only a name. */
export const PROFILE: Codec = {
  up: (node, target) => PROFILE_FIELDS.up(typeof node === 'string' ? TagTree.of({ Name: node }) : node, target),
  down: (node, target) => PROFILE_FIELDS.down(typeof node === 'string' ? TagTree.of({ name: node }) : node, target),
};

function attributeNames(up: (name: string) => string, down: (name: string) => string): Codec {
  const apply =
    (convert: typeof up): Codec['up'] =>
    (node) =>
      typeof node === 'string' && withNamespace(node).startsWith(VANILLA) ? convert(withoutNamespace(node)) : node;
  return { up: apply(up), down: apply(down) };
}

/** `generic.maxHealth` became `minecraft:generic.max_health`. */
export const ATTRIBUTES_AS_IDS = attributeNames(
  (name) => VANILLA + snakeCase(name),
  (name) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
);

/** `generic.max_health` became `max_health`. */
export const ATTRIBUTES_WITHOUT_GROUPS = attributeNames(
  (name) => VANILLA + name.replace(/^\w+\./, ''),
  (name) => {
    const isPlayers = /_interaction_range|mining_|block_break|sneaking|sweeping/.test(name);
    return `${VANILLA}${name === 'spawn_reinforcements' ? 'zombie' : isPlayers ? 'player' : 'generic'}.${name}`;
  },
);

export const MODIFIER_FIELDS = all(
  renamed('Name name, UUID uuid, Amount amount'),
  moved('Operation', 'operation', numbered(['add_value', 'add_multiplied_base', 'add_multiplied_total'], int)),
);

/** A modifier's UUID and name became one id. Either only has to differ from those of other modifiers. */
export const MODIFIER_ID: Change = {
  up(tags) {
    const uuid = tags.take('uuid');
    tags.delete('name');
    if (uuid instanceof Numeric) tags.set('id', VANILLA + uuidText(uuid));
  },
  down(tags) {
    const id = tags.take('id');
    if (typeof id !== 'string') return;
    const uuid = parseUuid(withoutNamespace(id)) ?? ints([0, 1, 2, 3].map((part) => hashText(id + part)));
    tags.set('name', id).set('uuid', uuid);
  },
};
