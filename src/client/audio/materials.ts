import { STATES } from '../../engine/blocks/states';

/** Each pattern matches whole words of a name. The first that matches wins, and the rest is stone. */
const RULES = [
  ['stone', 'ore|bricks?|coral|redstone_wire|nylium|bone|dripstone'],
  ['metal', 'redstone_block|weighted|spawner|vault|heavy_core|bell|lightning|command|lodestone|cauldron'],
  ['water', 'water$|bubble_column'],
  ['lava', 'lava$'],
  ['glass', 'glass|pane|ice|glowstone|sea_lantern|amethyst|lamp|beacon|portal$|gateway|conduit|end_rod|froglight'],
  ['stone', 'potted|pot'],
  ['leaves', 'leaves|azalea|vines?|hay|straw|litter|lichen|vein|dripleaf|blossom'],
  ['grass', 'grass|seagrass|moss|fern|bush|shrub|sapling|kelp|cane|mushroom$|roots|wheat|petals|propagule|tnt|target'],
  ['grass', 'poppy|dandelion|[a-z]*flowers?|daisy|orchid|allium|lily|tulip|bluet|lilac|peony|rose|eyeblossom'],
  ['grass', 'carrots|potatoes|beetroots|pitcher|fungus|sprouts|wart|(melon|pumpkin)_stem'],
  ['wool', 'wool|carpet|bed|sponge|cactus|cake|candle|cobweb|tripwire$|fire|shroomlight|ghast'],
  ['snow', 'snow'],
  ['sand', 'sand|powder'],
  ['gravel', 'gravel'],
  ['dirt', 'dirt|podzol|mud|clay|farmland|mycelium|soil|slime|honey|honeycomb|sculk|frogspawn|pickle|resin'],
  ['wood', 'oak|birch|spruce|cherry|jungle|acacia|mangrove|poplar|bamboo|crimson|warped|log|wood|planks|stem'],
  ['stone', 'ender|enchanting'],
  ['metal', 'copper(?!_(wall_)?torch)'],
  ['wood', 'ladder|torch|bookshelf|table|chest|barrel|pumpkin|jack_o|melon|campfire|banner|lectern|loom|composter'],
  ['wood', 'scaffolding|jukebox|note|bee|beehive|daylight|hook|cocoa|chorus|mushroom|creaking'],
  ['metal', 'iron|gold|netherite|diamond|emerald|lantern|chain|bars|anvil|rail|hopper'],
  // Slabs, stairs and walls follow what they are cut from, but these shapes are wooden unless a metal is named.
  ['wood', 'fence|door|trapdoor|sign'],
] as const;

export type Material = (typeof RULES)[number][0];

const PATTERNS = RULES.map(([material, words]) => ({ material, pattern: new RegExp(`(^|_)(${words})(_|$)`) }));

export function materialOfName(name: string): Material {
  return PATTERNS.find(({ pattern }) => pattern.test(name))?.material ?? 'stone';
}

/** Air, and an id that names no state, have no material. */
export function materialOfState(state: number): Material | undefined {
  const name: string | undefined = STATES[state]?.block.name;
  return name === undefined || /(^|_)air$/.test(name) ? undefined : materialOfName(name);
}
