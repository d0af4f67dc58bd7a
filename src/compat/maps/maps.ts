// Loaded only when a map is drawn, or a place is looked for.
import type { Game } from '../../api/game';
import type { Landmark, LandmarkKind, MapOptions, MapPicture } from '../../api/world';
import type { Ask } from '../../client/game/map-api';
import { checkKeys, readCell, toCell } from '../../client/game/read-arguments';
import { ALL_BIOMES } from '../../content/biome-table';
import { BIOME_NAMES } from '../../content/terrain/common/biome-names';
import { LANDMARK_KINDS } from '../../content/terrain/common/landmarks';
import type { Vec3 } from '../../core/coordinates';
import { integerBetween, numberBetween, oneOf, refuse } from '../../core/parse';
import type { MapArea, MapTile } from '../../engine/world/generator';
import { readMap, SQUARE_PIXELS } from './read-map';

const MAX_PIXELS = 1024;
/** A square of a Minecraft world then has 4,096 chunks, which take seconds to read. Generated land is only sampled. */
const MAX_BLOCKS_PER_PIXEL = { imported: 16, generated: 128 };
const parseRadius = numberBetween(0, 4096);

function readArea(area: MapOptions, isImported: boolean): MapArea {
  checkKeys('area', area, ['x', 'z', 'pixels', 'blocksPerPixel']);
  const [x, , z] = toCell(area.x, 0, area.z);
  const sidePixels = integerBetween(SQUARE_PIXELS, MAX_PIXELS)('area.pixels', area.pixels);
  if (sidePixels % SQUARE_PIXELS !== 0) refuse('area.pixels', `a multiple of ${SQUARE_PIXELS}`, sidePixels);
  const maxScale = MAX_BLOCKS_PER_PIXEL[isImported ? 'imported' : 'generated'];
  const scale = integerBetween(1, maxScale)('area.blocksPerPixel', area.blocksPerPixel ?? 1);
  return { x, z, sidePixels, sizeBlocks: sidePixels * scale };
}

export async function* drawMap(ask: Ask, given: MapOptions, isImported: boolean): AsyncGenerator<MapPicture> {
  const area = readArea(given, isImported);
  const side = area.sidePixels;
  for await (const { rgba, biomes } of isImported ? readMap(ask, area) : [(await ask('map', area)) as MapTile]) {
    yield {
      rgba: new Uint8ClampedArray(rgba),
      biomeAt(across, down) {
        const pixel = Math.floor(down) * side + Math.floor(across);
        return across >= 0 && across < side && rgba[pixel * 4 + 3] ? ALL_BIOMES[biomes[pixel]].name : null;
      },
    };
  }
}

export function findBiome(ask: Ask, biome: string, ...place: [number, number]): ReturnType<Game['findBiome']> {
  const [x, , z] = toCell(place[0], 0, place[1]);
  return ask('locate', { biome: oneOf(BIOME_NAMES)('biome', biome), x, z });
}

export function findLandmarks(
  ask: Ask,
  x: number,
  z: number,
  radius: number,
  kinds?: LandmarkKind[],
): Promise<Landmark[]> {
  const cell = toCell(x, 0, z);
  if (kinds !== undefined && !Array.isArray(kinds)) refuse('kinds', 'a list', kinds);
  const wanted = kinds && [...new Set(kinds.map((kind) => oneOf(LANDMARK_KINDS)('kinds', kind)))];
  return ask('landmarks', { x: cell[0], z: cell[2], radius: parseRadius('radius', radius), kinds: wanted });
}

export function landmarksInSight(ask: Ask, eye: Vec3, radius: number): Promise<Landmark[]> {
  const [x, eyeY, z] = readCell('eye', eye);
  return ask('landmarks', { x, z, eyeY, radius: parseRadius('radius', radius) });
}
