/** Hands over messages in order. While one is being handled asynchronously, those behind it wait. */
export function createInbox<Message>(
  handle: (message: Message) => Promise<unknown> | undefined,
  onError: (error: unknown) => void,
): (message: Message) => void {
  const waiting: Message[] = [];
  let isBusy = false;
  const drain = (): void => {
    isBusy = false;
    while (!isBusy && waiting.length > 0) {
      const work = handle(waiting.shift() as Message);
      isBusy = work !== undefined;
      work?.then(drain).catch(onError);
    }
  };
  return (message) => {
    waiting.push(message);
    if (!isBusy) drain();
  };
}
