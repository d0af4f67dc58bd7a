// What the view finders share: where to search, and how to rate a picture.
import { lookDirection, type Pose } from '../../../../core/camera';
import { AIR } from '../../../../engine/blocks/states';
import { LEAVES } from '../palette';
import { type Hit, RAYS_ACROSS } from './scout';

export interface Point {
  x: number;
  z: number;
}

/** The points of a square grid, in rings from the origin outward. */
export function* outward(spacing: number, maxRadius: number): Generator<Point> {
  yield { x: 0, z: 0 };
  for (let radius = spacing; radius <= maxRadius; radius += spacing) {
    for (let along = -radius; along < radius; along += spacing) {
      yield { x: along, z: -radius };
      yield { x: radius, z: along };
      yield { x: -along, z: radius };
      yield { x: -radius, z: -along };
    }
  }
}

/** The first points that pass a test, each at least `apart` blocks from the others. */
export function firstPlaces(
  points: Iterable<Point>,
  count: number,
  apart: number,
  accepts: (point: Point) => boolean,
): Point[] {
  const places: Point[] = [];
  for (const point of points) {
    if (places.some(({ x, z }) => Math.hypot(x - point.x, z - point.z) < apart) || !accepts(point)) continue;
    if (places.push(point) === count) break;
  }
  return places;
}

/** Yaws spread evenly round the compass. None runs along the block grid, which would look flat. */
export function headings(count: number): number[] {
  return Array.from({ length: count }, (_, index) => -167 + (index * 360) / count);
}

/** The block column some way along a heading. */
export function ahead({ x, z }: Point, yaw: number, distance: number): Point {
  const direction = lookDirection(yaw, 0);
  return { x: Math.round(x + direction[0] * distance), z: Math.round(z + direction[2] * distance) };
}

/** An eye over the middle of a block column. */
export function poseAt({ x, z }: Point, y: number, yaw: number, pitch: number): Pose {
  return { position: [x + 0.5, y, z + 0.5], yaw, pitch };
}

export function pointOf({ position }: Pose): Point {
  return { x: Math.floor(position[0]), z: Math.floor(position[2]) };
}

/** The highest-rated items, best first. A rating of minus infinity rules an item out. */
export function best<Item>(items: readonly Item[], count: number, rate: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, rating: rate(item) }))
    .filter(({ rating }) => rating > -Infinity)
    .sort((a, b) => b.rating - a.rating)
    .slice(0, count)
    .map(({ item }) => item);
}

export function share<Item>(items: readonly Item[], matches: (item: Item) => boolean): number {
  return items.filter(matches).length / items.length;
}

/** Rises to 1 as a value reaches `plenty`, and rewards no more than that. */
export function enough(value: number, plenty: number): number {
  return Math.min(1, value / plenty);
}

export function skyShare(frame: readonly Hit[]): number {
  return share(frame, ({ state }) => state === AIR);
}

/** How much of the picture's top edge is land: a mountain with its summit cut off. */
export function croppedSkyline(frame: readonly Hit[]): number {
  return share(frame.slice(0, RAYS_ACROSS), ({ state }) => state !== AIR && !LEAVES.has(state));
}

/** How much of the picture is filled by things closer than `blocks`, counting the closest most. */
export function crowding(frame: readonly Hit[], blocks: number): number {
  return frame.reduce((sum, { distance }) => sum + Math.max(0, 1 - distance / blocks), 0) / frame.length;
}

/** How often one thing stands out against another well behind it, which is what gives a picture depth. */
export function outlineShare(frame: readonly Hit[]): number {
  const outlines = frame.filter(
    ({ distance }, ray) => ray % RAYS_ACROSS > 0 && Math.abs(Math.log(distance / frame[ray - 1].distance)) > 0.4,
  );
  return outlines.length / frame.length;
}
