// Builds the example schematic: npx tsx scripts/example/lighthouse.ts
import { writeFileSync } from 'node:fs';
import { CURRENT_DATA_VERSION } from '../../src/content/blocks/block-table';
import { AIR, findState } from '../../src/engine/blocks/states';
import type { Vec3 } from '../../src/core/coordinates';
import { ByteWriter } from '../../src/io/bytes';
import { NbtWriter } from '../../src/compat/java/nbt/nbt-writer';
import { exportBuild } from '../../src/compat/java/export/export-build';
import { chance, mix, Plot } from './plot';
import { loadBlockSets } from '../../src/engine/blocks/block-sets';
import { registerPageContent } from '../../src/apps/web/page-content';

registerPageContent();
await loadBlockSets();

const CENTRE = 22;
const SEA = 3;
const LAWN = 8;
const ROCK = mix('stone stone stone andesite andesite tuff cobblestone');
const MASONRY = mix('stone_bricks stone_bricks stone_bricks cracked_stone_bricks mossy_stone_bricks');

const plot = new Plot([45, 42, 45]);

function addData(position: Vec3, id: string, write: (nbt: NbtWriter) => void): void {
  const bytes = new ByteWriter();
  const nbt = new NbtWriter((part) => bytes.raw(part));
  write(nbt);
  nbt.end().flush();
  plot.blockEntities.push({ position, id, dataVersion: CURRENT_DATA_VERSION, nbt: bytes.finish() });
}

/** The side of a centre that a cell is on, turned round, as stairs that climb toward it face. */
function facingIn(east: number, south: number): string {
  return Math.abs(east) > Math.abs(south) ? (east > 0 ? 'west' : 'east') : south > 0 ? 'north' : 'south';
}

function groundAt(x: number, z: number): number {
  const angle = Math.atan2(z - 19, x - 21);
  const shore = 13 + 1.3 * Math.sin(angle * 3 + 1) + 0.8 * Math.sin(angle * 5);
  const beyond = Math.hypot((x - 21) / 1.2, z - 19) - shore + 3.4;
  // A beach to the south, and cliffs everywhere else.
  const fall = 2.1 - 1.2 * Math.max(Math.sin(angle), 0) ** 4;
  return Math.max(Math.min(Math.round(LAWN - beyond * fall + chance(x, 0, z) * Number(beyond > 0.6)), LAWN), 0);
}

function island(): void {
  for (let y = 0; y <= LAWN; y++) {
    plot.ring([CENTRE, y, CENTRE], 0, 21.5, (x, _, z) => {
      const ground = groundAt(x, z);
      if (y > ground + 1 || (y > ground && y > SEA)) return y <= SEA && 'water';
      if (y > ground) return y < SEA && chance(x, y, z) < 0.16 ? 'seagrass' : 'water';
      if (y === ground && ground >= LAWN - 1) return 'grass_block';
      return ground === 0 || (z > 27 && ground <= SEA + 1) ? 'sand' : ROCK(x, y, z);
    });
    if (y <= SEA) plot.ring([CENTRE, y, CENTRE], 21.5, 22.6, y === SEA ? 'polished_deepslate' : 'deepslate_bricks');
  }
}

function tower(x: number, z: number): void {
  const at = (y: number): Vec3 => [x, y, z];
  const top = 29;
  for (let y = LAWN - 3; y < top; y++) {
    const radius = y < 12 ? 4.6 : y < 20 ? 3.9 : 3.3;
    const isRed = Math.floor((y - 12) / 3) % 2 === 1;
    const paint = mix(isRed ? 'red_concrete red_concrete red_wool' : 'calcite calcite white_wool smooth_quartz');
    plot.ring(at(y), y > LAWN ? radius - 1.3 : 0, radius, y < 12 ? MASONRY : paint);
  }
  plot.ring(at(12), 3.9, 4.6, (east, _, south) => `stone_brick_stairs[facing=${facingIn(east - x, south - z)}]`);
  plot.ring(
    at(top - 1),
    3.3,
    4.3,
    (east, _, south) => `dark_oak_stairs[half=top,facing=${facingIn(east - x, south - z)}]`,
  );
  plot.ring(at(top), 0, 4.3, 'dark_oak_planks');
  plot.ring(at(top), 4.3, 5.2, 'dark_oak_slab[type=top]');
  plot.ring(at(top + 1), 3.9, 5.2, 'dark_oak_fence');
  plot.ring(at(top + 1), 0, 2.6, 'polished_deepslate');
  for (let y = top + 2; y <= top + 4; y++) {
    plot.ring(at(y), 1.5, 2.6, 'yellow_stained_glass');
    plot.ring(at(y), 0, 1.1, 'ochre_froglight');
  }
  [3.7, 2.7, 1.6].forEach((radius, step) => {
    plot.ring(at(top + 5 + step), 0, radius, (east, _, south) =>
      Math.hypot(east - x, south - z) < radius - 1
        ? 'oxidized_cut_copper'
        : `oxidized_cut_copper_stairs[facing=${facingIn(east - x, south - z)}]`,
    );
  });
  plot.set(at(top + 8), 'oxidized_chiseled_copper');
  plot.set(at(top + 9), 'lightning_rod');
  for (const [east, south] of [
    [4, 0],
    [-4, 0],
    [0, 4],
    [0, -4],
  ])
    plot.set([x + east, top + 2, z + south], 'lantern');
  for (const y of [16, 22]) {
    for (const [east, south] of [
      [3, 0],
      [0, 3],
      [-3, 0],
    ])
      plot.fill([x + east, y, z + south], [x + east, y + 1, z + south], 'glass_pane');
    plot.set([x, y, z], 'lantern');
  }
  plot.fill([x, LAWN + 1, z - 2], [x, top, z - 2], (_, y) => (y >= 20 ? 'ladder[facing=south]' : 'scaffolding'));
  for (const [up, half] of ['lower', 'upper'].entries())
    plot.set([x, LAWN + 1 + up, z + 4], `spruce_door[half=${half}]`);
  plot.set([x, LAWN + 3, z + 5], 'wall_torch[facing=south]');
}

function cottage(west: number, north: number): void {
  const [east, south, floor] = [west + 8, north + 6, LAWN + 1];
  plot.fill([west, LAWN - 2, north], [east, floor + 6, south], (x, y, z) => {
    const [onEnd, onSide] = [x === west || x === east, z === north || z === south];
    if (y > floor + 3 + Math.min(z - north, south - z)) return false;
    if (!onEnd && !onSide) return y <= LAWN && 'spruce_planks';
    if (y <= floor) return MASONRY(x, y, z);
    if (onSide && (x - west) % 4 === 0) return 'stripped_spruce_log';
    const isWindow = y === floor + 2 && (onSide ? (x - west) % 4 === 2 : Math.abs(z - north - 3) < 2);
    return isWindow ? 'glass_pane' : y === floor + 4 ? 'stripped_spruce_log[axis=z]' : 'calcite';
  });
  for (let step = 0; step < 4; step++) {
    for (const [z, facing] of [
      [north - 1 + step, 'south'],
      [south + 1 - step, 'north'],
    ] as const) {
      plot.fill(
        [west - 1, floor + 3 + step, z],
        [east + 1, floor + 3 + step, z],
        (x) => `${x < west || x > east ? 'dark_oak' : 'deepslate_tile'}_stairs[facing=${facing}]`,
      );
    }
  }
  plot.fill([west - 1, floor + 7, north + 3], [east + 1, floor + 7, north + 3], 'dark_oak_slab');
  plot.fill([west - 1, floor + 6, north + 3], [east + 1, floor + 6, north + 3], 'dark_oak_planks');
  plot.fill([west + 1, floor, north + 1], [west + 1, floor + 8, north + 1], 'bricks');
  plot.set([west + 1, floor + 9, north + 1], 'flower_pot');
  for (const [up, half] of ['lower', 'upper'].entries())
    plot.set([west + 4, floor + up, south], `spruce_door[half=${half}]`);
  for (const x of [west + 2, west + 6]) plot.set([x, floor, south + 1], 'flowering_azalea');
  for (const x of [west + 3, west + 5]) plot.set([x, floor + 2, south + 1], 'lantern[hanging=true]');
  const furniture = [
    'red_bed[part=head]',
    'chest[facing=south]',
    'bookshelf',
    'crafting_table',
    'furnace[facing=south,lit=true]',
  ];
  furniture.forEach((name, place) => plot.set([east - 1 - place, floor, north + 1], name));
  plot.set([east - 1, floor, north + 2], 'red_bed[part=foot]');
  plot.set([east - 3, floor + 1, north + 1], 'lantern');
}

function jetty(x: number): void {
  plot.fill([x - 1, SEA + 1, 31], [x + 1, SEA + 1, 40], 'spruce_slab[type=top]');
  for (const z of [34, 37, 40])
    for (const side of [-2, 2]) plot.fill([x + side, 1, z], [x + side, SEA + 2, z], 'spruce_log');
  for (let z = 27; z <= 31; z++) {
    const y = Math.min(SEA + 2 + 31 - z, LAWN);
    plot.fill([x - 1, y + 1, z], [x + 1, LAWN + 1, z], 'air');
    plot.fill([x - 1, 1, z], [x + 1, y, z], (_, height) =>
      height === y && z > 27 ? 'stone_brick_stairs' : 'stone_bricks',
    );
  }
  plot.set([x - 2, SEA + 3, 40], 'lantern');
  plot.set([x + 2, SEA + 3, 34], 'lantern');
  plot.set([x - 1, SEA + 2, 38], 'barrel[facing=up]');
  plot.set([x + 2, SEA + 3, 40], 'blue_banner');
  addData([x + 2, SEA + 3, 40], 'minecraft:banner', (nbt) => {
    nbt.startCompoundList('patterns', 3);
    for (const [pattern, color] of [
      ['flower', 'orange'],
      ['circle', 'yellow'],
      ['triangles_bottom', 'light_blue'],
    ])
      nbt.string('pattern', `minecraft:${pattern}`).string('color', color).end();
  });
  plot.set([x - 2, SEA + 2, 41], 'birch_wall_sign[facing=south]');
  addData([x - 2, SEA + 2, 41], 'minecraft:sign', (nbt) => {
    nbt.startCompound('front_text').string('color', 'black').startCompoundList('messages', 4);
    for (const text of ['', 'Sunhewn', 'Light', '']) nbt.string('text', text).end();
    nbt.end();
  });
}

function garden(): void {
  plot.fill(
    [0, LAWN, 25],
    [44, LAWN, 26],
    (x, y, z) => x > 13 && x < 29 && groundAt(x, z) === LAWN && mix('dirt_path dirt_path gravel')(x, y, z),
  );
  plot.fill([27, LAWN, 21], [27, LAWN, 24], 'dirt_path');
  plot.fill([18, LAWN + 1, 12], [18, LAWN + 9, 12], 'cherry_log');
  plot.fill([11, LAWN + 7, 5], [25, LAWN + 13, 19], (x, y, z) => {
    const reach = Math.hypot(x - 18, (y - LAWN - 9.5) * 1.7, z - 11.5) + chance(x, y, z) * 1.3;
    return reach < 5.6 && plot.getBlock(x, y, z) === AIR && 'cherry_leaves[persistent=true]';
  });
  const plants = mix('short_grass short_grass short_grass short_grass fern oxeye_daisy poppy cornflower azure_bluet');
  plot.fill([0, LAWN, 0], [44, LAWN + 1, 44], (x, y, z) => {
    const isBare = plot.getBlock(x, y, z) === AIR && plot.getBlock(x, y - 1, z) === findState('grass_block');
    return isBare && chance(x, y, z) < 0.45 && plants(x, y, z);
  });
}

island();
tower(27, 16);
cottage(11, 17);
jetty(22);
garden();
writeFileSync('src/apps/web/public/examples/lighthouse.schem', exportBuild(plot.toBuild()).bytes);
