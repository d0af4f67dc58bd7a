// This runs in workers, so that making terrain never holds up a frame.
import { type ColumnWriter, serveTerrain } from 'sunhewn/worker';
import { groundAt, MEADOW_RADIUS, PEN_RADIUS } from './valley';

const FLOWERS = ['poppy', 'oxeye_daisy', 'cornflower', 'dandelion'];
/** How far a tree's leaves reach from its trunk. */
const CROWN = 2;

/** From 0 to 1, and always the same for one place: a column must come out alike every time. */
const chance = (x: number, z: number) => Math.abs(Math.sin(x * 12.9898 + z * 78.233) * 43758.5453) % 1;

serveTerrain((column) => {
  // This starts outside the column, since a neighbour's tree may reach into it. What falls outside is left out.
  for (let x = -CROWN; x < 16 + CROWN; x++) {
    for (let z = -CROWN; z < 16 + CROWN; z++) {
      const [worldX, worldZ] = [column.x + x, column.z + z];
      const y = groundAt(worldX, worldZ);
      const luck = chance(worldX, worldZ);
      column.fill(x, 0, z, x, y - 1, z, 'dirt');
      column.set(x, y, z, 'grass_block');

      if (Math.max(Math.abs(worldX), Math.abs(worldZ)) <= PEN_RADIUS) buildPen(column, x, y, z);
      else if (luck < 0.014 && Math.hypot(worldX, worldZ) > MEADOW_RADIUS) plantSpruce(column, x, y, z, luck / 0.014);
      else if (luck > 0.97) column.set(x, y + 1, z, FLOWERS[Math.floor(luck * 1000) % FLOWERS.length]);
      else if (luck > 0.85) column.set(x, y + 1, z, 'short_grass');
    }
  }
});

function buildPen(column: ColumnWriter, x: number, y: number, z: number): void {
  const [east, south] = [Math.abs(column.x + x), Math.abs(column.z + z)];
  const [along, out] = [Math.min(east, south), Math.max(east, south)];
  if (along <= 1) column.set(x, y, z, 'coarse_dirt');
  if (out < PEN_RADIUS || along <= 1) return;
  if (along === 2 || along === PEN_RADIUS) {
    // A lamp stands at each corner, and on each side of a gateway.
    column.set(x, y + 1, z, 'mossy_cobblestone');
    column.set(x, y + 2, z, 'oak_fence');
    column.set(x, y + 3, z, 'lantern');
  } else {
    column.set(x, y + 1, z, east === out ? 'oak_fence[north=true,south=true]' : 'oak_fence[east=true,west=true]');
  }
}

function plantSpruce(column: ColumnWriter, x: number, y: number, z: number, size: number): void {
  const top = y + 7 + Math.floor(size * 4);
  for (let level = top; level > y + 2; level--) {
    const depth = top - level;
    const reach = depth < 2 ? 0 : depth > 3 && depth % 2 === 0 ? CROWN : 1;
    // Two boxes that cross make a round bough.
    const narrow = Math.max(reach - 1, 0);
    column.fill(x - reach, level, z - narrow, x + reach, level, z + narrow, 'spruce_leaves');
    column.fill(x - narrow, level, z - reach, x + narrow, level, z + reach, 'spruce_leaves');
  }
  column.fill(x, y + 1, z, x, top - 3, z, 'spruce_log');
}
