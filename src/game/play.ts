import { wrap } from '../core/math';
import { Store } from '../core/store';
import type { Action, Controlled } from '../input/bindings';
import { HeldActions } from '../input/held-actions';
import { TICKS_PER_SECOND } from '../physics/player-motion';
import type { BlockEdit } from '../world/world';
import { Builder, type Use } from './builder';
import { Hotbar } from './hotbar';
import { Player } from './player';
import type { Viewer } from './viewer';
import { PlayerVisuals } from './visuals/player-visuals';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Slow frames are made up for, but time spent in a hidden tab is not. */
const MAX_CATCH_UP_MS = 3000;

export interface PlayState {
  /** "ready" is before the first click. Anything but "playing" stops the day. */
  mode: 'ready' | 'playing' | 'paused' | 'inventory';
  showsDebug: boolean;
}

/** The player's side of the game: what each action does, and the fixed tick that moves it all. */
export class Play implements Controlled {
  readonly state = new Store<PlayState>({ mode: 'ready', showsDebug: false });
  readonly hotbar = new Hotbar();
  readonly player: Player;
  readonly builder: Builder;
  private readonly actions = new HeldActions();
  private readonly visuals: PlayerVisuals;
  private nowMs = performance.now();
  private sinceTickMs = 0;

  constructor(private readonly viewer: Viewer) {
    this.player = new Player(viewer.scene.camera);
    this.builder = new Builder(viewer.nearby, this.player, this.hotbar, (tool, edits) => this.onUse(tool, edits));
    this.visuals = new PlayerVisuals(viewer.nearby, this.player);
  }

  press(action: Action, atMs: number): void {
    this.advanceTo(atMs);
    const isDoubleTap = this.actions.press(action, atMs);
    if (action === 'jump' && isDoubleTap) this.player.toggleFlight();
    else if (action === 'forward' && isDoubleTap) this.player.startSprint();
    else if (action === 'break' || action === 'place') this.builder.click(action);
    else if (action === 'pick') this.builder.pick();
    else if (action === 'inventory') this.state.update({ mode: 'inventory' });
    else if (action === 'debug') this.state.update({ showsDebug: !this.state.value.showsDebug });
    else if (action === 'perspective') this.visuals.nextPerspective();
    else if (action.startsWith('slot')) this.hotbar.select(Number(action.at(-1)) - 1);
  }

  release(action: Action, atMs: number): void {
    this.advanceTo(atMs);
    this.actions.release(action);
  }

  turn(right: number, down: number): void {
    this.player.turn(right, down);
  }

  scroll(slots: number): void {
    this.hotbar.select(this.hotbar.value.selected + slots);
  }

  /** Runs the clocks, and the ticks that are due, up to a time on the page's clock. */
  advanceTo(ms: number): void {
    if (ms <= this.nowMs) return;
    const elapsedMs = Math.min(ms - this.nowMs, MAX_CATCH_UP_MS);
    this.nowMs = ms;
    const { scene, settings, nearby } = this.viewer;
    scene.animationSeconds += elapsedMs / 1000;
    if (this.state.value.mode === 'playing' && settings.daylightCycle) {
      scene.hours = wrap(scene.hours + (elapsedMs / 1000 / settings.dayLength) * 24, 24);
    }
    for (this.sinceTickMs += elapsedMs; this.sinceTickMs >= TICK_MS; this.sinceTickMs -= TICK_MS) {
      this.player.tick(nearby, this.actions);
      this.builder.tick(this.actions);
      this.visuals.tick(this.hotbar.held);
      this.actions.endTick();
    }
    this.viewer.follow(this.player.pose);
  }

  /** Sets the camera and all that moves, as they are at this moment between two ticks. */
  arrangeScene(): void {
    const { scene, settings } = this.viewer;
    this.visuals.arrange(scene, this.sinceTickMs / TICK_MS, settings.fov, (eye) => this.builder.target(eye));
  }

  private onUse(tool: Use, edits: BlockEdit[]): void {
    if (tool === 'break' || edits.length > 0) this.visuals.swingHand();
    if (edits.length === 0) return;
    if (tool === 'break') for (const { position } of edits) this.visuals.shatter(position);
    // A host that fails says so itself.
    this.viewer.edit(edits).catch(() => {});
  }
}
