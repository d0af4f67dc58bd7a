import type { Sounds } from './sounds';
import type { Store } from '../../core/store';
import type { Preferences } from '../../game/preferences/preferences';

/** The game's sounds, once the browser allows any. */
export class Speaker {
  sounds: Sounds | null = null;
  private context: AudioContext | null = null;
  private isWanted = false;

  constructor(private readonly preferences: Store<Preferences>) {
    preferences.subscribe(() => this.sounds?.setVolume(preferences.value.volume));
    document.addEventListener('visibilitychange', () => this.sync());
  }

  /** Call from a click or a key press: a browser makes no sound before one. */
  turnOn(): void {
    this.context ??= new AudioContext();
    // If the code cannot be fetched, the game is merely silent.
    this.loadSounds(this.context).catch(() => {});
    this.isWanted = true;
    this.sync();
  }

  turnOff(): void {
    this.isWanted = false;
    this.sync();
  }

  private async loadSounds(context: AudioContext): Promise<void> {
    const { Sounds } = await import('./sounds');
    this.sounds ??= new Sounds(context);
    this.sounds.setVolume(this.preferences.value.volume);
  }

  private sync(): void {
    // With no output device these reject, and the game is merely silent.
    (this.isWanted && !document.hidden ? this.context?.resume() : this.context?.suspend())?.catch(() => {});
  }
}
