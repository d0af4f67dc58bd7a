// The interior that the README shows path-traced, as edits to a flat world. Its long axis is z, and its west wall has the sun.
import type { Vec3 } from '../src/core/coordinates';

const FLOOR = 140;
const HALF_WIDTH = 7;
const BAY = 6;
const BAYS = 5;
const LENGTH = BAY * BAYS;
const EAVES = 11;
const PANES = ['orange', 'yellow', 'white', 'light_blue', 'yellow', 'red'];

export function readingRoom(): { position: Vec3; block: string }[] {
  const cells = new Map<string, { position: Vec3; block: string }>();
  function fill(block: string, from: Vec3, to = from): void {
    for (let x = Math.min(from[0], to[0]); x <= Math.max(from[0], to[0]); x++)
      for (let y = from[1]; y <= to[1]; y++)
        for (let z = from[2]; z <= to[2]; z++) cells.set(`${x},${y},${z}`, { position: [x, FLOOR + y, z], block });
  }

  for (let x = -HALF_WIDTH; x <= HALF_WIDTH; x++) {
    const roof = EAVES + Math.round(Math.sqrt(HALF_WIDTH ** 2 - x ** 2) * 0.7);
    fill('calcite', [x, 0, 0], [x, EAVES + 6, LENGTH]);
    if (Math.abs(x) === HALF_WIDTH) continue;
    fill('air', [x, 1, 1], [x, roof, LENGTH - 1]);
    for (let z = 0; z <= LENGTH; z += BAY) fill('stripped_spruce_wood', [x, roof, z]);
    for (let z = 1; z < LENGTH; z++) fill((x + z) % 2 ? 'polished_diorite' : 'polished_deepslate', [x, 0, z]);
    // The rose window.
    for (let y = 5; y <= 15; y++) {
      const ring = Math.round(Math.hypot(x, y - 10));
      if (ring <= 4)
        fill(`${['yellow', 'orange', 'red', 'light_blue', 'blue'][ring]}_stained_glass_pane[east=true,west=true]`, [
          x,
          y,
          LENGTH,
        ]);
    }
  }
  fill('red_carpet', [-1, 1, 1], [1, 1, LENGTH - 2]);
  fill('bookshelf', [-6, 1, LENGTH - 1], [6, 4, LENGTH - 1]);

  for (const side of [-1, 1]) {
    const [wall, inside, aisle] = [side * HALF_WIDTH, side * (HALF_WIDTH - 1), side * (HALF_WIDTH - 3)];
    for (let z = 0; z < LENGTH; z += BAY) {
      fill('stripped_spruce_log', [inside, 1, z], [inside, EAVES + 2, z]);
      fill('bookshelf', [inside, 1, z + 1], [inside, 3, z + BAY - 1]);
      fill('spruce_slab', [inside, 4, z + 1], [inside, 4, z + BAY - 1]);
      for (let y = 5; y <= 11; y++) {
        const inset = y === 11 ? 1 : 0;
        for (let along = 2 + inset; along <= 4 - inset; along++) {
          const dye = along === 3 && y < 11 ? '' : `${PANES[(y + z / BAY) % PANES.length]}_stained_`;
          fill(`${dye}glass_pane[north=true,south=true]`, [wall, y, z + along]);
        }
      }
      fill('spruce_slab[type=top]', [aisle, 1, z + 2], [aisle, 1, z + 4]);
      fill('candle[candles=2,lit=true]', [aisle, 2, z + 2]);
      fill(z % 12 ? 'potted_fern' : 'potted_red_tulip', [aisle, 2, z + 4]);
      if (z !== LENGTH - BAY) continue;
      fill('iron_chain', [side * 3, 9, z], [side * 3, 14, z]);
      fill('lantern[hanging=true]', [side * 3, 8, z]);
    }
  }
  return [...cells.values()];
}
