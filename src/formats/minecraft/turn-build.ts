import { cellIndex, SECTION_VOLUME, type Vec3 } from '../../core/coordinates';
import { type Build, buildSectionAt, buildSectionKey } from '../../world/build';
import { blockAt, packBlocks, type PalettedBlocks } from '../../world/paletted-blocks';
import { type Turn, turnState } from './turn-state';

export type { Turn };

function turnSize([width, height, depth]: Vec3, { quarterTurns }: Turn): Vec3 {
  return quarterTurns & 1 ? [depth, height, width] : [width, height, depth];
}

/** Where a cell of a box goes. The turned box also starts at 0, 0, 0. */
export function turnCell([cellX, y, z]: Vec3, [width, , depth]: Vec3, { quarterTurns, mirrors }: Turn): Vec3 {
  const x = mirrors ? width - 1 - cellX : cellX;
  if ((quarterTurns & 3) === 0) return [x, y, z];
  if ((quarterTurns & 3) === 1) return [depth - 1 - z, y, x];
  return (quarterTurns & 3) === 2 ? [width - 1 - x, y, depth - 1 - z] : [z, y, width - 1 - x];
}

/** The sections that the build's own fall into. Each straddles at most four. */
function turnedKeys({ size, sections }: Build, turn: Turn): Set<number> {
  const keys = new Set<number>();
  for (const key of sections.keys()) {
    const [left, bottom, back] = buildSectionAt(key).map((at) => at * 16);
    for (const x of [left, Math.min(left + 15, size[0] - 1)]) {
      for (const z of [back, Math.min(back + 15, size[2] - 1)]) {
        const [turnedX, , turnedZ] = turnCell([x, bottom, z], size, turn);
        keys.add(buildSectionKey(turnedX >> 4, bottom >> 4, turnedZ >> 4));
      }
    }
  }
  return keys;
}

/** The build itself is left as it is. */
export function turnBuild(build: Build, turn: Turn): Build {
  const size = turnSize(build.size, turn);
  // With a mirror, a turn undoes itself.
  const undo = turn.mirrors ? turn : { quarterTurns: -turn.quarterTurns, mirrors: false };
  const sections = new Map<number, PalettedBlocks>();
  const cells = new Uint16Array(SECTION_VOLUME);
  for (const key of turnedKeys(build, turn)) {
    const [left, bottom, back] = buildSectionAt(key).map((at) => at * 16);
    cells.fill(0);
    for (let z = back; z < Math.min(back + 16, size[2]); z++) {
      for (let x = left; x < Math.min(left + 16, size[0]); x++) {
        const [fromX, , fromZ] = turnCell([x, 0, z], size, undo);
        const from = build.sections.get(buildSectionKey(fromX >> 4, bottom >> 4, fromZ >> 4));
        if (from) for (let y = 0; y < 16; y++) cells[cellIndex(x, y, z)] = blockAt(from, cellIndex(fromX, y, fromZ));
      }
    }
    const blocks = packBlocks(cells);
    if (blocks.indices || blocks.palette[0] !== 0) sections.set(key, blocks);
  }
  return {
    ...build,
    size,
    palette: build.palette.map((state) => turnState(state, turn)),
    sections,
    blockEntities: build.blockEntities.map((entity) => ({
      ...entity,
      position: turnCell(entity.position, build.size, turn),
    })),
  };
}
