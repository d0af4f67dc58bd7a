// The tags that chunks and schematics have in common.
import type { Vec3 } from '../../core/coordinates';
import type { BlockEntity } from '../../engine/world/block-entity';
import type { Counter } from '../../io/counter';
import { damaged } from '../../io/faults';
import { checkLimit, MAX_PALETTE } from '../../io/limits';
import { Compound, type List } from './nbt/compound';
import { ItemMemo } from './nbt/item-memo';
import { snakeCase, stateInTag, VANILLA, withNamespace } from './state-text';

/** Ids before 1.11 that are not today's in another case. */
const OLD_IDS = new Map([
  ['Trap', 'dispenser'],
  ['Music', 'noteblock'],
  ['RecordPlayer', 'jukebox'],
  ['Cauldron', 'brewing_stand'],
  ['EnchantTable', 'enchanting_table'],
  ['Airportal', 'end_portal'],
  ['Control', 'command_block'],
  ['DLDetector', 'daylight_detector'],
  ['Structure', 'structure_block'],
  ['EntityHorse', 'horse'],
  ['MinecartRideable', 'minecart'],
]);

export function currentId(id: string): string {
  if (id.includes(':')) return id;
  return VANILLA + (OLD_IDS.get(id) ?? snakeCase(id));
}

export function idIn(tag: Compound): string | undefined {
  const id = tag.string('id') ?? tag.string('Id');
  return id ? currentId(id) : undefined;
}

/** The ids of block entities that are not named as their blocks are, each with the ending of those blocks' names. */
const IDS_BY_BLOCK = Object.entries({
  hanging_sign: 'hanging_sign',
  sign: 'sign',
  banner: 'banner|shield',
  bed: 'bed',
  shulker_box: 'shulker_box',
  skull: 'skull|head',
  campfire: 'campfire',
  shelf: '_shelf',
  chest: 'copper_chest',
  copper_golem_statue: 'copper_golem_statue',
  command_block: 'command_block',
  mob_spawner: '(?<!trial_)spawner',
  beehive: 'bee_nest',
  brushable_block: 'suspicious_(sand|gravel)',
  piston: 'moving_piston',
}).map(([id, ending]) => [VANILLA + id, new RegExp(`^minecraft:\\w*(${ending})$`)] as const);

export function guessBlockEntityId(blockName: string): string {
  return IDS_BY_BLOCK.find(([, blocks]) => blocks.test(blockName))?.[0] ?? blockName;
}

const knownStates = new ItemMemo<string>();

export function readPalette(list: List): string[] {
  checkLimit(list.length, MAX_PALETTE, 'states in a palette');
  return list.map((entry) => {
    const state = entry instanceof Compound ? stateInTag(entry) : typeof entry === 'string' && withNamespace(entry);
    if (!state) throw damaged('a block in its palette has no name');
    return state;
  }, knownStates);
}

export function toBlockEntity(data: Compound, position: Vec3, id: string, dataVersion: number): BlockEntity {
  // Sponge's versions 1 and 2 mix their own two tags in with Minecraft's.
  const isSponge = data.string('Id') !== undefined && data.cell('Pos') !== undefined;
  return {
    position,
    id,
    dataVersion,
    nbt: data.bodyWithout(['id', 'x', 'y', 'z', ...(isSponge ? ['Id', 'Pos'] : [])]),
  };
}

export function countEntities(entities: Iterable<Compound>, counter: Counter): void {
  for (const entity of entities) {
    const id = idIn(entity);
    if (id) counter.add(id);
  }
}
