// What a showroom shows of its build. One may be far too large to draw at once, or too scattered to see in one picture.
import type { Ground } from '../../../api/common';
import type { Pose } from '../../../core/camera';
import {
  type Bounds,
  boundsAround,
  columnKey,
  SECTION_SIZE,
  sizeOfBounds,
  toSection,
  type Vec3,
} from '../../../core/coordinates';
import { EYE_HEIGHT } from '../../../engine/physics/player-motion';
import { isOutdoors } from '../../../engine/world/ground';
import { MAX_SHOWROOM_DISTANCE } from '../../../render/settings';
import type { Outline, Subject } from '../../../protocol/subject';
import type { SectionBox } from '../clipboard/build-columns';

/** Every loaded column is as tall as the build, and even an empty section takes memory on two threads. */
const MAX_LOADED_SECTIONS = 1_000_000;
/** Of the 65,536 that the GPU can hold. The rest are for the floor, and for what the player adds. */
const MAX_SECTIONS_WITH_FACES = 56_000;
/** In a column of terrain, about this many sections have faces, more than in a floor's. */
const TERRAIN_SECTIONS = 2;
/** An orbiting camera has to stand half as far off again. */
const MAX_FRAMED_HEIGHT = 1500;
/** A build that is this many times as long as it is thick is a few pixels across. */
const MAX_SLENDERNESS = 200;
/** A detail is chosen to fill this share of the square on its diagonal, or more. */
const DETAIL_FILL = 1 / 16;
const START_GAP = 6;

function outlineOf(parts: Bounds[]): Outline {
  return { ...boundsAround(parts), parts };
}

function sortedSides(box: Bounds): number[] {
  return sizeOfBounds(box).sort((a, b) => a - b);
}

function diagonalOf(box: Bounds): number {
  return Math.hypot(...sizeOfBounds(box));
}

/** The view distance whose disc has no more columns than this. Columns stay meshed for one ring beyond it. */
function distanceHolding(columnCount: number): number {
  return Math.floor(Math.sqrt(columnCount / Math.PI)) - 1;
}

/** The camera may go anywhere, so it allows for the busiest columns all being in view. */
function affordableDistance(columns: SectionBox[][], sectionsPerColumn: number, ofGround: number): number {
  const busiestFirst = columns.map((boxes) => boxes.filter(({ isBuried }) => !isBuried).length).sort((a, b) => b - a);
  let total = 0;
  const fitting = busiestFirst.findIndex((count) => (total += count + ofGround) > MAX_SECTIONS_WITH_FACES);
  const columnCount = Math.min(MAX_LOADED_SECTIONS / sectionsPerColumn, fitting < 0 ? Infinity : fitting);
  return Math.max(Math.min(distanceHolding(columnCount), MAX_SHOWROOM_DISTANCE), 1);
}

function makesPicture(whole: Outline, sections: Bounds[], reach: number): boolean {
  const [width, height, depth] = sizeOfBounds(whole);
  const thickness = sections.reduce((most, box) => Math.max(most, sortedSides(box)[1]), 0);
  return (
    Math.hypot(width, depth) / 2 <= reach &&
    height <= MAX_FRAMED_HEIGHT &&
    diagonalOf(whole) <= thickness * MAX_SLENDERNESS
  );
}

/** The area of its largest side. */
function areaOf(box: Bounds): number {
  const [, middle, longest] = sortedSides(box);
  return middle * longest;
}

/** The largest neighbourhood that fills a picture, round a bulky section that is low down and near the middle. */
function pickDetail(whole: Bounds, sections: Bounds[], reach: number): Outline {
  const foot: Vec3 = [(whole.low[0] + whole.high[0]) / 2, whole.low[1], (whole.low[2] + whole.high[2]) / 2];
  const offsetOf = ({ low }: Bounds, from: Vec3): number[] => low.map((value, axis) => Math.abs(value - from[axis]));
  const largest = sections.reduce((most, box) => Math.max(most, areaOf(box)), 0);
  const seed = sections
    .filter((box) => areaOf(box) > largest / 2)
    .reduce((best, box) => (Math.hypot(...offsetOf(box, foot)) < Math.hypot(...offsetOf(best, foot)) ? box : best));
  let near = sections;
  for (let radius = reach / Math.SQRT2 - SECTION_SIZE; radius >= SECTION_SIZE; radius /= 2) {
    near = near.filter((box) => Math.max(...offsetOf(box, seed.low)) <= radius);
    const detail = outlineOf(near);
    if (near.reduce((area, box) => area + areaOf(box), 0) >= diagonalOf(detail) ** 2 * DETAIL_FILL) return detail;
  }
  return outlineOf([seed]);
}

/** Of at least one section. */
export function subjectOf(sections: SectionBox[], sectionsPerColumn: number, ground: Ground = 'studio'): Subject {
  const byColumn = new Map<number, SectionBox[]>();
  for (const box of sections) {
    const key = columnKey(box.low[0] >> 4, box.low[2] >> 4);
    if (!byColumn.get(key)?.push(box)) byColumn.set(key, [box]);
  }
  const columns = [...byColumn.values()];
  const whole = outlineOf(columns.map(boundsAround));
  const maxViewDistance = affordableDistance(columns, sectionsPerColumn, isOutdoors(ground) ? TERRAIN_SECTIONS : 0);
  const reach = (maxViewDistance - 1) * SECTION_SIZE;
  const detail = makesPicture(whole, sections, reach) ? null : pickDetail(whole, sections, reach);
  return { ...whole, ground, surfaceY: 0, maxViewDistance, detail };
}

/** On the floor to the south of the build, or of the part of it that is framed, and facing that. */
export function startBeside({ detail, parts }: Subject, [width, , depth]: Vec3): Pose {
  const x = detail ? (detail.low[0] + detail.high[0] + 1) / 2 : width / 2;
  let south = detail ? detail.high[2] + 1 : depth;
  // The build may run on past what is framed.
  const inLine = parts.filter(({ low }) => toSection(low[0]) === toSection(x)).sort((a, b) => a.low[2] - b.low[2]);
  for (const { low, high } of inLine) if (low[2] <= south + START_GAP) south = Math.max(south, high[2] + 1);
  return { position: [x, EYE_HEIGHT, south + START_GAP], yaw: 180, pitch: -10 };
}
