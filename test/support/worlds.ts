// Small worlds for unit tests.
import { parseState } from '../../src/engine/blocks/states';
import { lightColumn } from '../../src/engine/light/light-column';
import { LightEngine } from '../../src/engine/light/light-engine';
import { packSections, TINT_BYTES } from '../../src/engine/world/column';
import { World } from '../../src/engine/world/world';

export function columnOf(x, z, range, stateAt) {
  const states = Uint16Array.from({ length: range.sectionCount * 4096 }, (_, cell) =>
    stateAt(x * 16 + (cell & 15), range.minSection * 16 + (cell >> 8), z * 16 + ((cell >> 4) & 15)),
  );
  return { x, z, sections: packSections(states), biomes: new Uint8Array(256), tints: new Uint8Array(TINT_BYTES) };
}

/** Every cell from one corner to the other, both included. */
export function cellsIn(from, to) {
  const cells = [];
  for (let y = from[1]; y <= to[1]; y++) {
    for (let z = from[2]; z <= to[2]; z++) for (let x = from[0]; x <= to[0]; x++) cells.push([x, y, z]);
  }
  return cells;
}

/** The edits that fill each `[block, corner, other corner?]`, in order. */
export function editsFor(boxes) {
  return boxes.flatMap(([name, from, to = from]) => {
    const state = parseState(name);
    return cellsIn(from, to).map((position) => ({ position, state }));
  });
}

/** A lit world of air with these boxes in it, `radius` columns each way from the origin's. */
export function worldWith(boxes, { radius = 1, range = { minSection: 0, sectionCount: 2 } } = {}) {
  const world = new World(range);
  for (const [x, , z] of cellsIn([-radius, 0, -radius], [radius, 0, radius])) world.add(columnOf(x, z, range, () => 0));
  for (const { position, state } of editsFor(boxes)) world.setBlock(...position, state);
  const light = new LightEngine(world, () => {});
  for (const column of world.columns()) lightColumn(column);
  for (const column of world.columns()) light.joinColumn(column);
  light.runSlice(Infinity);
  return world;
}
