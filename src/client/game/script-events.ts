import type { GameEvents, Preventable } from '../../api/events';
import { GuardedEvents } from './guarded-events';

const NAMES = Object.keys({
  tick: true,
  frame: true,
  click: true,
  edit: true,
  blockChange: true,
  columnChange: true,
  button: true,
  controls: true,
  hotbar: true,
  camera: true,
  findings: true,
  playerJoin: true,
  playerLeave: true,
  chat: true,
  message: true,
  server: true,
  error: true,
} satisfies Record<keyof GameEvents, true>);

/** A game's public events. */
export class ScriptEvents extends GuardedEvents<GameEvents> {
  /** The number of the tick whose handlers are running, if any are. */
  tickUnderWay: number | null = null;
  /** Whether a frame's handlers are running. */
  isInFrame = false;

  constructor() {
    super(NAMES);
  }

  override emit<Name extends keyof GameEvents>(name: Name, event: GameEvents[Name]): void {
    const { tickUnderWay, isInFrame } = this;
    if (name === 'tick') this.tickUnderWay = (event as GameEvents['tick']).tick;
    this.isInFrame ||= name === 'frame';
    super.emit(name, event);
    this.tickUnderWay = tickUnderWay;
    this.isInFrame = isInFrame;
  }

  /** Emits an event, and returns whether no handler prevented what it announces. */
  allows<Name extends 'click' | 'edit'>(name: Name, event: Omit<GameEvents[Name], keyof Preventable>): boolean {
    let isAllowed = true;
    this.emit(name, { ...event, preventDefault: () => void (isAllowed = false) } as GameEvents[Name]);
    return isAllowed;
  }
}
