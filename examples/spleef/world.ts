// What the server and the pages must agree on: the blocks, the terrain and the messages.
import type { BlockOptions, ColumnWriter, Pose, Vec3 } from 'sunhewn';

/** The rink is a disc of snow at this height, over a lagoon. A gallery runs round it. */
export const RINK = { y: 16, radius: 9 };
const GALLERY = { y: 20, inner: 13, outer: 17 };
const SEA_Y = 7;

/** Somebody who stands so far from the middle and faces it. `share` is how far round they are. */
export function facingIn(share: number, distance: number, floorY: number): Pose {
  const turn = share * 2 * Math.PI;
  const position: Vec3 = [0.5 + distance * Math.sin(turn), floorY + 2.62, 0.5 - distance * Math.cos(turn)];
  return { position, yaw: share * 360, pitch: 20 };
}

/** Each player has a place of their own in the gallery. */
export const seatOf = (id: number) => facingIn(id * 0.382, GALLERY.inner + 1, GALLERY.y);

/** The rink is chequered, so that it is easy to see how far off a hole is. */
export const TILES = ['spleef:snow', 'spleef:frost'];
export const tileAt = (x: number, z: number) => (x + z) & 1;

export const isOnRink = (x: number, y: number, z: number) => y === RINK.y && Math.hypot(x, z) < RINK.radius + 0.5;

const blocks: BlockOptions[] = [
  { name: 'spleef:snow', texture: '#eef5ff', sound: 'snow' },
  { name: 'spleef:frost', texture: '#c4d9f2', sound: 'snow' },
  { name: 'spleef:slush', texture: '#2f9be0', sound: 'snow', gloss: 0.8 },
];

function generate(column: ColumnWriter): void {
  column.fill(0, 0, 0, 15, 2, 15, 'sand');
  column.fill(0, 3, 0, 15, SEA_Y, 15, 'water');
  for (let x = 0; x < 16; x++) {
    for (let z = 0; z < 16; z++) {
      const [east, south] = [column.x + x, column.z + z];
      const distance = Math.round(Math.hypot(east, south));
      if (isOnRink(east, RINK.y, south)) column.set(x, RINK.y, z, TILES[tileAt(east, south)]);
      if (distance < GALLERY.inner || distance > GALLERY.outer) continue;
      column.set(x, GALLERY.y, z, distance === GALLERY.inner ? 'stone_bricks' : 'spruce_planks');
      if (distance < GALLERY.outer) continue;
      const isPillar = east === 0 || south === 0 || Math.abs(east) === Math.abs(south);
      column.fill(x, isPillar ? 3 : GALLERY.y, z, x, GALLERY.y + (isPillar ? 3 : 1), z, 'stone_bricks');
      if (isPillar) column.set(x, GALLERY.y + 4, z, 'lantern');
    }
  }
}

/** Spread this into both `createServer` and `createGame`. */
export const world = { blocks, generate, heights: [0, 31] as [number, number], spawn: seatOf(0).position };

/** What the server sends as `status`. A page sends `start`, with no data. */
export type Status = { text: string; wins: [name: string, count: number][] };
