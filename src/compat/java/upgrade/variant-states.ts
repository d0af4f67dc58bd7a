// Structures and litematics of 1.12 name their blocks, but as it did: `minecraft:planks[variant=birch]`.
import { DYE_BY_ID, joinState, splitState, VANILLA, withoutNamespace } from '../state-text';
import { flatten, LEGACY_IDS } from './numeric-ids';

/** For each group of blocks, the property that picks a data value, and its values in that order. */
const VARIANTS: Record<string, string> = {
  stone: 'variant stone granite smooth_granite diorite smooth_diorite andesite smooth_andesite',
  dirt: 'variant dirt coarse_dirt podzol',
  sand: 'variant sand red_sand',
  'planks log leaves wooden_slab double_wooden_slab': 'variant oak spruce birch jungle acacia dark_oak',
  'log2 leaves2': 'variant acacia dark_oak',
  sapling: 'type oak spruce birch jungle acacia dark_oak',
  sponge: 'wet false true',
  sandstone: 'type sandstone chiseled_sandstone smooth_sandstone',
  red_sandstone: 'type red_sandstone chiseled_red_sandstone smooth_red_sandstone',
  tallgrass: 'type dead_bush tall_grass fern',
  red_flower: 'type poppy blue_orchid allium houstonia red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy',
  double_plant: 'variant sunflower syringa double_grass double_fern double_rose paeonia',
  'stone_slab double_stone_slab': 'variant stone sandstone wood_old cobblestone brick stone_brick nether_brick quartz',
  monster_egg: 'variant stone cobblestone stone_brick mossy_brick cracked_brick chiseled_brick',
  stonebrick: 'variant stonebrick mossy_stonebrick cracked_stonebrick chiseled_stonebrick',
  'brown_mushroom_block red_mushroom_block':
    'variant all_inside north_west north north_east west center east south_west south south_east stem - - - all_outside all_stem',
  cobblestone_wall: 'variant cobblestone mossy_cobblestone',
  quartz_block: 'variant default chiseled lines_y lines_x lines_z',
  prismarine: 'variant prismarine prismarine_bricks dark_prismarine',
  anvil: 'damage 0 - - - 1 - - - 2',
  'torch redstone_torch unlit_redstone_torch stone_button wooden_button': 'facing down east west south north up',
  lever: 'facing down_x east west south north up_z up_x down_z',
  skull: 'facing down up north south west east',
  'wool carpet stained_glass stained_glass_pane stained_hardened_clay concrete concrete_powder': `color ${DYE_BY_ID.join(' ').replace('light_gray', 'silver')}`,
};

const VARIANTS_BY_NAME = new Map(
  Object.entries(VARIANTS).flatMap(([names, values]) => names.split(' ').map((name) => [name, values.split(' ')])),
);

/** What 1.13 writes under a name that 1.12 also has. */
const FLATTENED_ONLY = /waterlogged=|:(grass|pumpkin|stone|dirt|sand)$|:snow\[|:stone_slab\[.*type=/;

export function isVariantPalette(palette: readonly string[]): boolean {
  return palette.every(
    (state) =>
      !state.startsWith(VANILLA) ||
      (LEGACY_IDS.has(withoutNamespace(splitState(state).name)) && !FLATTENED_ONLY.test(state)),
  );
}

/** The state in 1.13. */
export function flattenVariant(state: string): string {
  const { name, properties } = splitState(withoutNamespace(state));
  const id = LEGACY_IDS.get(name);
  const [picker, ...values] = VARIANTS_BY_NAME.get(name) ?? [];
  let data = Math.max(0, values.indexOf(properties.get(picker) ?? ''));
  properties.delete(picker);
  if (name.includes('slab') && (properties.get('half') === 'top' || properties.get('seamless') === 'true')) data += 8;
  if (properties.get('decayable') === 'false') data += 4;
  if (properties.get('axis') === 'none') data += 12;
  const flattened = id === undefined ? null : flatten(id, data);
  if (!flattened) return state;
  for (const [key, value] of properties) if (flattened.properties.has(key)) flattened.properties.set(key, value);
  return joinState(flattened);
}
