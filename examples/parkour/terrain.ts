// The sea, the course and the islands round it.
import type { ColumnWriter, Vec3 } from 'sunhewn';
import { course, lava, type Platform, runesOf } from './course';

/** Fills a box, given in the world's coordinates. */
type Fill = (from: Vec3, to: Vec3, block: string) => void;

/** The middle of each one's lawn, and its radius. They are scenery, too far away to jump to. */
const ISLANDS: [Vec3, number][] = [
  [[-16, 18, 8], 7],
  [[15, 29, 22], 6],
  [[-10, 33, 42], 7],
  [[-47, 34, 32], 7],
  [[-48, 40, -6], 6],
  [[-20, 36, -28], 7],
  [[14, 35, -14], 5],
];

/** From 0 to 1, and always the same for one place: a column must come out alike every time. */
const chance = (x: number, z: number) => Math.abs(Math.sin(x * 12.9898 + z * 78.233) * 43758.5453) % 1;

export function generate(column: ColumnWriter): void {
  column.fill(0, 0, 0, 15, 0, 15, 'sand');
  column.fill(0, 1, 0, 15, 7, 15, 'water');
  if (Math.hypot(column.x, column.z) > 96) return;

  // A column leaves out whatever lies outside it, so each one can simply draw everything.
  const fill: Fill = ([x1, y1, z1], [x2, y2, z2], block) =>
    column.fill(x1 - column.x, y1, z1 - column.z, x2 - column.x, y2, z2 - column.z, block);
  for (const platform of [lava, ...course]) drawPlatform(fill, platform);
  for (const [middle, radius] of ISLANDS) drawIsland(fill, middle, radius);
}

function drawPlatform(fill: Fill, platform: Platform): void {
  const { block, from, to, hint } = platform;
  const [[west, y, north], [east, , south]] = [from, to];
  fill(from, to, block);
  // The larger ones rest on an upturned pyramid.
  for (let step = 1; step * 2 <= Math.min(east - west, south - north); step++)
    fill([west + step, y - step, north + step], [east - step, y - step, south - step], 'parkour:marble');

  if (hint) {
    fill(from, to, 'parkour:marble');
    fill(...runesOf(platform), block);
    for (const x of [west, east]) for (const z of [north, south]) fill([x, y + 1, z], [x, y + 1, z], 'lantern');
  }
  if (block === 'parkour:finish') {
    fill([west, y + 1, north], [west, y + 5, south], 'parkour:gold');
    fill([west, y + 1, north + 1], [west, y + 4, south - 1], 'air');
  }
}

function drawIsland(fill: Fill, [middleX, y, middleZ]: Vec3, radius: number): void {
  for (let x = middleX - radius; x <= middleX + radius; x++) {
    for (let z = middleZ - radius; z <= middleZ + radius; z++) {
      const distance = Math.hypot(x - middleX, z - middleZ);
      const luck = chance(x, z);
      if (distance > radius - luck) continue;
      fill([x, y - (radius - distance) * (1.2 + luck * 0.6), z], [x, y, z], 'stone');
      fill([x, y - 1, z], [x, y - 1, z], 'dirt');
      fill([x, y, z], [x, y, z], 'grass_block');
      if (luck < 0.3) fill([x, y + 1, z], [x, y + 1, z], luck < 0.08 ? 'oxeye_daisy' : 'short_grass');
      // The tree's crown is a dome.
      const crown = Math.sqrt(Math.max(radius * 2.6 - distance ** 2, 0)) * 0.8;
      if (crown > 0) fill([x, y + 4.5 + luck, z], [x, y + 5 + crown, z], 'cherry_leaves');
    }
  }
  fill([middleX, y + 1, middleZ], [middleX, y + 5, middleZ], 'cherry_log');
}
