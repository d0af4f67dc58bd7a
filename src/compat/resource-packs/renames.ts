// What Minecraft has renamed. A pack's file also answers to today's name, unless the pack has a file of that name.

function pairs(text: string): Map<string, string> {
  return new Map(
    text
      .trim()
      .split(/\s+/)
      .map((pair) => pair.split('>') as [string, string]),
  );
}

const BLOCKS = pairs('grass>short_grass grass_path>dirt_path chain>iron_chain');

const TEXTURES = pairs(`grass>short_grass grass_path_top>dirt_path_top grass_path_side>dirt_path_side chain>iron_chain
  stone_slab_top>smooth_stone stone_slab_side>smooth_stone_slab_side
  creaking_heart_active>creaking_heart_awake creaking_heart_top_active>creaking_heart_top_awake
  quartz_pillar>quartz_pillar_side purpur_pillar>purpur_pillar_side`);

const SHEETS = pairs(`banner_base>banner/banner_base enchanting_table_book>enchantment/enchanting_table_book
  steve>player/wide/steve sign>signs/oak end_portal>end_portal/end_portal bed/silver>bed/light_gray
  shulker/shulker_silver>shulker/shulker_light_gray`);

/** Until 1.19, a door's two models served for open and shut. */
const DOOR = /^(\w+_door_(?:bottom|top))(_hinge)?$/;

const BEFORE_FLATTENING =
  pairs(`grass_top>grass_block_top grass_side>grass_block_side grass_side_snowed>grass_block_snow
  grass_side_overlay>grass_block_side_overlay dirt_podzol_top>podzol_top dirt_podzol_side>podzol_side tallgrass>short_grass
  deadbush>dead_bush reeds>sugar_cane waterlily>lily_pad web>cobweb brick>bricks nether_brick>nether_bricks
  red_nether_brick>red_nether_bricks end_bricks>end_stone_bricks stonebrick>stone_bricks cobblestone_mossy>mossy_cobblestone
  stonebrick_mossy>mossy_stone_bricks stonebrick_cracked>cracked_stone_bricks stonebrick_carved>chiseled_stone_bricks
  hardened_clay>terracotta ice_packed>packed_ice slime>slime_block sponge_wet>wet_sponge mob_spawner>spawner
  noteblock>note_block portal>nether_portal quartz_ore>nether_quartz_ore quartz_block_lines>quartz_pillar_side
  quartz_block_lines_top>quartz_pillar_top quartz_block_chiseled>chiseled_quartz_block
  quartz_block_chiseled_top>chiseled_quartz_block_top prismarine_rough>prismarine prismarine_dark>dark_prismarine
  torch_on>torch redstone_torch_on>redstone_torch redstone_lamp_off>redstone_lamp furnace_front_off>furnace_front
  pumpkin_face_off>carved_pumpkin pumpkin_face_on>jack_o_lantern farmland_dry>farmland farmland_wet>farmland_moist
  trapdoor>oak_trapdoor rail_normal>rail rail_normal_turned>rail_corner rail_golden>powered_rail
  rail_golden_powered>powered_rail_on rail_detector>detector_rail rail_detector_powered>detector_rail_on
  rail_activator>activator_rail rail_activator_powered>activator_rail_on flower_rose>poppy flower_houstonia>azure_bluet
  flower_pot>flower_pot mushroom_red>red_mushroom mushroom_brown>brown_mushroom mushroom_block_skin_stem>mushroom_stem
  piston_top_normal>piston_top anvil_base>anvil anvil_top_damaged_0>anvil_top repeater_off>repeater
  comparator_off>comparator dispenser_front_horizontal>dispenser_front dropper_front_horizontal>dropper_front`);

/** Each is applied to what the last has left. */
const FLATTENING_RULES: [RegExp, string][] = [
  [/big_oak|roofed_oak/, 'dark_oak'],
  [/silver/, 'light_gray'],
  [/^door_wood/, 'door_oak'],
  [/^(planks|leaves|sapling|log)_(\w+?)(_top)?$/, '$2_$1$3'],
  [/^door_(\w+)_lower$/, '$1_door_bottom'],
  [/^door_(\w+)_upper$/, '$1_door_top'],
  [/^(wool)_colored_(\w+)$/, '$2_$1'],
  [/^hardened_clay_stained_(\w+)$/, '$1_terracotta'],
  [/^glass(_pane_top)?_(?!pane)(\w+)$/, '$2_stained_glass$1'],
  [/^(concrete_powder|concrete|glazed_terracotta)_(\w+)$/, '$2_$1'],
  [/^stone_(\w+ite)_smooth$/, 'polished_$1'],
  [/^stone_(\w+ite)$/, '$1'],
  [/sandstone_normal$/, 'sandstone'],
  [/^(\w+)_carved$/, 'chiseled_$1'],
  [/^(\w*sandstone)_smooth$/, 'cut_$1'],
  [/^flower_(tulip)_(\w+)$/, '$2_$1'],
  [/^double_plant_grass/, 'tall_grass'],
  [/^double_plant_fern/, 'large_fern'],
  [/^double_plant_rose/, 'rose_bush'],
  [/^double_plant_syringa/, 'lilac'],
  [/^double_plant_paeonia/, 'peony'],
  [/^(flower|double_plant)_/, ''],
  [/^mushroom_block_skin_(\w+)$/, '$1_mushroom_block'],
  [/_stage_(\d)$/, '_stage$1'],
  [/^fire_layer/, 'fire'],
];

/** For a texture in `textures/blocks/`, as the folder was called until 1.13. */
export function flattenedTexture(name: string): string {
  return BEFORE_FLATTENING.get(name) ?? FLATTENING_RULES.reduce((text, [old, now]) => text.replace(old, now), name);
}

export function renamedTexture(name: string): string | undefined {
  const folder = 'minecraft:entity/';
  const sheet = name.startsWith(folder) && SHEETS.get(name.slice(folder.length));
  return sheet ? folder + sheet : TEXTURES.get(name);
}

/** Today's paths for a blockstate or model file. */
export function renamedFiles(path: string): string[] {
  const [, folder, name = ''] = /^(assets\/minecraft\/(?:blockstates|models\/block)\/)(\w+)\.json$/.exec(path) ?? [];
  const [, door, hinge] = DOOR.exec(name) ?? [];
  const sides = hinge ? ['right', 'left_open'] : ['left', 'right_open'];
  const names = door ? sides.map((side) => `${door}_${side}`) : [BLOCKS.get(name) ?? []].flat();
  return names.map((today) => `${folder}${today}.json`);
}
