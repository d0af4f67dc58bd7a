import type { Landmark, LandmarkKind } from '../../api/world';
import { BIOME_NAMES } from '../../content/terrain/common/biome-names';
import { LANDMARK_KINDS } from '../../content/terrain/common/landmarks';
import { oneOf } from '../../core/parse';
import { poseBefore } from '../exploring/pose-before';
import type { Session } from '../session';

export const PLACE_NAMES = [...BIOME_NAMES, ...LANDMARK_KINDS];
/** Minecraft's names for the same things. */
const ALIASES = new Map([
  ['mineshaft', 'mine'],
  ['lush_caves', 'lush_cave'],
  ['dripstone_caves', 'dripstone_cave'],
]);
/** Most things are near, and a search costs the square of its radius. */
const SEARCH_RADII = [512, 1536, 4096];

interface Found {
  x: number;
  z: number;
  /** What `/tp` takes to go there: a position, and perhaps a yaw and a pitch. */
  destination: number[];
}

async function findLandmark({ game }: Session, kind: LandmarkKind, x: number, z: number): Promise<Found | null> {
  for (const radius of SEARCH_RADII) {
    const nearest: Landmark | undefined = (await game.findLandmarks(x, z, radius, [kind]))[0];
    if (!nearest) continue;
    const { position, yaw, pitch } = poseBefore(nearest);
    return { x: position[0], z: position[2], destination: [...position, Math.round(yaw), Math.round(pitch)] };
  }
  return null;
}

async function findBiome(session: Session, biome: string, x: number, z: number): Promise<Found | null> {
  const found = await session.game.findBiome(biome, x, z);
  return found && { ...found, destination: await session.standingAt(found.x, found.z) };
}

/** Throws at once if nothing has that name. */
export function locate(session: Session, word: string): Promise<{ message: string; suggestion?: string }> {
  const typed = word.toLowerCase().replace(/^minecraft:/, '');
  const name = oneOf(PLACE_NAMES)('the place', ALIASES.get(typed) ?? typed);
  const kind = LANDMARK_KINDS.find((other) => other === name);
  const words = name.replaceAll('_', ' ');
  const [x, , z] = session.game.player().position.map(Math.floor);
  return (kind ? findLandmark(session, kind, x, z) : findBiome(session, name, x, z)).then((found) => {
    if (!found) return { message: `This world has no ${words} near here` };
    const numbers = found.destination.map((value) => Number(value.toFixed(2)));
    const distance = Math.round(Math.hypot(found.x - x, found.z - z)).toLocaleString('en');
    const article = kind ? (/^[aeiou]/.test(kind) ? 'an ' : 'a ') : '';
    return {
      message: `There is ${article}${words} at ${numbers.slice(0, 3).join(' ')}, ${distance} blocks away. Press Enter to go.`,
      suggestion: `/tp ${numbers.join(' ')}`,
    };
  });
}
