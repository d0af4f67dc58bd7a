/** What a player holds at first. */
export const STARTING_HOTBAR = [
  'oak_planks',
  'cobblestone',
  'torch',
  'oak_log',
  'stone_bricks',
  'bricks',
  'glass',
  'lantern',
  'water',
];
