import type { DetachedCamera } from '../../api/camera';
import type { Film } from '../../api/film';
import type { Game } from '../../api/game';
import { Store } from '../../core/store';

/** Plays a film, or scrubs through it, by moving photo mode's camera. */
export class FilmPreview extends Store<{ seconds: number; isPlaying: boolean }> {
  private planned: Promise<Film> | null = null;
  /** The film that the camera was last put into, and how that left the camera. */
  private shown: { film: Film; setUp: string } | null = null;
  private stopTicking: (() => void) | null = null;

  constructor(
    private readonly game: Game,
    private readonly camera: DetachedCamera,
    private readonly plan: () => Promise<Film>,
  ) {
    super({ seconds: 0, isPlaying: false });
  }

  async seek(seconds: number): Promise<void> {
    this.pause();
    this.update({ seconds });
    const film = await this.film();
    if (film) this.show(film, this.value.seconds);
  }

  async play(): Promise<void> {
    this.update({ isPlaying: true });
    const film = await this.film();
    if (!film || !this.value.isPlaying || this.stopTicking) return;
    this.show(film, this.value.seconds % film.duration);
    this.stopTicking = this.game.on('frame', ({ deltaSeconds }) => {
      const seconds = this.value.seconds + deltaSeconds;
      this.show(film, film.path ? seconds : seconds % film.duration);
      if (film.path && seconds >= film.duration) this.pause();
    });
  }

  pause(): void {
    this.stopTicking?.();
    this.stopTicking = null;
    this.update({ isPlaying: false });
  }

  /** Call when the film has changed. A turntable starts from the camera, so that goes back to where it was. */
  reset(): void {
    const { shown } = this;
    if (shown && !shown.film.path && shown.setUp === this.setUp) shown.film.seek(0);
    this.pause();
    this.planned = this.shown = null;
    this.update({ seconds: 0 });
  }

  private get setUp(): string {
    const { pose, state } = this.camera;
    return JSON.stringify([pose, state.kind, state.lens, state.roll, state.hours]);
  }

  /** It is planned afresh once the player has moved the camera. Null if the film changed meanwhile. */
  private async film(): Promise<Film | null> {
    if (this.shown && this.shown.setUp !== this.setUp) this.planned = this.shown = null;
    const planned = (this.planned ??= this.plan());
    const film = await planned.catch((error: unknown) => {
      this.reset();
      throw error;
    });
    return planned === this.planned ? film : null;
  }

  private show(film: Film, wanted: number): void {
    const seconds = Math.min(wanted, film.duration);
    film.seek(seconds);
    this.shown = { film, setUp: this.setUp };
    this.update({ seconds });
  }
}
