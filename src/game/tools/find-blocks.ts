// Finds blocks by the words that people use for them.

const WOODS = 'oak spruce birch jungle acacia mangrove cherry poplar bamboo crimson warped';
const SHAPES_OF_WOOD = /_(planks|log|wood|stem|hyphae|stairs|slab|fence|gate|door|trapdoor|sign|button|plate|shelf)$/;
const FLOWERS =
  'poppy dandelion cornflower daisy orchid allium lily torchflower bluet tulip rose eyeblossom lilac peony sunflower';

/** Everyday words, and the words in blocks' names that they stand for. */
const SYNONYMS = Object.entries({
  wooden: WOODS,
  timber: 'log planks',
  board: 'planks',
  trunk: 'log',
  tree: 'log leaves sapling',
  flower: FLOWERS,
  golden: 'gold',
  metal: 'iron gold copper netherite',
  grey: 'gray',
  violet: 'purple',
  rock: 'stone cobblestone',
  soil: 'dirt',
  earth: 'dirt',
  step: 'stairs',
  staircase: 'stairs',
  window: 'pane',
  hatch: 'trapdoor',
  lamp: 'lantern torch glowstone froglight',
  workbench: 'crafting',
  bookcase: 'bookshelf',
  oven: 'furnace',
  rug: 'carpet',
  flag: 'banner',
  track: 'rail',
  switch: 'lever',
  dynamite: 'tnt',
  animal: 'item',
  creature: 'item',
  mob: 'item',
  fish: 'cod salmon',
  dog: 'wolf',
}).map(([word, meanings]) => ({ word, meanings: meanings.split(' ').map(singular) }));

/** Words that may be typed though the name lacks them. */
const FILLERS = ['block', 'of', 'a', 'the'];

/** What a word that was typed costs, by how it fits a name. The least sum comes first. */
const Fit = { whole: 0, synonym: 1, filler: 2, start: 3, inside: 4, startOfSynonym: 5 };

/** It need only give a word and its plural the same form. */
function singular(word: string): string {
  return word
    .replace(/(?<=lea|shel)ves$/, 'f')
    .replace(/^cacti$/, 'cactus')
    .replace(/(?<=\w\w)ies$/, 'y')
    .replace(/(?<=ch|sh|ss|us|x|o)es$|(?<=\w[^su])s$/, '');
}

function wordsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace('minecraft:', '')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** Gives the cost of a name for one word. The word may be only half typed. */
function matcherFor(typed: string): (name: string, words: string[]) => number {
  const word = singular(typed);
  const synonyms = SYNONYMS.filter((entry) => entry.word === word || (word.length > 2 && entry.word.startsWith(word)));
  return (name, words) => {
    if (words.includes(word)) return Fit.whole;
    const means = ({ word: everyday, meanings }: (typeof SYNONYMS)[number]): boolean =>
      meanings.some((meaning) => words.includes(meaning)) && (everyday !== 'wooden' || SHAPES_OF_WOOD.test(name));
    if (synonyms.some((entry) => entry.word === word && means(entry))) return Fit.synonym;
    if (words.some((own) => `${own}es`.startsWith(typed))) return Fit.start;
    // "trap door" and "sealantern" are both people's ways to write a name.
    if (name.replaceAll('_', '').includes(word) || name.includes(typed)) return Fit.inside;
    if (synonyms.some(means)) return Fit.startOfSynonym;
    return FILLERS.includes(word) ? Fit.filler : Infinity;
  };
}

/** The names that fit every word of a query, in any order, the best first. Ties keep the order that they came in. */
export function findBlocks(names: string[], query: string): string[] {
  const typed = wordsIn(query);
  if (typed.length === 0) return names;
  const matchers = typed.map(matcherFor);
  const isOnlyFillers = typed.every((word) => FILLERS.includes(singular(word)));
  const ranked = names.flatMap((name) => {
    const words = name.split(/[_:]/).map(singular);
    const costs = matchers.map((costOf) => costOf(name, words));
    const cost = costs.reduce((sum, each) => sum + each);
    if (cost === Infinity || (isOnlyFillers && costs.includes(Fit.filler))) return [];
    return { name, cost: name === typed.join('_') ? -1 : cost, length: cost < Fit.start ? words.length : name.length };
  });
  return ranked.sort((a, b) => a.cost - b.cost || a.length - b.length).map(({ name }) => name);
}
