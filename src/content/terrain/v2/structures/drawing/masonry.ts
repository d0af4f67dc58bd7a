import type { Place } from '../siting/place';
import { mix } from './blocks';
import type { Block } from './frame';

/** The stone of a district. */
export interface Masonry {
  /** Rough and damp, for the lowest courses. */
  footing: Block;
  walling: Block;
  /** Dressed stone, which comes as stairs, slabs and walls too. */
  trim: string;
  wood: string;
}

const GREY: Masonry = {
  footing: mix({ cobblestone: 3, mossy_cobblestone: 3, tuff: 1, andesite: 1 }),
  walling: mix({ stone_bricks: 9, cracked_stone_bricks: 2, andesite: 2, stone: 1, mossy_stone_bricks: 1 }),
  trim: 'stone_bricks',
  wood: 'spruce',
};

const SANDSTONE: Masonry = {
  footing: mix({ sandstone: 3, packed_mud: 1 }),
  walling: mix({ smooth_sandstone: 5, sandstone: 2, cut_sandstone: 1 }),
  trim: 'sandstone',
  wood: 'spruce',
};

/** Red stone would be lost against red land. */
const MUD_BRICK: Masonry = {
  footing: mix({ mud_bricks: 3, packed_mud: 1 }),
  walling: mix({ smooth_sandstone: 5, sandstone: 2, birch_planks: 1 }),
  trim: 'mud_bricks',
  wood: 'dark_oak',
};

export function isArid({ biome }: Place): boolean {
  return biome === 'desert' || biome === 'badlands';
}

export function masonryOf({ biome }: Place): Masonry {
  return biome === 'desert' ? SANDSTONE : biome === 'badlands' ? MUD_BRICK : GREY;
}
