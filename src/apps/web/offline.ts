// The service worker holds one whole release. A new one installs beside it, and takes over only when a page is
// starting and no other is open, so no page ever loads files of two releases.

const PAGE_LOCK = 'sunhewn-page';

/** Resolves when this page may start. If a new release is waiting, it reloads into that in place of resolving. */
export async function switchToWaitingRelease(): Promise<void> {
  // A browser has none on an insecure page, and refuses them where it blocks storage.
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const waiting = navigator.serviceWorker?.controller && registration?.waiting;
  if (waiting) {
    const takeOver = (lock: Lock | null): Promise<void> | undefined => {
      if (!lock) return undefined;
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      waiting.postMessage({ type: 'SKIP_WAITING' });
      return new Promise(() => {});
    };
    // The page before this one may be slow to let go. On a busy machine, the wait can also run out with nobody there.
    await navigator.locks
      .request(PAGE_LOCK, { signal: AbortSignal.timeout(500) }, takeOver)
      .catch(() => navigator.locks.request(PAGE_LOCK, { ifAvailable: true }, takeOver))
      .catch(() => {});
  }
  navigator.locks?.request(PAGE_LOCK, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
}

export async function keepForOffline(onNewRelease: () => void): Promise<void> {
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  const watch = (): void => {
    const incoming = registration?.installing;
    incoming?.addEventListener(
      'statechange',
      () => incoming.state === 'installed' && registration?.active && onNewRelease(),
    );
  };
  registration?.addEventListener('updatefound', watch);
  watch();
}
