import { cellIndex, SECTION_VOLUME, type Vec3 } from '../../core/coordinates';
import { type Build, buildSectionAt, buildSectionKey } from '../../engine/world/build';
import { blockAt, packBlocks, type PalettedBlocks } from '../../engine/world/paletted-blocks';
import { turnEntity } from './entities/turn-entity';
import { type Turn, turnPoint, turnState } from './turn-state';

export type { Turn };

function turnSize([width, height, depth]: Vec3, { quarterTurns }: Turn): Vec3 {
  return quarterTurns & 1 ? [depth, height, width] : [width, height, depth];
}

/** Where a cell of a box goes. The turned box also starts at 0, 0, 0. */
export function turnCell(cell: Vec3, [width, height, depth]: Vec3, turn: Turn): Vec3 {
  return turnPoint(cell, [width - 1, height, depth - 1], turn);
}

type Sections = Build['sections'];

/** The sections that the build's own fall into. Each straddles at most four. */
function turnedKeys(sections: Sections, size: Vec3, turn: Turn): Set<number> {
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

function turnSections(from: Sections, fromSize: Vec3, turn: Turn): Sections {
  const size = turnSize(fromSize, turn);
  // With a mirror, a turn undoes itself.
  const undo = turn.mirrors ? turn : { quarterTurns: -turn.quarterTurns, mirrors: false };
  const sections: Sections = new Map();
  const cells = new Uint16Array(SECTION_VOLUME);
  for (const key of turnedKeys(from, fromSize, turn)) {
    const [left, bottom, back] = buildSectionAt(key).map((at) => at * 16);
    const [right, front] = [Math.min(left + 15, size[0] - 1), Math.min(back + 15, size[2] - 1)];
    const sectionAt = ([x, , z]: Vec3): PalettedBlocks | undefined =>
      from.get(buildSectionKey(x >> 4, bottom >> 4, z >> 4));
    const corners = [left, right].flatMap((x) => [back, front].map((z) => sectionAt(turnCell([x, 0, z], size, undo))));
    // Void and biomes come in great uniform stretches, which need no work.
    const [first] = corners;
    const isWhole = right - left === 15 && front - back === 15;
    if (first && isWhole && corners.every((each) => each?.indices === null && each.palette[0] === first.palette[0])) {
      sections.set(key, first);
      continue;
    }
    cells.fill(0);
    for (let z = back; z <= front; z++) {
      for (let x = left; x <= right; x++) {
        const cell = turnCell([x, 0, z], size, undo);
        const section = sectionAt(cell);
        if (section)
          for (let y = 0; y < 16; y++) cells[cellIndex(x, y, z)] = blockAt(section, cellIndex(cell[0], y, cell[2]));
      }
    }
    const blocks = packBlocks(cells);
    if (blocks.indices || blocks.palette[0] !== 0) sections.set(key, blocks);
  }
  return sections;
}

/** The build itself is left as it is. */
export function turnBuild(build: Build, turn: Turn): Build {
  const { size, biomes } = build;
  return {
    size: turnSize(size, turn),
    palette: build.palette.map((state) => turnState(state, turn)),
    sections: turnSections(build.sections, size, turn),
    blockEntities: build.blockEntities.map((entity) => ({
      ...entity,
      position: turnCell(entity.position, size, turn),
    })),
    entities: build.entities.map((entity) => turnEntity(entity, size, turn)),
    biomes: biomes && { palette: biomes.palette, sections: turnSections(biomes.sections, size, turn) },
    dataVersion: build.dataVersion,
  };
}
