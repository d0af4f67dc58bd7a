// Minecraft's tags are data that Sunhewn does not ship, so the common ones are told by the blocks' names.

const WOOD = '(oak|spruce|birch|jungle|acacia|dark_oak|pale_oak|poplar|mangrove|cherry|bamboo|crimson|warped)';
const SMALL_FLOWERS =
  'dandelion|poppy|blue_orchid|allium|azure_bluet|.*_tulip|oxeye_daisy|cornflower|lily_of_the_valley|wither_rose|torchflower|.*_eyeblossom';
const TALL_FLOWERS = 'sunflower|lilac|peony|rose_bush|pitcher_plant';
const LOGS = '.*_(log|wood|hyphae)|.*(crimson|warped)_stem';
const CORALS = '(tube|brain|bubble|fire|horn)_coral';

const PATTERNS: Record<string, string> = {
  logs: LOGS,
  logs_that_burn: '.*_(log|wood)',
  overworld_natural_logs: '(?!stripped_).*_log',
  small_flowers: SMALL_FLOWERS,
  tall_flowers: TALL_FLOWERS,
  flowers: `${SMALL_FLOWERS}|${TALL_FLOWERS}|flowering_azalea(_leaves)?|pink_petals|cherry_leaves|spore_blossom`,
  saplings: '.*_sapling|(flowering_)?azalea|mangrove_propagule',
  crops: 'wheat|carrots|potatoes|beetroots|(melon|pumpkin)_stem|(torchflower|pitcher)_crop',
  climbable: 'ladder|vine|scaffolding|(weeping|twisting|cave)_vines(_plant)?',
  cave_vines: 'cave_vines(_plant)?',
  replaceable:
    '(short|tall)_(sea|dry_)?grass|seagrass|(large_)?fern|dead_bush|red_shrub|vine|glow_lichen|snow|.*_roots|nether_sprouts',
  dirt: '(coarse_|rooted_)?dirt|grass_block|podzol|mycelium|(pale_)?moss_block|mud|muddy_mangrove_roots',
  sand: '(red_|suspicious_)?sand',
  snow: 'snow|snow_block|powder_snow',
  ice: '(packed_|blue_|frosted_)?ice',
  fire: '(soul_)?fire',
  portals: 'nether_portal|end_portal|end_gateway',
  terracotta: '(?!.*glazed).*terracotta',
  impermeable: '(.*_)?glass',
  base_stone_overworld: 'stone|granite|diorite|andesite|tuff|deepslate',
  base_stone_nether: 'netherrack|basalt|blackstone',
  stone_bricks: '(mossy_|cracked_|chiseled_)?stone_bricks',
  wart_blocks: '.*_wart_block',
  crystal_sound_blocks: 'amethyst_block|budding_amethyst',
  beacon_base_blocks: '(iron|gold|diamond|emerald|netherite)_block',
  beehives: 'beehive|bee_nest',
  corals: `${CORALS}(_fan)?`,
  coral_plants: CORALS,
  coral_blocks: `${CORALS}_block`,
  wall_corals: `${CORALS}_wall_fan`,
  speleothems: 'pointed_dripstone|sulfur_spike',
  wool_carpets: '(?!.*moss).*_carpet',
  all_signs: '.*_sign',
  signs: `${WOOD}_(wall_)?sign`,
  standing_signs: `${WOOD}_sign`,
  all_hanging_signs: '.*_hanging_sign',
  ceiling_hanging_signs: `${WOOD}_hanging_sign`,
  shulker_boxes: '(.*_)?shulker_box',
  glass_blocks: '(.*_)?glass',
};

/** Most tags are the plural of how their blocks' names end: leaves, slabs, iron_ores, wooden_doors. */
function patternOf(tag: string): string {
  if (Object.hasOwn(PATTERNS, tag)) return PATTERNS[tag];
  const [, tree] = /^(\w+)_(?:logs|stems)$/.exec(tag) ?? [];
  if (tree) return `(stripped_)?${tree}_(log|wood|stem|hyphae)`;
  const ending = `${tag.replace(/^wooden_/, '').replace(/s$/, '')}s?`;
  return tag.startsWith('wooden_') ? `${WOOD}_${ending}` : `(.*_)?${ending}`;
}

/** Both are without their namespaces. */
export function tagMatcher(tag: string): (block: string) => boolean {
  if (!/^\w+$/.test(tag)) return () => false;
  const pattern = new RegExp(`^(${patternOf(tag)})$`);
  return (block) =>
    block.startsWith('potted_') || block === 'flower_pot' ? tag === 'flower_pots' : pattern.test(block);
}
