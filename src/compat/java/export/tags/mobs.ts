// The larger changes to the tags of mobs and vehicles.
import { byte, float, int, numberIn, type TagNode, TagTree } from '../../nbt/tag-tree';
import { VANILLA, withoutNamespace } from '../../state-text';
import { all, type Change, idOf, inside, moved, numbered, only, recoded, UNLESS_BLANK } from './change';

export const CATS = numbered(
  'tabby black red siamese british_shorthair calico persian ragdoll white jellie all_black'.split(' '),
  int,
  VANILLA,
);

/** By `Profession`, and then by `Career`, which counts from 1. */
const CAREERS = [
  ['farmer', 'fisherman', 'shepherd', 'fletcher'],
  ['librarian', 'cartographer'],
  ['cleric'],
  ['armorer', 'weaponsmith', 'toolsmith'],
  ['butcher', 'leatherworker'],
  ['nitwit'],
];

export const VILLAGER_DATA: Change = {
  up(tags) {
    const [profession, career, level] = ['Profession', 'Career', 'CareerLevel'].map((name) =>
      numberIn(tags.take(name)),
    );
    if (profession === undefined) return;
    const names = CAREERS[profession] ?? ['none'];
    const name = VANILLA + (names[(career ?? 1) - 1] ?? names[0]);
    tags.set(
      'VillagerData',
      TagTree.of({ profession: name, level: int(Math.min(level || 1, 5)), type: 'minecraft:plains' }),
    );
    // One with no experience would give up its trade for want of a workplace.
    if (tags.has('Offers')) tags.set('Xp', int(1));
  },
  down(tags, target) {
    const data = tags.take('VillagerData');
    if (!(data instanceof TagTree)) return;
    const name = withoutNamespace(data.string('profession') ?? 'none');
    const profession = CAREERS.findIndex((names) => names.includes(name));
    if (profession < 0) return target.lose(`profession ${name} of a villager`);
    tags
      .set('Profession', int(profession))
      .set('Career', int(CAREERS[profession].indexOf(name) + 1))
      .put('CareerLevel', data.get('level'));
  },
};

/** A pack animal's first two slots were kept for its saddle and its carpet. */
export const CHEST_SLOTS = inside(
  'Items',
  recoded('Slot', { up: (slot) => byte((numberIn(slot) ?? 2) - 2), down: (slot) => byte((numberIn(slot) ?? 0) + 2) }),
);

/** Each wood's boat became an entity of its own. */
export const BOAT_WOODS: Change = all(
  only('(chest_)?boat', {
    up(tags) {
      const wood = tags.string('Type') ?? 'oak';
      tags.delete('Type');
      tags.set('id', `${VANILLA}${wood}_${wood === 'bamboo' ? idOf(tags).replace('boat', 'raft') : idOf(tags)}`);
    },
    down(tags, target) {
      const wood = tags.string('Type') ?? 'oak';
      if (target.has('block', `${VANILLA}${wood}_planks`)) return;
      tags.set('Type', 'oak');
      target.lose(`wood ${wood} of a boat, now oak`);
    },
  }),
  {
    down(tags) {
      const [, wood, chest = ''] = /^(\w+?)_(chest_)?(?:boat|raft)$/.exec(idOf(tags)) ?? [];
      if (wood) tags.set('id', `${VANILLA}${chest}boat`).set('Type', wood);
    },
  },
);

/** A list with a place for each of some slots became tags that are named for them. `blank` stood for nothing. */
function namedSlots(listName: string, compoundName: string, slots: string[], blank: () => TagNode): Change {
  return {
    up(tags) {
      const [list, named] = [tags.list(listName), tags.compound(compoundName) ?? new TagTree()];
      tags.delete(listName);
      slots.forEach((slot, place) => {
        const node = list[place];
        if (!(node instanceof TagTree) || node.has('id')) named.put(slot, node);
      });
      if (named.size > 0) tags.set(compoundName, named);
    },
    down(tags) {
      const named = tags.compound(compoundName);
      if (named && slots.some((slot) => named.has(slot)))
        tags.set(
          listName,
          slots.map((slot) => named.take(slot) ?? blank()),
        );
      if (named?.size === 0) tags.delete(compoundName);
    },
  };
}

const [HANDS, ARMOR] = [
  ['mainhand', 'offhand'],
  ['feet', 'legs', 'chest', 'head'],
];
const USUAL_DROP_CHANCE = 0.085;

export const EQUIPMENT = all(
  namedSlots('HandItems', 'equipment', HANDS, () => new TagTree()),
  namedSlots('ArmorItems', 'equipment', ARMOR, () => new TagTree()),
  namedSlots('HandDropChances', 'drop_chances', HANDS, () => float(USUAL_DROP_CHANCE)),
  namedSlots('ArmorDropChances', 'drop_chances', ARMOR, () => float(USUAL_DROP_CHANCE)),
  moved('body_armor_item', 'equipment.body', UNLESS_BLANK),
  moved('body_armor_drop_chance', 'drop_chances.body'),
  moved('SaddleItem', 'equipment.saddle', UNLESS_BLANK),
  only(
    'pig|strider',
    moved('Saddle', 'equipment.saddle', {
      up: (node) => (numberIn(node) ? TagTree.of({ id: 'minecraft:saddle', count: int(1) }) : undefined),
      down: () => byte(true),
    }),
  ),
);
