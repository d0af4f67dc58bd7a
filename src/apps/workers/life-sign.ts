// A worker that is killed or closes itself fires no event, and one that is only busy answers no ping. So each holds
// something that the browser takes away when it dies: a Web Lock or, on a page that has none, the address of a blob.

const POLL_MS = 2000;

const newAddress = (): string => URL.createObjectURL(new Blob());

const answers = (address: string): Promise<boolean> =>
  fetch(address).then(
    () => true,
    () => false,
  );

/** Call first thing in a watched worker. Its owner gives the sign to `watchLifeSign`. */
export async function showLifeSign(send: (sign: string) => void): Promise<void> {
  try {
    const name = `sunhewn-worker-${crypto.randomUUID()}`;
    await navigator.locks.request(name, () => new Promise(() => send(name)));
  } catch {
    // Plain http has no locks, and a page whose storage is blocked is refused them.
    send(newAddress());
  }
}

export async function watchLifeSign(sign: string, onDeath: () => void, signal: AbortSignal): Promise<void> {
  // WebKit rejects the request when the page is left.
  if (!sign.startsWith('blob:')) return navigator.locks?.request(sign, onDeath).catch(() => {});
  do {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (signal.aborted) return;
  } while (await answers(sign));
  // A page's Content Security Policy may forbid it to fetch any blob, and then that says nothing of the worker.
  const own = newAddress();
  if (await answers(own)) onDeath();
  URL.revokeObjectURL(own);
}
