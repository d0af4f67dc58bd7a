import { STATES } from '../blocks/states';

/** Each pattern matches whole words of a name. The first that matches wins, and the rest is stone. */
const RULES = [
  ['stone', 'ore|bricks?|coral_block'],
  ['water', 'water$|bubble_column'],
  ['lava', 'lava$'],
  ['glass', 'glass|pane|ice|glowstone|sea_lantern|amethyst|lamp'],
  ['leaves', 'leaves|azalea|vines?|hay'],
  ['grass', 'grass|seagrass|moss|fern|bush|sapling|kelp|cane|mushroom$|roots|wheat|petals'],
  ['grass', 'poppy|dandelion|[a-z]*flower|daisy|orchid|allium|lily|tulip|bluet|lilac|peony|rose'],
  ['wool', 'wool|carpet|bed|sponge|cactus'],
  ['snow', 'snow'],
  ['sand', 'sand|powder'],
  ['gravel', 'gravel'],
  ['dirt', 'dirt|podzol|mud|clay|farmland|mycelium|soil'],
  ['wood', 'oak|birch|spruce|cherry|jungle|acacia|mangrove|bamboo|crimson|warped|log|wood|planks|stem'],
  ['wood', 'ladder|torch|bookshelf|table|chest|barrel|pumpkin|jack_o|melon|campfire'],
  ['metal', 'iron|gold|copper|netherite|diamond|emerald|lantern|chain|bars|anvil|rail|cauldron|hopper'],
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
