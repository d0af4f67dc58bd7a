import type { Landmark, LandmarkKind } from '../../api/world';
import { BIOME_NAMES, LAND_BIOMES } from '../../content/terrain/common/biome-names';
import { LANDMARK_KINDS } from '../../content/terrain/common/landmarks';
import { lookAt, type Pose } from '../../core/camera';
import { oneOf } from '../../core/parse';
import { arrivalAt } from '../exploring/arrival';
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

async function findLandmark({ game }: Session, kind: LandmarkKind, x: number, z: number): Promise<Pose | null> {
  for (const radius of SEARCH_RADII) {
    const nearest: Landmark | undefined = (await game.findLandmarks(x, z, radius, [kind]))[0];
    if (nearest) return arrivalAt(game, nearest);
  }
  return null;
}

/** What is found is the near edge, so the rest lies straight on. */
async function findBiome(session: Session, biome: string, x: number, z: number): Promise<Pose | null> {
  const found = await session.game.findBiome(biome, x, z);
  if (!found) return null;
  const { yaw } = lookAt([x, 0, z], [found.x, 0, found.z]);
  return { position: await session.standingAt(found.x, found.z), yaw, pitch: 0 };
}

/** Throws at once if nothing has that name. */
export function locate(session: Session, word: string): Promise<{ message: string; suggestion?: string }> {
  const typed = word.toLowerCase().replace(/^minecraft:/, '');
  const name = oneOf(PLACE_NAMES)('the place', ALIASES.get(typed) ?? typed);
  const kind = LANDMARK_KINDS.find((other) => other === name);
  const words = name.replaceAll('_', ' ');
  const isInEveryGenerator = LAND_BIOMES.some((other) => other === name);
  const { options, source } = session.record;
  if (!isInEveryGenerator && !source && options.terrain === 'natural' && options.generator === 1)
    return Promise.resolve({ message: `This world was made by generator 1, which has no ${words}. Try a new world.` });
  const [x, , z] = session.game.player().position.map(Math.floor);
  return (kind ? findLandmark(session, kind, x, z) : findBiome(session, name, x, z)).then((found) => {
    if (!found) return { message: `This world has no ${words} near here` };
    const { position, yaw, pitch } = found;
    const place = position.map((value) => Number(value.toFixed(2))).join(' ');
    const distance = Math.round(Math.hypot(position[0] - x, position[2] - z)).toLocaleString('en');
    const article = isInEveryGenerator ? '' : /^[aeiou]/.test(name) ? 'an ' : 'a ';
    return {
      message: `There is ${article}${words} at ${place}, ${distance} blocks away. Press Enter to go.`,
      suggestion: `/tp ${place} ${Math.round(yaw)} ${Math.round(pitch)}`,
    };
  });
}
