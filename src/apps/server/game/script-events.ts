import type { ServerEvents } from '../../../api/server-game';
import { GuardedEvents } from '../../../client/game/guarded-events';

const NAMES = Object.keys({
  tick: true,
  playerJoin: true,
  playerLeave: true,
  edit: true,
  blockChange: true,
  columnChange: true,
  chat: true,
  message: true,
  error: true,
} satisfies Record<keyof ServerEvents, true>);

export class ServerScriptEvents extends GuardedEvents<ServerEvents> {
  constructor() {
    super(NAMES);
  }
}
