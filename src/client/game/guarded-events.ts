import type { SunhewnError } from '../../api/errors';
import { Emitter } from '../../core/emitter';
import { CodedError, InputError, messageOf } from '../../core/input-error';

/** Public events. Their handlers are other people's code, so one that throws is reported, and stops nothing. */
export class GuardedEvents<Events extends { error: SunhewnError }> extends Emitter<Events> {
  /** Of handlers that have thrown. One that rejects later does not count. */
  throwCount = 0;

  constructor(private readonly names: readonly string[]) {
    super();
  }

  override on<Name extends keyof Events>(name: Name, handler: (event: Events[Name]) => unknown): () => void {
    const { names } = this;
    const text = String(name);
    if (!names.includes(text)) throw new InputError(`there is no event "${text}"; the events are ${names.join(', ')}`);
    return super.on(name, this.guard(text, handler));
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
        this.throwCount++;
        fail(cause);
      }
    };
  }

  report(error: CodedError): void {
    if (this.isHeard('error')) this.emit('error', error as Events['error']);
    else console.error(error);
  }
}
