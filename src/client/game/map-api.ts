import type { Game } from '../../api/game';
import type { MapOptions, MapPicture, WorldInfo } from '../../api/world';
import type { Vec3 } from '../../core/coordinates';
import type { Requests } from '../../protocol/host-messages';
import { fetched } from '../../core/fetched';
import type { Viewer } from '../view/viewer';
import type { GameBackend } from './backend';
import type { CallQueue } from './call-queue';
import { toCell } from './read-arguments';

export type Ask = <Type extends 'map' | 'locate' | 'landmarks'>(
  type: Type,
  ask: Requests[Type]['ask'],
) => Promise<Requests[Type]['answer']>;

/** Biomes and their colours are content, so the code that knows them registers with the client. */
interface Maps {
  drawMap(ask: Ask, area: MapOptions, isImported: boolean): AsyncIterable<MapPicture>;
  findBiome(ask: Ask, biome: string, x: number, z: number): ReturnType<Game['findBiome']>;
  findLandmarks(ask: Ask, ...given: Parameters<Game['findLandmarks']>): ReturnType<Game['findLandmarks']>;
  landmarksInSight(ask: Ask, eye: Vec3, radius: number): ReturnType<Game['landmarksInSight']>;
}

let loadMaps: () => Promise<Maps>;

export function registerMaps(load: () => Promise<Maps>): void {
  loadMaps = load;
}

export function describeWorld({
  shape: { sky, subject, dimensions },
  nearby: { minY, maxY },
  host,
}: Viewer): WorldInfo {
  const build = subject && { low: subject.low, high: subject.high };
  // From above, the Nether is all roof.
  const hasMap = !subject && sky !== 'nether' && host.origin !== 'custom';
  return structuredClone({
    minY,
    maxY,
    sky,
    seed: host.naturalSeed,
    build,
    ground: subject?.ground ?? null,
    dimensions,
    hasMap,
  });
}

export type MapApi = Pick<
  Game,
  'findGround' | 'getFloors' | 'findSpawn' | 'findBiome' | 'findLandmarks' | 'landmarksInSight' | 'drawMap'
>;

/** The part of a `Game` that finds places. */
export function mapApi({ withViewer }: GameBackend, { inTurn }: CallQueue): MapApi {
  const ask: Ask = (type, given) => withViewer(({ host }) => host.ask(type, given));
  return {
    async findGround(...place) {
      const [x, , z] = toCell(place[0], 0, place[1]);
      const feet = await inTurn([], ({ host }) => host.ask('findGround', { x, z }));
      return [feet[0] + 0.5, feet[1], feet[2] + 0.5];
    },
    async getFloors(...place) {
      const [x, , z] = toCell(place[0], 0, place[1]);
      const { readFloors } = await fetched(import('../../engine/world/floors'));
      const packed = await withViewer(({ host }) => host.ask('floors', { x: x >> 4, z: z >> 4 }));
      return packed && readFloors(packed);
    },
    findSpawn: () => withViewer(({ host }) => host.ask('findSpawn', null)),
    findBiome: async (...given) => (await fetched(loadMaps())).findBiome(ask, ...given),
    findLandmarks: async (...given) => (await fetched(loadMaps())).findLandmarks(ask, ...given),
    landmarksInSight: async (...given) => (await fetched(loadMaps())).landmarksInSight(ask, ...given),
    async *drawMap(area) {
      const isImported = await withViewer(async ({ host }) => host.origin === 'file');
      yield* (await fetched(loadMaps())).drawMap(ask, area, isImported);
    },
  };
}
