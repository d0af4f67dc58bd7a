type Handler<Event> = (event: Event) => unknown;

/** Named events, each with any number of handlers. `Events` gives what the handlers of each are called with. */
export class Emitter<Events> {
  /** A list is replaced, never changed, so handlers may come and go while it is being called. */
  private readonly handlers: { [Name in keyof Events]?: Handler<Events[Name]>[] } = {};

  /** Returns a function that takes the handler off. */
  on<Name extends keyof Events>(name: Name, handler: Handler<Events[Name]>): () => void {
    let isOn = true;
    const entry = (event: Events[Name]): unknown => isOn && handler(event);
    this.handlers[name] = [...(this.handlers[name] ?? []), entry];
    return () => {
      isOn = false;
      this.handlers[name] = this.handlers[name]?.filter((other) => other !== entry);
    };
  }

  /** For an event that is costly to make. */
  isHeard(name: keyof Events): boolean {
    return Boolean(this.handlers[name]?.length);
  }

  emit<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    const handlers = this.handlers[name];
    for (let index = 0; handlers && index < handlers.length; index++) handlers[index](event);
  }
}
