// The part of a `ServerGame` that reads, writes and guards blocks. Its arguments are read by the page's own code.
import type { ServerEvents, ServerGame } from '../../../api/server-game';
import { blockApi, type BlockCall, type BlockTarget } from '../../../client/game/block-api';
import { BlockChangeFeed } from '../../../client/game/block-change-feed';
import { toCell } from '../../../client/game/read-arguments';
import { columnKey, inColumn } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import { stateToText } from '../../../engine/blocks/foreign-states';
import { plainText } from '../../../net/plain-text';
import { type JournalEntry, RUN_NUMBERS } from '../../../net/server/journal';
import type { Room } from '../../../net/server/room';
import { MAX_CHAT_CHARACTERS } from '../../../protocol/network/limits';
import { type BlockRequest, CHANGES } from '../../../sim/request-queue';
import type { Players } from './players';
import type { ServerScriptEvents } from './script-events';
import type { ScriptLane } from './script-lane';

const PROTECTED = 'That cannot be changed here.';

type Blocks = Pick<ServerGame, 'getBlock' | 'setBlock' | 'fill' | 'getBlocks' | 'setBlocks' | 'raycast' | 'findGround'>;

export function serverBlocks({ authority }: Room, lane: ScriptLane, events: ServerScriptEvents): Blocks {
  const { requests, world } = authority.simulation;
  const ask: BlockTarget['host']['ask'] = (type, given, onProgress, signal) => {
    const isRead = !CHANGES.some((change) => change === type);
    const request = { type, id: 0, ask: given } as BlockRequest;
    return lane.run((watcher) => requests.answerTo(request, watcher), { isRead, onProgress, signal }) as never;
  };
  const target: BlockTarget = {
    host: { ask, blockScope: undefined },
    nearby: world,
    edit: async (edits, exact = false) => void (await ask('edit', { edits, exact })),
  };
  const inTurn: BlockCall = async (_, send) => send(target);
  const { getBlock, setBlock, fill, getBlocks, setBlocks, raycast } = blockApi({ events }, { inTurn, write: inTurn });
  return {
    ...{ getBlock, setBlock, fill, getBlocks, setBlocks, raycast },
    async findGround(...place) {
      const [x, , z] = toCell(place[0], 0, place[1]);
      const feet = await ask('findGround', { x, z });
      return [feet[0] + 0.5, feet[1], feet[2] + 0.5];
    },
  };
}

function* eachChange(entries: JournalEntry[]): Generator<ServerEvents['blockChange']> {
  for (const entry of entries) {
    const { runs } = entry;
    const author = entry.author?.player ?? 0;
    for (let run = 0; run < runs.length; run += RUN_NUMBERS) {
      const [from, to] = [stateToText(runs[run + 2]), stateToText(runs[run + 3])];
      for (let place = runs[run]; from !== to && place < runs[run] + runs[run + 1]; place++)
        yield { position: inColumn(entry, place), from, to, author };
    }
  }
}

export function tellOfChanges({ authority }: Room, events: ServerScriptEvents, isClosed: () => boolean): void {
  const feed = new BlockChangeFeed<ServerEvents['blockChange']>(events, isClosed);
  authority.events.on('committed', (entries) => {
    if (events.isHeard('blockChange')) feed.add(eachChange(entries));
    for (const { x, z } of new Map(entries.map((entry) => [columnKey(entry.x, entry.z), entry])).values())
      events.emit('columnChange', { x: x * 16, z: z * 16 });
  });
}

/** While nobody listens for `edit`, no request is described. */
export function guardEdits({ authority }: Room, events: ServerScriptEvents, players: Players): void {
  authority.guardOf = (lane) =>
    events.isHeard('edit')
      ? (edit) => {
          let refusal: string | undefined;
          const preventDefault = (reason?: string): void =>
            void (refusal = plainText(String(reason ?? ''), MAX_CHAT_CHARACTERS) || PROTECTED);
          const { throwCount } = events;
          events.emit('edit', { ...edit, player: players.ofLane(lane), preventDefault });
          // Or a fault in a game's rules would leave its land open.
          if (events.throwCount > throwCount) refusal ??= PROTECTED;
          if (refusal) throw new InputError(refusal, 'forbidden');
        }
      : undefined;
}
