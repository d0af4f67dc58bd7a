// The three blocks that the engine itself needs. Every other comes from a block set.
import type { BlockDefinition } from './definition';
import { cube } from './shapes';
import { type Texture, TEXTURE_SIZE } from './texture';

export const STAND_IN_TEXTURE = 'stand_in';

const AIR: BlockDefinition = { name: 'air', model: { elements: [] }, replaceable: true, item: null, sound: null };

/** What a block that no set defines is drawn as. It also serves wherever any plain cube will do. */
export const STAND_IN: BlockDefinition = { name: 'sunhewn:unknown', model: cube(STAND_IN_TEXTURE), item: null };

/** The floor under a schematic. The renderer gives it its colour, and carries it on to the horizon. */
export const SHOWROOM_FLOOR: BlockDefinition = { ...STAND_IN, name: 'sunhewn:stage', unbreakable: true };

/** Air comes first, so that its state is 0 and a new array is empty space. */
export const BUILT_IN_BLOCKS = [AIR, SHOWROOM_FLOOR, STAND_IN];

const GREYS = [0x5d566e, 0x6f6882, 0x837c97, 0x9992ad, 0xcfc9de];
/** Places in `GREYS`. */
const QUESTION_MARK = '244442 441144 112244 222441 224412 224422 221122 224422 224422 221122'.split(' ');

/** Plainly not the real block, but quiet enough to leave a build readable. */
export function paintStandIn(): Texture {
  const color = new Uint8Array(TEXTURE_SIZE ** 2 * 4);
  for (let y = 0; y < TEXTURE_SIZE; y++)
    for (let x = 0; x < TEXTURE_SIZE; x++) {
      const ground = Math.max(x, y) === TEXTURE_SIZE - 1 ? 0 : Math.min(x, y) === 0 ? 3 : 2;
      const rgb = GREYS[Number(QUESTION_MARK[y - 3]?.[x - 5] ?? ground)];
      color.set([rgb >> 16, rgb >> 8, rgb, 255], (y * TEXTURE_SIZE + x) * 4);
    }
  return { color, surface: new Uint8Array(color.length) };
}
