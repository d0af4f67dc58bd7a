// From the tags of 1.12 and before to those of 1.13. Nothing older than 1.13 is written, so these only go up.
import { LEVEL_DIRECTIONS } from '../../entities/hanging';
import { byte, int, numberIn, type TagNode, TagTree } from '../../nbt/tag-tree';
import { snakeCase, VANILLA, withNamespace, withoutNamespace } from '../../state-text';
import { currentId } from '../../stored-tags';
import { flatten, LEGACY_IDS } from '../../upgrade/numeric-ids';
import { FLATTENING } from '../../versions';
import table from '../release-table.json' with { type: 'json' };
import type { Target } from '../target';
import {
  all,
  type Change,
  type Codec,
  each,
  idOf,
  inside,
  moved,
  only,
  recoded,
  removed,
  renamedIds,
  shaped,
  type Step,
} from './change';
import { TEXT_AS_JSON, TEXT_THAT_MAY_BE_PLAIN } from './text';

/** Each item's names in 1.13, by damage value, under both its number and its name in 1.12. */
const ITEMS = new Map<string | number | undefined, string[]>(
  Object.entries({ ...table.legacyItems, 31: 'tallgrass dead_bush grass fern' }).flatMap(([id, row]) => {
    const [oldName, ...names] = row.split(' ');
    return [[Number(id), names] as const, [oldName, names] as const];
  }),
);
const WEARS_OUT =
  /(_(sword|shovel|pickaxe|axe|hoe|helmet|chestplate|leggings|boots|steel|stick)|^(fishing_rod|bow|shears|shield|elytra))$/;

/** Each run of numbers starts at its key. */
const ENCHANTMENTS = new Map(
  Object.entries({
    0: 'protection fire_protection feather_falling blast_protection projectile_protection respiration aqua_affinity thorns',
    8: 'depth_strider frost_walker binding_curse',
    16: 'sharpness smite bane_of_arthropods knockback fire_aspect looting sweeping',
    32: 'efficiency silk_touch unbreaking fortune',
    48: 'power punch flame infinity',
    61: 'luck_of_the_sea lure',
    70: 'mending vanishing_curse',
  }).flatMap(([first, names]) => names.split(' ').map((name, at) => [Number(first) + at, VANILLA + name] as const)),
);

const ENTITY_IDS = renamedIds(`commandblock_minecart command_block_minecart, ender_crystal end_crystal,
  snowman snow_golem, evocation_illager evoker, evocation_fangs evoker_fangs, illusion_illager illusioner,
  vindication_illager vindicator, villager_golem iron_golem, xp_orb experience_orb, xp_bottle experience_bottle,
  eye_of_ender_signal eye_of_ender, fireworks_rocket firework_rocket, pig_zombie zombie_pigman, lava_slime magma_cube,
  mushroom_cow mooshroom, ozelot ocelot, snow_man snow_golem, wither_boss wither, minecart_chest chest_minecart,
  minecart_furnace furnace_minecart, minecart_hopper hopper_minecart, minecart_tnt tnt_minecart,
  minecart_spawner spawner_minecart, minecart_command_block command_block_minecart, primed_tnt tnt,
  falling_sand falling_block, xporb experience_orb, thrown_enderpearl ender_pearl, thrown_potion potion,
  thrown_egg egg, thrown_exp_bottle experience_bottle, fireworks_rocket_entity firework_rocket`);

const CURRENT_ID: Codec = { up: (node) => (typeof node === 'string' ? currentId(node) : node) };
const NAME: Codec = { up: (node, target) => (node === '' ? undefined : TEXT_AS_JSON.up?.(node, target)) };
/** Banners counted their dyes from black. */
const DYE_FROM_BLACK: Codec = { up: (node) => int(15 - ((numberIn(node) ?? 0) & 15)) };

const ENCHANTMENT = shaped({
  up(tags, target) {
    const number = tags.number('id');
    if (number === undefined) return;
    if (!ENCHANTMENTS.has(number)) target.lose(`enchantment number ${number}`);
    tags.set('id', ENCHANTMENTS.get(number) ?? `legacy:id_${number}`);
  },
});

function flattenItem(item: TagTree, target: Target): void {
  const damage = numberIn(item.take('Damage')) ?? 0;
  const stored = item.string('id') === undefined ? item.number('id') : idOf(item);
  if (stored === undefined) return;
  const names = ITEMS.get(stored) ?? [];
  const tag = item.compound('tag') ?? new TagTree();
  let name = [names[damage], names[0]].find((each) => each && each !== '-');
  if (name === 'pig_spawn_egg') {
    const mob = idOf(tag.compound('EntityTag') ?? new TagTree());
    if (!mob) target.lose('kind of a spawn egg from before 1.9');
    name = `${mob || 'pig'}_spawn_egg`;
  } else if (name === 'filled_map') tag.set('map', int(damage));
  else if (name === 'potion' && damage !== 0) target.lose('kind of a potion from before 1.9');
  else if (name?.endsWith('_banner')) tag.compound('BlockEntityTag')?.delete('Base');
  else if (!name || WEARS_OUT.test(name)) tag.put('Damage', name || damage ? int(damage) : undefined);
  if (!name && typeof stored === 'number') target.lose(`item number ${stored}`);
  item.set('id', name ? VANILLA + name : typeof stored === 'number' ? `legacy:id_${stored}` : withNamespace(stored));
  item.put('tag', tag.size > 0 ? tag : undefined);
}

/** An id, as a name or a number, and a data value, which became one block state. */
function blockState(idTag: string, dataTag: string, stateTag: string): Change {
  return {
    up(tags) {
      const [stored, data] = [tags.take(idTag), numberIn(tags.take(dataTag)) ?? 0];
      const id = typeof stored === 'string' ? LEGACY_IDS.get(withoutNamespace(stored)) : numberIn(stored);
      const state = id ? flatten(id, data & 15) : null;
      if (state) tags.set(stateTag, TagTree.of({ Name: state.name, Properties: new TagTree(state.properties) }));
    },
  };
}

/** One list before 1.9: the hand, and then the armour from the feet up. */
function splitHands(oldName: string, hands: string, armor: string): Change {
  return {
    up(tags) {
      const [hand, ...worn]: TagNode[] = tags.list(oldName);
      if (!tags.delete(oldName) || hand === undefined) return;
      tags.set(hands, [hand, hand instanceof TagTree ? new TagTree() : hand]).set(armor, worn);
    },
  };
}

const SPAWNED_ID: Change = {
  up(tags, target) {
    const id = tags.take('EntityId');
    if (typeof id !== 'string') return;
    tags.set(
      'SpawnData',
      (tags.compound('SpawnData') ?? new TagTree()).put('id', ENTITY_IDS.up(currentId(id), target)),
    );
  },
};

export const FLATTENING_STEP: Step = {
  since: FLATTENING,
  item: all(
    { up: flattenItem },
    inside(
      'tag',
      moved('ench', 'Enchantments', ENCHANTMENT),
      recoded('StoredEnchantments', ENCHANTMENT),
      recoded('display.Name', NAME),
    ),
    only('written_book', recoded('tag.pages', each(TEXT_THAT_MAY_BE_PLAIN))),
    only('shield', recoded('tag.BlockEntityTag.Base', DYE_FROM_BLACK)),
  ),
  blockEntity: all(
    recoded('id', CURRENT_ID),
    recoded('CustomName', NAME),
    inside('Patterns', recoded('Color', DYE_FROM_BLACK)),
    only('sign', ...[1, 2, 3, 4].map((line) => recoded(`Text${line}`, TEXT_THAT_MAY_BE_PLAIN))),
    // Their blocks' states now hold these.
    only('banner|bed|skull', {
      up: (tags) => ['Base', 'color', 'SkullType', 'Rot'].forEach((name) => tags.delete(name)),
    }),
    only('jukebox', { up: (tags) => tags.delete('Record') }),
    only('piston', blockState('blockId', 'blockData', 'blockState')),
    only('mob_spawner', SPAWNED_ID),
  ),
  entity: all(
    recoded('id', CURRENT_ID),
    recoded('id', ENTITY_IDS),
    recoded('CustomName', NAME),
    splitHands('Equipment', 'HandItems', 'ArmorItems'),
    splitHands('DropChances', 'HandDropChances', 'ArmorDropChances'),
    moved('HealF', 'Health'),
    removed('Riding SkeletonType ZombieType IsVillager Elder'),
    only('horse', removed('Type')),
    only('item_frame', recoded('Facing', { up: (node) => byte(LEVEL_DIRECTIONS[(numberIn(node) ?? 0) & 3]) })),
    recoded('Motive', { up: (node) => (typeof node === 'string' ? withNamespace(snakeCase(node)) : node) }),
    only('falling_block', blockState('Block', 'Data', 'BlockState')),
    only('enderman', blockState('carried', 'carriedData', 'carriedBlockState')),
    only('.*minecart', blockState('DisplayTile', 'DisplayData', 'DisplayState')),
  ),
};
