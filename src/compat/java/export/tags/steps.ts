// What each version changed in the tags of items, block entities and entities, the oldest first. The facts are those
// of SpyglassMC/vanilla-mcdoc. What only holds a timer or a passing mood is left as it is: Minecraft ignores such tags.
import { POT_SIDES } from '../../decorations';
import { byte, double, float, int, numberIn, type TagNode, TagTree } from '../../nbt/tag-tree';
import { VANILLA } from '../../state-text';
import * as V from '../../versions';
import {
  added,
  addedChoice,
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
  renamedIds,
  shaped,
  type Step,
  UNLESS_BLANK,
} from './change';
import { FLATTENING_STEP } from './flattening';
import {
  ATTRIBUTES_AS_IDS,
  ATTRIBUTES_WITHOUT_GROUPS,
  joinedUuid,
  MODIFIER_FIELDS,
  MODIFIER_ID,
  PROFILE,
  UUID_AS_INTS,
} from './identities';
import { FLATTER_COMPONENTS, PATTERNS, TAG_AS_COMPONENTS, withdrawn } from './item-components';
import { BOAT_WOODS, CATS, CHEST_SLOTS, EQUIPMENT, VILLAGER_DATA } from './mobs';
import { isBlankText, TEXT_AS_JSON, TEXT_AS_NBT, TEXT_IN_ANY_COLOR, TEXT_WITH_PICTURES } from './text';

const LINES = [1, 2, 3, 4];
const BLANK_LINE = '{"text":""}';
const BRICK = 'minecraft:brick';

const EFFECT_ID = numbered(
  `- speed slowness haste mining_fatigue strength instant_health instant_damage jump_boost nausea regeneration resistance
  fire_resistance water_breathing invisibility blindness night_vision hunger weakness poison wither health_boost absorption
  saturation glowing levitation luck unluck slow_falling conduit_power dolphins_grace bad_omen hero_of_the_village
  darkness`.split(/\s+/),
  int,
  VANILLA,
);
const EFFECT = shaped(
  moved('Id', 'id', EFFECT_ID),
  renamed('Amplifier amplifier, Duration duration, Ambient ambient, ShowParticles show_particles, ShowIcon show_icon'),
  removed('HiddenEffect'),
  added('hidden_effect'),
);

const ids = (pairs: string): Change => recoded('id', renamedIds(pairs));
const SHARDS = renamedIds(
  ['archer', 'prize', 'arms_up', 'skull'].map((name) => `pottery_shard_${name} ${name}_pottery_sherd`).join(', '),
);

const TWO_SIDED_SIGN: Change = {
  up(tags) {
    if (tags.has('front_text')) return;
    const side = (messages: TagNode[], color: TagNode = 'black', glows: TagNode = byte(false)): TagTree =>
      TagTree.of({ messages, color, has_glowing_text: glows });
    const messages = LINES.map((line) => tags.take(`Text${line}`) || BLANK_LINE);
    tags.set('front_text', side(messages, tags.take('Color'), tags.take('GlowingText')));
    tags.set('back_text', side(LINES.map(() => BLANK_LINE))).set('is_waxed', byte(false));
  },
  down(tags, target) {
    const [front, back] = [tags.take('front_text'), tags.take('back_text')];
    if (back instanceof TagTree && !back.list('messages').every(isBlankText)) target.lose('text on the back of a sign');
    tags.delete('is_waxed');
    if (!(front instanceof TagTree)) return;
    for (const line of LINES) tags.set(`Text${line}`, front.list('messages')[line - 1] ?? BLANK_LINE);
    tags.put('Color', front.get('color')).put('GlowingText', front.get('has_glowing_text'));
  },
};

/** What a spawner makes gained a level of nesting. */
const SPAWNER = only(
  'mob_spawner|spawner_minecart|',
  moved('SpawnData', 'SpawnData.entity', { up: (node) => (node instanceof TagTree && node.get('entity')) || node }),
  added('SpawnData.custom_spawn_rules'),
  inside('SpawnPotentials', renamed('Entity data.entity, Weight weight')),
);

/** A name that the key must have became a test of the key. */
const LOCK: Codec = {
  up: (name) =>
    name === '' ? undefined : TagTree.of({ components: TagTree.of({ 'minecraft:custom_name': JSON.stringify(name) }) }),
  down(test, target) {
    const name = test instanceof TagTree ? test.compound('components')?.get('minecraft:custom_name') : undefined;
    if (name === undefined) target.lose('lock that asks for more than a name');
    return name && TEXT_AS_JSON.down?.(name, target);
  },
};

/** A pot's four sides were a list of items' ids. */
const NAMED_SIDES: Codec = {
  up: (node) =>
    Array.isArray(node)
      ? new TagTree(node.slice(0, 4).map((id, place) => [POT_SIDES[place], TagTree.of({ id })]))
      : node,
  down: (node) =>
    node instanceof TagTree
      ? POT_SIDES.map((side) => node.string(side) ?? node.compound(side)?.string('id') ?? BRICK)
      : node,
};

export const STEPS: Step[] = [
  FLATTENING_STEP,
  {
    since: V.V1_14,
    item: all(
      ids(
        'sign oak_sign, rose_red red_dye, cactus_green green_dye, dandelion_yellow yellow_dye, stone_slab smooth_stone_slab',
      ),
      only('stone_slab', { down: (_, target) => target.lose('item minecraft:stone_slab, now the smooth kind') }),
      recoded('tag.display.Lore', each(TEXT_AS_JSON)),
    ),
    blockEntity: only('sign', addedChoice('Color', 'black', 'dye of a sign')),
    entity: all(
      only('villager|zombie_villager', VILLAGER_DATA),
      only('ocelot', { up: (tags) => tags.number('CatType') && tags.set('id', 'minecraft:cat') }),
    ),
  },
  {
    since: V.V1_16,
    text: TEXT_IN_ANY_COLOR,
    attributeName: ATTRIBUTES_AS_IDS,
    item: all(
      ids('zombie_pigman_spawn_egg zombified_piglin_spawn_egg'),
      inside('tag', recoded('SkullOwner.Id', UUID_AS_INTS), inside('AttributeModifiers', joinedUuid('UUID'))),
    ),
    blockEntity: only('skull', moved('Owner', 'SkullOwner', shaped(recoded('Id', UUID_AS_INTS)))),
    entity: all(
      ids('zombie_pigman zombified_piglin'),
      only('item', removed('Owner Thrower'), added('Owner Thrower')),
      moved('OwnerUUID', 'Owner', UUID_AS_INTS),
      joinedUuid('UUID'),
      inside('Leash', joinedUuid('UUID')),
      inside('Gossips', joinedUuid('Target')),
      inside('Attributes.Modifiers', joinedUuid('UUID')),
      removed('TrustedUUIDs'),
      added('Trusted'),
      only('item_frame', added('Invisible Fixed')),
    ),
  },
  {
    since: V.V1_17,
    item: ids('grass_path dirt_path'),
    blockEntity: only('sign', added('GlowingText')),
    entity: only('glow_item_frame', {
      down(tags, target) {
        tags.set('id', 'minecraft:item_frame');
        target.lose('entity minecraft:glow_item_frame, now a plain frame');
      },
    }),
  },
  { since: V.V1_18, blockEntity: SPAWNER, entity: SPAWNER },
  {
    since: V.V1_19,
    entity: all(
      only('painting', renamed('Motive variant, Facing facing')),
      only('cat', moved('CatType', 'variant', CATS)),
    ),
  },
  {
    since: V.V1_20,
    item: all(recoded('id', SHARDS), added('tag.Trim')),
    blockEntity: all(
      only('sign|hanging_sign', TWO_SIDED_SIGN),
      moved('shards', 'sherds', each(SHARDS)),
      ids('suspicious_sand brushable_block'),
    ),
  },
  {
    since: V.V1_20_2,
    item: all(
      moved('tag.CustomPotionEffects', 'tag.custom_potion_effects', EFFECT),
      only(
        'suspicious_stew',
        moved(
          'tag.Effects',
          'tag.effects',
          shaped(moved('EffectId', 'id', EFFECT_ID), moved('EffectDuration', 'duration')),
        ),
      ),
    ),
    blockEntity: only(
      'beacon',
      moved('Primary', 'primary_effect', EFFECT_ID),
      moved('Secondary', 'secondary_effect', EFFECT_ID),
    ),
    entity: all(
      moved('ActiveEffects', 'active_effects', EFFECT),
      moved('CustomPotionEffects', 'custom_potion_effects', EFFECT),
      only('area_effect_cloud', moved('Effects', 'effects', EFFECT)),
    ),
  },
  {
    since: V.V1_20_3,
    item: ids('grass short_grass'),
    blockEntity: only('decorated_pot', added('item LootTable')),
    entity: all(only('tnt', moved('Fuse', 'fuse')), only('trident', moved('Trident', 'item'))),
  },
  {
    since: V.V1_20_5,
    attributeName: renamedIds('horse.jump_strength generic.jump_strength'),
    item: all(ids('scute turtle_scute'), TAG_AS_COMPONENTS),
    blockEntity: all(
      moved('Patterns', 'patterns', PATTERNS),
      only(
        'skull',
        { up: moved('ExtraType', 'SkullOwner.Name', UNLESS_BLANK).up },
        moved('SkullOwner', 'profile', PROFILE),
        added('custom_name'),
      ),
      moved(
        'Bees',
        'bees',
        shaped(renamed('EntityData entity_data, TicksInHive ticks_in_hive, MinOccupationTicks min_ticks_in_hive')),
      ),
      joinedCell('FlowerPos.', 'flower_pos'),
      joinedCell('ExitPortal.', 'exit_portal'),
      added('components'),
    ),
    entity: all(
      only('horse', moved('ArmorItem', 'body_armor_item', UNLESS_BLANK)),
      only('(trader_)?llama', moved('DecorItem', 'body_armor_item', UNLESS_BLANK)),
      only('wolf', added('body_armor_item'), addedChoice('variant', 'minecraft:pale', 'variant of a wolf')),
      only('(trader_)?llama|donkey|mule', CHEST_SLOTS),
      inside('Offers.Recipes', recoded('buyB', UNLESS_BLANK)),
      ...Object.entries({
        HivePos: 'hive_pos',
        FlowerPos: 'flower_pos',
        BeamTarget: 'beam_target',
        PatrolTarget: 'patrol_target',
        WanderTarget: 'wander_target',
      }).map(([older, newer]) => joinedCell(`${older}.`, newer)),
      moved('Leash', 'leash'),
      joinedCell('leash.', 'leash'),
      only(
        '(spectral_)?arrow|area_effect_cloud',
        removed('Potion custom_potion_effects effects'),
        added('potion_contents'),
      ),
    ),
  },
  {
    since: V.V1_21,
    components: inside('minecraft:attribute_modifiers.modifiers', MODIFIER_ID),
    entity: moved(
      'Attributes',
      'attributes',
      shaped(renamed('Name id, Base base'), moved('Modifiers', 'modifiers', shaped(MODIFIER_FIELDS, MODIFIER_ID))),
    ),
  },
  {
    since: V.V1_21_2,
    attributeName: ATTRIBUTES_WITHOUT_GROUPS,
    components: all(recoded('minecraft:lock', LOCK), {
      up: (components) =>
        components.delete('minecraft:fire_resistant') &&
        components.set('minecraft:damage_resistant', TagTree.of({ types: '#minecraft:is_fire' })),
    }),
    blockEntity: moved('Lock', 'lock', LOCK),
    entity: BOAT_WOODS,
  },
  {
    since: V.V1_21_4,
    components: all(
      recoded('minecraft:custom_model_data', {
        up: (node) => (node instanceof TagTree ? node : TagTree.of({ floats: [float(numberIn(node) ?? 0)] })),
        down(node, target) {
          const value = node instanceof TagTree && node.size === 1 ? node.numbers('floats', 1)?.[0] : undefined;
          if (value === undefined) target.lose('component minecraft:custom_model_data, left out');
          return value === undefined ? undefined : int(value);
        },
      }),
      moved('minecraft:equippable.model', 'minecraft:equippable.asset_id'),
    ),
    blockEntity: only(
      'furnace|blast_furnace|smoker',
      renamed('BurnTime lit_time_remaining, CookTime cooking_time_spent, CookTimeTotal cooking_total_time'),
    ),
    entity: only('tnt_minecart', moved('TNTFuse', 'fuse')),
  },
  { since: V.NBT_TEXT, text: TEXT_AS_NBT },
  {
    since: V.V1_21_5,
    components: FLATTER_COMPONENTS,
    item: only('painting', {
      up(item) {
        const components = item.compound('components');
        components?.put('minecraft:painting/variant', components.compound('minecraft:entity_data')?.take('variant'));
      },
      down(item) {
        const variant = item.compound('components')?.take('minecraft:painting/variant');
        if (variant)
          item.compound('components')?.set('minecraft:entity_data', TagTree.of({ id: item.get('id'), variant }));
      },
    }),
    entity: all(
      EQUIPMENT,
      joinedCell('Tile', 'block_pos'),
      joinedCell('Sleeping', 'sleeping_pos'),
      only('turtle', joinedCell('HomePos', 'home_pos'), moved('HasEgg', 'has_egg')),
      only('phantom', joinedCell('A', 'anchor_pos'), moved('Size', 'size')),
      only('vex', joinedCell('Bound', 'bound_pos'), moved('LifeTicks', 'life_ticks')),
      moved('FallDistance', 'fall_distance', {
        up: (node) => double(numberIn(node) ?? 0),
        down: (node) => float(numberIn(node) ?? 0),
      }),
      only('.*minecart', {
        up: (tags) => numberIn(tags.take('CustomDisplayTile')) || tags.delete('DisplayState'),
        down: (tags) => tags.has('DisplayState') && tags.set('CustomDisplayTile', byte(true)),
      }),
      only('potion', {
        up: (tags) =>
          tags.set(
            'id',
            VANILLA +
              (idOf(tags.compound('Item') ?? tags) === 'lingering_potion' ? 'lingering_potion' : 'splash_potion'),
          ),
      }),
      only('(splash|lingering)_potion', { down: (tags) => tags.set('id', 'minecraft:potion') }),
      only('pig|cow|chicken', addedChoice('variant', 'minecraft:temperate', 'variant of a farm animal')),
      added('data'),
    ),
  },
  { since: V.V1_21_9, text: TEXT_WITH_PICTURES, item: ids('chain iron_chain') },
  {
    since: V.V26_3,
    components: all(recoded('minecraft:pot_decorations', NAMED_SIDES), withdrawn('map_color', 'swing_animation')),
    blockEntity: recoded('sherds', NAMED_SIDES),
  },
];
