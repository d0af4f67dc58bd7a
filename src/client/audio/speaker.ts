import type { Sounds } from './sounds';
import type { SoundSet } from '../../engine/sound/sound-set';

let loadRecipes: (() => Promise<SoundSet>) | undefined;

/** They are fetched when a speaker is first turned on. Without any, games are silent. */
export function registerSounds(load: () => Promise<SoundSet>): void {
  loadRecipes = load;
}

/** The game's sounds, once the browser allows any. */
export class Speaker {
  sounds: Sounds | null = null;
  private context: AudioContext | null = null;
  private isWanted = false;

  constructor(
    private volume: number,
    signal?: AbortSignal,
  ) {
    document.addEventListener('visibilitychange', () => this.sync(), { signal });
    signal?.addEventListener('abort', () => void this.context?.close().catch(() => {}));
  }

  setVolume(volume: number): void {
    this.volume = volume;
    this.sounds?.setVolume(volume);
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
    if (!loadRecipes) return;
    const [{ Sounds }, recipes] = await Promise.all([import('./sounds'), loadRecipes()]);
    this.sounds ??= new Sounds(context, recipes);
    this.sounds.setVolume(this.volume);
  }

  private sync(): void {
    // With no output device these reject, and the game is merely silent.
    (this.isWanted && !document.hidden ? this.context?.resume() : this.context?.suspend())?.catch(() => {});
  }
}
