// In 1.20.5 an item's `tag` became its `components`, and in 1.21.5 many of those lost a level of nesting.
import { PATTERN_BY_CODE } from '../../decorations';
import { byte, int, numberIn, short, type TagNode, TagTree } from '../../nbt/tag-tree';
import { DYE_BY_ID, VANILLA, withNamespace, withoutNamespace } from '../../state-text';
import { guessBlockEntityId } from '../../stored-tags';
import type { Target } from '../target';
import {
  all,
  type Change,
  type Codec,
  each,
  idOf,
  inside,
  joinedCell,
  moved,
  numbered,
  only,
  recoded,
  removed,
  renamed,
  shaped,
  UNLESS_BLANK,
} from './change';
import { MODIFIER_FIELDS, PROFILE } from './identities';

const DYE = numbered(DYE_BY_ID);
const CODE_BY_PATTERN = new Map(Array.from(PATTERN_BY_CODE, ([code, name]) => [name, code]));

const LAYER = shaped(
  moved('Color', 'color', DYE),
  moved('Pattern', 'pattern', {
    up: (code) => (typeof code === 'string' ? withNamespace(PATTERN_BY_CODE.get(code) ?? code) : code),
    down: (name) => (typeof name === 'string' ? CODE_BY_PATTERN.get(withoutNamespace(name)) : undefined),
  }),
);

/** A banner's layers. */
export const PATTERNS = each({
  up: LAYER.up,
  down(layer, target) {
    const name = (layer instanceof TagTree && layer.string('pattern')) || 'of a data pack';
    if (CODE_BY_PATTERN.has(withoutNamespace(name))) return LAYER.down(layer, target);
    target.lose(`pattern ${name}, left out`);
    return undefined;
  },
});

const ENCHANTMENTS: Codec = {
  up(node) {
    const levels = new TagTree();
    for (const entry of Array.isArray(node) ? node.filter((item) => item instanceof TagTree) : []) {
      const [id, level] = [withNamespace(entry.string('id') ?? ''), Math.min(entry.number('lvl') ?? 0, 255)];
      if (entry.has('id') && level > 0) levels.set(id.replace(/:sweeping$/, ':sweeping_edge'), int(level));
    }
    return levels.size > 0 ? TagTree.of({ levels }) : undefined;
  },
  down: (node) =>
    Array.from(node instanceof TagTree ? (node.compound('levels') ?? node) : [], ([id, level]) =>
      TagTree.of({ id: id.replace(/:sweeping_edge$/, ':sweeping'), lvl: short(numberIn(level) ?? 1) }),
    ),
};

const EXPLOSION = shaped(
  { up: (tags) => tags.set('Type', tags.get('Type') ?? byte(0)) },
  moved('Type', 'shape', numbered(['small_ball', 'large_ball', 'star', 'creeper', 'burst'], byte)),
  renamed('Colors colors, FadeColors fade_colors, Trail has_trail, Flicker has_twinkle'),
);

/** A value became one tag of a compound, though it may still stand alone. */
function wrapped(name: string): Required<Codec> {
  return {
    up: (node) => TagTree.of({ [name]: node }),
    down: (node) => (node instanceof TagTree && node.has(name) ? node.get(name) : node),
  };
}

const FILTERABLE = wrapped('raw');

const CONTAINER = each({
  up(item) {
    if (!(item instanceof TagTree) || !item.has('id')) return undefined;
    return TagTree.of({ slot: int((numberIn(item.take('Slot')) ?? 0) & 255), item });
  },
  down: (entry) =>
    entry instanceof TagTree ? entry.compound('item')?.set('Slot', byte(entry.number('slot') ?? 0)) : undefined,
});

/** A list of blocks' names and tags. One with a state or NBT in it is not converted. */
const BLOCK_PREDICATES: Codec = {
  up(node, target) {
    const names = Array.isArray(node) ? node.filter((name) => typeof name === 'string') : [];
    if (names.some((name) => /[[{]/.test(name))) target.lose('state in an item’s list of blocks');
    return names.length > 0
      ? TagTree.of({ predicates: names.map((name) => TagTree.of({ blocks: name.replace(/[[{].*/s, '') })) })
      : undefined;
  },
  down: (node) =>
    node instanceof TagTree
      ? (node.has('predicates') ? node.compounds('predicates') : [node]).flatMap((each) => each.get('blocks') ?? [])
      : undefined,
};

/** A path in `tag`, the path in `components` that it moved to, and how its value changed. */
const MOVES: [string, string, Codec?][] = [
  ['Damage', 'damage', UNLESS_BLANK],
  ['RepairCost', 'repair_cost', UNLESS_BLANK],
  [
    'Unbreakable',
    'unbreakable',
    { up: (node) => (numberIn(node) ? new TagTree() : undefined), down: () => byte(true) },
  ],
  ['CustomModelData', 'custom_model_data'],
  ['Enchantments', 'enchantments', ENCHANTMENTS],
  ['StoredEnchantments', 'stored_enchantments', ENCHANTMENTS],
  [
    'AttributeModifiers',
    'attribute_modifiers.modifiers',
    shaped(renamed('AttributeName type, Slot slot'), MODIFIER_FIELDS),
  ],
  ['CanDestroy', 'can_break', BLOCK_PREDICATES],
  ['CanPlaceOn', 'can_place_on', BLOCK_PREDICATES],
  ['display.Name', 'custom_name'],
  ['display.Lore', 'lore'],
  ['display.color', 'dyed_color', wrapped('rgb')],
  ['display.MapColor', 'map_color'],
  ['map', 'map_id'],
  ['Trim', 'trim'],
  ['instrument', 'instrument'],
  ['Recipes', 'recipes'],
  ['DebugProperty', 'debug_stick_state'],
  ['BlockStateTag', 'block_state'],
  ['ChargedProjectiles', 'charged_projectiles', UNLESS_BLANK],
  ['effects', 'suspicious_stew_effects'],
  ['Potion', 'potion_contents.potion'],
  ['CustomPotionColor', 'potion_contents.custom_color'],
  ['custom_potion_effects', 'potion_contents.custom_effects'],
  ['Explosion', 'firework_explosion', EXPLOSION],
  ['Fireworks.Explosions', 'fireworks.explosions', EXPLOSION],
  ['Fireworks.Flight', 'fireworks.flight_duration'],
  ['LodestoneDimension', 'lodestone_tracker.target.dimension'],
  ['LodestonePos', 'lodestone_tracker.target.pos'],
  ['LodestoneTracked', 'lodestone_tracker.tracked'],
  ['SkullOwner', 'profile', PROFILE],
  ['EntityTag', 'entity_data'],
  // A block entity's own tags are in their newer form whenever these are applied.
  ['BlockEntityTag.Items', 'container', CONTAINER],
  ['BlockEntityTag.patterns', 'banner_patterns'],
  ['BlockEntityTag.Base', 'base_color', DYE],
  ['BlockEntityTag.sherds', 'pot_decorations'],
  ['BlockEntityTag.bees', 'bees'],
  ['BlockEntityTag.Lock', 'lock', UNLESS_BLANK],
  ['BlockEntityTag.note_block_sound', 'note_block_sound'],
  ['BlockEntityTag.LootTable', 'container_loot.loot_table'],
  ['BlockEntityTag.LootTableSeed', 'container_loot.seed'],
  ['BlockEntityTag', 'block_entity_data'],
];

const BUCKET_TAGS = 'NoAI Silent NoGravity Glowing Invulnerable Health Age Variant HuntingCooldown BucketVariantTag';

function toComponent(from: string, to: string, codec?: Codec): Change {
  return moved(`tag.${from}`, `components.${VANILLA}${to}`, codec);
}

/** Both kinds of data must now say what they are for. */
function nameData(item: TagTree): void {
  const components = item.compound('components');
  const blockData = components?.compound('minecraft:block_entity_data');
  const entityData = components?.compound('minecraft:entity_data');
  if (blockData?.size === Number(blockData?.has('id'))) components?.delete('minecraft:block_entity_data');
  blockData?.set('id', blockData.string('id') ?? guessBlockEntityId(item.string('id') ?? ''));
  entityData?.set('id', entityData.string('id') ?? VANILLA + idOf(item).replace(/_spawn_egg$/, ''));
}

/** Spells out what 1.20.5 lets be left out or shortened. */
function startGoingDown(item: TagTree): void {
  const components = item.compound('components');
  const potion = components?.string('minecraft:potion_contents');
  if (potion) components?.set('minecraft:potion_contents', TagTree.of({ potion }));
  const modifiers = components?.get('minecraft:attribute_modifiers');
  if (Array.isArray(modifiers)) components?.set('minecraft:attribute_modifiers', TagTree.of({ modifiers }));
  if (item.has('id')) item.set('count', item.get('count') ?? item.get('Count') ?? int(1));
}

function finishGoingDown(item: TagTree, target: Target): void {
  for (const name of item.compound('components')?.keys() ?? []) target.lose(`component ${name}, left out`);
  item.delete('components');
  if (item.compound('tag')?.list('ChargedProjectiles').length) item.compound('tag')?.set('Charged', byte(true));
}

export const TAG_AS_COMPONENTS: Change = all(
  { down: finishGoingDown },
  // An empty slot was often air.
  { up: (item) => (idOf(item) === 'air' || item.number('Count') === 0) && item.clear() },
  moved('Count', 'count', {
    up: (node) => int(Math.max(numberIn(node) ?? 1, 1)),
    down: (node) => byte(numberIn(node) ?? 1),
  }),
  removed('tag.HideFlags tag.Decorations'),
  inside('tag', joinedCell('LodestonePos.', 'LodestonePos'), { up: (tag) => tag.delete('Charged') }),
  // Going down, the whole must be moved before the parts that are put into it.
  ...MOVES.map((move) => toComponent(...move)),
  only('bundle', toComponent('Items', 'bundle_contents')),
  only('writable_book', toComponent('pages', 'writable_book_content.pages', each(FILTERABLE))),
  only(
    'written_book',
    toComponent('pages', 'written_book_content.pages', each(FILTERABLE)),
    toComponent('title', 'written_book_content.title', FILTERABLE),
    ...['author', 'generation', 'resolved'].map((name) => toComponent(name, `written_book_content.${name}`)),
  ),
  only('.*_bucket', ...BUCKET_TAGS.split(' ').map((name) => toComponent(name, `bucket_entity_data.${name}`))),
  // What is left is a map maker's, or a mod's.
  moved('tag', 'components.minecraft:custom_data', UNLESS_BLANK),
  { up: nameData, down: startGoingDown },
);

/** Each of these was a compound of its value and `show_in_tooltip`, and is now its value alone. */
const UNWRAPPED = {
  enchantments: 'levels',
  stored_enchantments: 'levels',
  attribute_modifiers: 'modifiers',
  dyed_color: 'rgb',
  can_break: 'predicates',
  can_place_on: 'predicates',
  jukebox_playable: 'song',
};
const HIDEABLE = [...Object.keys(UNWRAPPED), 'trim', 'unbreakable'].map((name) => VANILLA + name);

/** Which parts of a tooltip are hidden moved into one component. */
const HIDDEN_PARTS: Change = {
  up(components) {
    const hidden: TagNode[] = HIDEABLE.filter(
      (name) => numberIn(components.compound(name)?.take('show_in_tooltip')) === 0,
    );
    const display = TagTree.of({
      hide_tooltip: components.take('minecraft:hide_tooltip') && byte(true),
      hidden_components: hidden.length > 0 ? hidden : undefined,
    });
    if (display.size > 0) components.set('minecraft:tooltip_display', display);
  },
  down(components, target) {
    const display = components.take('minecraft:tooltip_display');
    if (!(display instanceof TagTree)) return;
    if (display.number('hide_tooltip')) components.set('minecraft:hide_tooltip', new TagTree());
    for (const name of display.list('hidden_components').filter((each) => typeof each === 'string')) {
      if (HIDEABLE.includes(name)) components.compound(name)?.set('show_in_tooltip', byte(false));
      else if (components.has(name)) target.lose(`hiding of ${name} in a tooltip`);
    }
  },
};

/** Components that newer versions no longer have. */
export function withdrawn(...names: string[]): Change {
  return {
    up(components, target) {
      for (const name of names)
        if (components.delete(VANILLA + name)) target.lose(`component ${VANILLA}${name}, left out`);
    },
  };
}

export const FLATTER_COMPONENTS: Change = all(
  HIDDEN_PARTS,
  withdrawn('hide_additional_tooltip'),
  ...Object.entries(UNWRAPPED).map(([name, field]) => {
    const { up: wrap, down: unwrap } = wrapped(field);
    // One predicate may stand for a list of them.
    return recoded(VANILLA + name, {
      up: unwrap,
      down: (node, target) => wrap(field === 'predicates' ? [node].flat() : node, target),
    });
  }),
);
