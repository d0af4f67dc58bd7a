// The part of a `ServerGame` that finds places.
import type { ColumnFloors } from '../../../api/floors';
import type { ServerGame } from '../../../api/server-game';
import type { Landmark } from '../../../api/world';
import { toCell } from '../../../client/game/read-arguments';
import { findLandmarks } from '../../../compat/maps/maps';
import { LANDMARK_KINDS } from '../../../content/terrain/common/landmarks';
import { type ColumnPosition, distanceAcross } from '../../../core/coordinates';
import { findFloors, readFloors } from '../../../engine/world/floors';
import type { LandmarkQuery } from '../../../engine/world/generator';
import type { Room } from '../../../net/server/room';
import type { Task } from '../../../sim/task';
import { ScriptLane } from './script-lane';
import { Turns } from './turns';

const MAX_WAITING_COLUMNS = 256;
/** A wider search is made in squares, each of which lies within this of its middle. One takes a few milliseconds. */
const SEARCH_REACH = 320;
const SQUARE_BLOCKS = 448;

type Places = Pick<ServerGame, 'getFloors' | 'findSpawn' | 'findLandmarks'>;

export function serverPlaces(room: Room, signal: AbortSignal): Places {
  const { source, store } = room.authority.simulation;
  // Of its own, so that it waits for none of the script's edits.
  const lane = new ScriptLane(room.authority);
  const turns = new Turns(room, signal);

  function floorsOf(column: ColumnPosition): ColumnFloors | null {
    const packed = findFloors(store.blocks, column);
    return packed && readFloors(packed);
  }

  /** A draft needs no neighbours, and takes the place of no column that somebody builds in. */
  function* draftFloors({ x, z }: ColumnPosition): Task<ColumnFloors | null> {
    const { range } = store.blocks;
    while (!store.loadDraft(x, z, range)) yield 'waiting';
    // A large change's draft may have only some sections, and is completed when another is read.
    for (let index = 0; index < range.sectionCount; index++) store.blocks.section(x, range.minSection + index, z);
    return floorsOf({ x, z });
  }

  async function search({ x, z, radius, kinds = LANDMARK_KINDS }: LandmarkQuery): Promise<Landmark[]> {
    const found = new Map<string, Landmark>();
    const distance = ({ position }: Landmark): number => distanceAcross(position, [x, 0, z]);
    const steps = radius <= SEARCH_REACH ? 0 : Math.round(radius / SQUARE_BLOCKS);
    for (let south = -steps; source.findLandmarks && south <= steps; south++) {
      for (let east = -steps; east <= steps; east++) {
        const square = {
          x: x + east * SQUARE_BLOCKS,
          z: z + south * SQUARE_BLOCKS,
          radius: Math.min(radius, SEARCH_REACH),
        };
        for (const kind of kinds)
          for (const landmark of await turns.take(() => source.findLandmarks?.({ ...square, kinds: [kind] }) ?? []))
            if (distance(landmark) <= radius) found.set(`${kind} ${landmark.position}`, landmark);
      }
    }
    return structuredClone([...found.values()].sort((a, b) => distance(a) - distance(b)));
  }

  return {
    async getFloors(...place) {
      const [x, , z] = toCell(place[0], 0, place[1]).map((at) => at >> 4);
      if (room.authority.simulation.world.has(x, z)) return floorsOf({ x, z });
      if (turns.waitingCount >= MAX_WAITING_COLUMNS) return null;
      return turns.take(() => lane.run(() => draftFloors({ x, z }), { isRead: true }));
    },
    findSpawn: async () => structuredClone(source.findView('spawn')),
    findLandmarks: async (...given) => findLandmarks((_, query) => search(query as LandmarkQuery) as never, ...given),
  };
}
