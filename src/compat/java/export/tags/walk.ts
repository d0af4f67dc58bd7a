// Items hold block entities and entities, which hold items in turn. This finds them all, in the form of any version.
import { type TagNode, TagTree } from '../../nbt/tag-tree';
import { compoundsAt, idOf } from './change';

export type Thing = 'item' | 'components' | 'blockEntity' | 'entity';

const paths = (text: string): string[] => text.split(/\s+/);
const SPAWNED = 'SpawnData SpawnData.entity SpawnPotentials.Entity SpawnPotentials.data.entity';
const HELD = 'Items Item item';

/** For each kind of thing, the paths in its tags to each kind that it may hold. */
const PARTS: Record<Thing, Partial<Record<Thing, string[]>>> = {
  item: {
    item: paths('tag.Items tag.ChargedProjectiles'),
    components: ['components'],
    blockEntity: ['tag.BlockEntityTag'],
    entity: ['tag.EntityTag'],
  },
  components: {
    item: paths(
      'minecraft:container.item minecraft:bundle_contents minecraft:charged_projectiles minecraft:use_remainder',
    ),
    blockEntity: ['minecraft:block_entity_data'],
    entity: paths('minecraft:entity_data minecraft:bees.entity_data'),
  },
  blockEntity: {
    item: paths(`${HELD} RecordItem Book config.key_item`),
    components: ['components'],
    entity: paths(`${SPAWNED} Bees.EntityData bees.entity_data spawn_data.entity`),
  },
  entity: {
    item: paths(`${HELD} Inventory Equipment HandItems ArmorItems equipment.* ArmorItem DecorItem SaddleItem body_armor_item
      FireworksItem Trident weapon Offers.Recipes.buy Offers.Recipes.buyB Offers.Recipes.sell`),
    entity: paths(`${SPAWNED} Passengers`),
  },
};

const SIGN_TEXT = ['front_text', 'back_text'].flatMap((side) => [`${side}.messages[]`, `${side}.filtered_messages[]`]);

/** The same for two kinds of value. `[]` marks a list of them. */
const VALUES: Record<'text' | 'attributeName', Partial<Record<Thing, string[]>>> = {
  text: {
    item: paths('tag.display.Name tag.display.Lore[] tag.pages[]'),
    components:
      paths(`minecraft:custom_name minecraft:item_name minecraft:lore[] minecraft:written_book_content.pages.raw
      minecraft:written_book_content.pages.filtered minecraft:lock.components.minecraft:custom_name`),
    blockEntity: [
      ...paths('CustomName custom_name LastOutput Text1 Text2 Text3 Text4 lock.components.minecraft:custom_name'),
      ...SIGN_TEXT,
    ],
    entity: paths('CustomName LastOutput text'),
  },
  attributeName: {
    item: ['tag.AttributeModifiers.AttributeName'],
    components: ['minecraft:attribute_modifiers.modifiers.type'],
    entity: paths('Attributes.Name attributes.id'),
  },
};

/** Calls `visit` for each thing that this one holds directly. */
export function forEachPart(thing: Thing, tags: TagTree, visit: (thing: Thing, tags: TagTree) => void): void {
  for (const [inner, list] of Object.entries(PARTS[thing]) as [Thing, string[]][]) {
    for (const path of list) {
      for (const part of compoundsAt(tags, path)) {
        // Since 1.18 a spawner's data wraps the entity that it used to be.
        if (inner !== 'entity' || !part.has('entity')) visit(inner, part);
      }
    }
  }
}

/** Replaces each value of a kind in one thing's own tags. */
export function mapValues(
  kind: keyof typeof VALUES,
  thing: Thing,
  tags: TagTree,
  convert: (node: TagNode) => TagNode,
): void {
  for (const path of VALUES[kind][thing] ?? []) {
    // The pages of a book that can still be written in are plain.
    if (path === 'tag.pages[]' && idOf(tags) !== 'written_book') continue;
    const [, ownerPath, name, isList] = /^(?:(.*)\.)?(.*?)(\[\])?$/.exec(path) ?? [];
    for (const owner of ownerPath ? compoundsAt(tags, ownerPath) : [tags]) {
      const node = owner.get(name);
      if (node !== undefined) owner.set(name, isList && Array.isArray(node) ? node.map(convert) : convert(node));
    }
  }
}

/** Removes the things that were emptied from the lists and tags that held them. */
export function dropEmptied(tags: TagTree, emptied: Set<TagTree>): void {
  const isGone = (node: TagNode): boolean => node instanceof TagTree && emptied.has(node);
  // These mean nothing without what they wrap: a slot of a container, a bee in a hive, a trade.
  const wrapsGone = (node: TagNode): boolean =>
    node instanceof TagTree && !node.has('id') && [...node.values()].some(isGone);
  for (const [name, node] of tags) {
    if (isGone(node)) tags.delete(name);
    else if (node instanceof TagTree) dropEmptied(node, emptied);
    // Where a place in a list is a slot, an empty compound holds it.
    else if (Array.isArray(node) && !/^(Hand|Armor)Items$/.test(name) && node[0] instanceof TagTree) {
      const kept = node.filter((item) => !isGone(item) && !wrapsGone(item));
      for (const item of kept) if (item instanceof TagTree) dropEmptied(item, emptied);
      tags.set(name, kept);
    }
  }
}
