import type { GameEvents, Preventable } from '../../api/events';
import { Emitter } from '../../core/emitter';
import { CodedError, InputError, messageOf } from '../../core/input-error';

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
  server: true,
  error: true,
} satisfies Record<keyof GameEvents, true>);

/** A game's public events. Their handlers are other people's code, so one that throws is reported, and stops nothing. */
export class ScriptEvents extends Emitter<GameEvents> {
  /** The number of the tick whose handlers are running, if any are. */
  tickUnderWay: number | null = null;
  /** Whether a frame's handlers are running. */
  isInFrame = false;

  override emit<Name extends keyof GameEvents>(name: Name, event: GameEvents[Name]): void {
    const { tickUnderWay, isInFrame } = this;
    if (name === 'tick') this.tickUnderWay = (event as GameEvents['tick']).tick;
    this.isInFrame ||= name === 'frame';
    super.emit(name, event);
    this.tickUnderWay = tickUnderWay;
    this.isInFrame = isInFrame;
  }

  override on<Name extends keyof GameEvents>(name: Name, handler: (event: GameEvents[Name]) => unknown): () => void {
    if (!NAMES.includes(name)) throw new InputError(`there is no event "${name}"; the events are ${NAMES.join(', ')}`);
    return super.on(name, this.guard(name, handler));
  }

  /** Gives a function that calls a script's own, and reports its failure. */
  guard<Event>(name: string, handler: (event: Event) => unknown): (event: Event) => void {
    if (typeof handler !== 'function') throw new InputError(`the handler for "${name}" must be a function`);
    const fail = (cause: unknown): void => {
      const error = new CodedError(`A handler for "${name}" failed: ${messageOf(cause)}`, 'handler-failed', { cause });
      if (name === 'error') console.error(error);
      else this.report(error);
    };
    return (event) => {
      try {
        const result = handler(event);
        if (result instanceof Promise) result.catch(fail);
      } catch (cause) {
        fail(cause);
      }
    };
  }

  report(error: CodedError): void {
    if (this.isHeard('error')) this.emit('error', error);
    else console.error(error);
  }

  /** Emits an event, and returns whether no handler prevented what it announces. */
  allows<Name extends 'click' | 'edit'>(name: Name, event: Omit<GameEvents[Name], keyof Preventable>): boolean {
    let isAllowed = true;
    this.emit(name, { ...event, preventDefault: () => void (isAllowed = false) } as GameEvents[Name]);
    return isAllowed;
  }
}
