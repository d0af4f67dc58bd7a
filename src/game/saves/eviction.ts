import { Store } from '../../core/store';
import type { WorldStorage } from '../../client/shell';

/** Chromium's offer to install the page as an app. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Whether the browser may delete the worlds by itself, as Safari does after seven days without a visit. */
export class Eviction extends Store<{ isPossible: boolean }> {
  private hasAsked = false;
  private offer: InstallOffer | null = null;

  constructor(private readonly storage: WorldStorage) {
    super({ isPossible: false });
    addEventListener('beforeinstallprompt', (event) => (this.offer = event as InstallOffer));
    addEventListener('appinstalled', () => this.ask());
  }

  /** Firefox puts this to the player, and gives the game no mouse until they answer. Once a visit is enough. */
  askOnce(): void {
    if (!this.hasAsked) this.ask();
  }

  /** Call from a click. Returns false if the browser has no prompt for it, and the player must use its menus. */
  install(): boolean {
    const { offer } = this;
    // An offer can be taken up only once.
    this.offer = null;
    offer?.prompt().catch(() => {});
    return offer !== null;
  }

  private ask(): void {
    this.hasAsked = true;
    // Firefox's question may never be answered.
    this.update({ isPossible: true });
    void this.storage.askToPersist().then((isSafe) => this.update({ isPossible: !isSafe }));
  }
}
