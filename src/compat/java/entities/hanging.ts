// Item frames and paintings hang in a cell that their tags name, and Minecraft works out their position from it.
import type { Vec3 } from '../../../core/coordinates';
import { byte, type TagTree } from '../nbt/tag-tree';
import { snakeCase, withoutNamespace } from '../state-text';
import { FLATTENING } from '../versions';

/** In the order of Minecraft's numbers: down, up, north, south, west, east. */
export const DIRECTIONS: Vec3[] = [
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
  [-1, 0, 0],
  [1, 0, 0],
];
/** Paintings, and frames before 1.13, count only south, west, north and east. These are their places in `DIRECTIONS`. */
export const LEVEL_DIRECTIONS = [3, 4, 2, 5];
/** From the middle of its cell to the middle of something 1/16 of a block thick against the wall. */
const TO_WALL = 15 / 32;

/** Vanilla's paintings whose width, or height, is an even number of blocks. */
const EVEN_BOTH = `match bust stage void skull_and_roses wither earth wind water fire baroque humble fighters changing
  finding lowmist passage pointer pigscene burning_skull unpacked orb`;
const EVEN_WIDTH = `${EVEN_BOTH} pool courbet sea sunset creebet skeleton donkey_kong`.split(/\s+/);
const EVEN_HEIGHT = `${EVEN_BOTH} wanderer graham prairie_ride backyard pond`.split(/\s+/);

const isFrame = (id: string): boolean => /^minecraft:(glow_)?item_frame$/.test(id);
const isPainting = (id: string): boolean => id === 'minecraft:painting';

/** The cell that it hangs in, which a leash's knot has too. */
export function anchorIn(tags: TagTree): Vec3 | undefined {
  const cell = tags.numbers('block_pos', 3) ?? ['TileX', 'TileY', 'TileZ'].map((name) => tags.number(name));
  return cell.includes(undefined) ? undefined : (cell as Vec3);
}

/** A frame or a painting. */
export class Hanging {
  private readonly facingTag: string;
  private readonly isLevel: boolean;

  private constructor(
    private readonly tags: TagTree,
    id: string,
    dataVersion: number,
  ) {
    this.facingTag = ['facing', 'Facing', 'Direction'].find((name) => tags.has(name)) ?? 'Facing';
    this.isLevel = isPainting(id) || dataVersion < FLATTENING;
  }

  static of(tags: TagTree, id: string, dataVersion: number): Hanging | null {
    return isFrame(id) || isPainting(id) ? new Hanging(tags, id, dataVersion) : null;
  }

  get facing(): Vec3 {
    const stored = this.tags.number(this.facingTag) ?? 0;
    return DIRECTIONS[this.isLevel ? LEVEL_DIRECTIONS[stored & 3] : stored] ?? DIRECTIONS[0];
  }

  set facing(facing: Vec3) {
    const place = DIRECTIONS.findIndex((direction) => direction.every((part, axis) => part === facing[axis]));
    this.tags.set(this.facingTag, byte(this.isLevel ? LEVEL_DIRECTIONS.indexOf(place) : place));
  }

  /** The cell that it hangs in, if its middle is at `position`. */
  cellAround(position: Vec3): Vec3 {
    return position.map((at, axis) => Math.floor(at - this.spread[axis] / 4)) as Vec3;
  }

  /** Where its middle is, if it hangs in `cell`. A painting that is not vanilla's is taken to have odd sides. */
  middleIn(cell: Vec3): Vec3 {
    const { tags, facing, spread } = this;
    const name = snakeCase(withoutNamespace(tags.string('variant') ?? tags.string('Motive') ?? ''));
    const isEven = (axis: number): boolean => (axis === 1 ? EVEN_HEIGHT : EVEN_WIDTH).includes(name);
    return cell.map((at, axis) => at + 0.5 - facing[axis] * TO_WALL + (isEven(axis) ? spread[axis] / 2 : 0)) as Vec3;
  }

  /** An even side has no middle cell, so it reaches further up, and further to the right of whoever looks at it. */
  private get spread(): Vec3 {
    const [x, y, z] = this.facing;
    return [z, y === 0 ? 1 : 0, -x];
  }
}
