import { STATES } from '../../engine/blocks/states';
import { createPose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { wrap } from '../../core/math';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { Action } from '../input/bindings';
import { HeldActions } from '../input/held-actions';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import type { WorldEvent } from '../../engine/world/activity';
import type { BlockEdit } from '../../engine/world/world';
import { Builder, type Use } from './builder';
import { Hotbar } from './hotbar';
import { Player } from './player';
import { PlayerSounds } from './player-sounds';
import type { Speaker } from '../audio/speaker';
import type { Viewer } from '../view/viewer';
import { FallingBlocks } from './visuals/falling-blocks';
import type { Lens } from './visuals/hand';
import { PlayerVisuals } from './visuals/player-visuals';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Slow frames are made up for, but time spent in a hidden tab is not. */
const MAX_CATCH_UP_MS = 3000;
const KEY_TURN_DEGREES_PER_MS = 0.12;

/** The player's side of the game: moving and building, and the fixed tick that drives them. */
export class Play {
  /** Menus stop the day. */
  dayRuns = false;
  mayBuild = true;
  /** Photo mode has a camera of its own. */
  hasCamera = true;
  readonly hotbar: Hotbar;
  readonly player: Player;
  readonly builder: Builder;
  readonly visuals: PlayerVisuals;
  private readonly actions = new HeldActions();
  private readonly falling: FallingBlocks;
  private readonly playerSounds: PlayerSounds;
  private readonly pose = createPose();
  private readonly lens: Lens = { fovDegrees: 0, aspect: 0 };
  private nowMs = performance.now();
  private sinceTickMs = 0;

  constructor(
    private readonly viewer: Viewer,
    private readonly speaker: Speaker,
    savedHotbar: WorldRecord['hotbar'],
  ) {
    this.hotbar = new Hotbar(savedHotbar);
    this.player = new Player(viewer.scene.camera);
    this.builder = new Builder(viewer.nearby, this.player, this.hotbar, (use, edits) => this.onUse(use, edits));
    this.visuals = new PlayerVisuals(viewer.nearby, this.player);
    this.falling = new FallingBlocks(viewer.nearby);
    this.playerSounds = new PlayerSounds(viewer, this.player);
    viewer.onSimulationUpdate = ({ falling, events }) => {
      this.falling.update(falling);
      for (const event of events) this.show(event);
    };
  }

  press(action: Action, atMs: number): void {
    this.advanceTo(atMs);
    const isDoubleTap = this.actions.press(action, atMs);
    if (action === 'jump' && isDoubleTap) this.player.toggleFlight();
    else if (action === 'forward' && isDoubleTap) this.player.startSprint();
    else if (action === 'break' || action === 'place') this.builder.click(action);
    else if (action === 'pick') this.builder.pick();
    else if (action === 'perspective') this.visuals.nextPerspective();
    else if (action === 'nextSlot' || action === 'previousSlot')
      this.hotbar.select(this.hotbar.value.selected + (action === 'nextSlot' ? 1 : -1));
    else if (action.startsWith('slot')) this.hotbar.select(Number(action.at(-1)) - 1);
  }

  release(action: Action, atMs: number): void {
    this.advanceTo(atMs);
    this.actions.release(action);
  }

  /** Runs the clocks, and the ticks that are due, up to a time on the page's clock. */
  advanceTo(ms: number): void {
    const { viewer, player, actions } = this;
    const elapsedMs = Math.min(Math.max(ms - this.nowMs, 0), MAX_CATCH_UP_MS);
    this.nowMs = Math.max(ms, this.nowMs);
    const { scene, settings } = viewer;
    scene.animationSeconds += elapsedMs / 1000;
    if (this.dayRuns && settings.daylightCycle)
      scene.hours = wrap(scene.hours + (elapsedMs / 1000 / settings.dayLength) * 24, 24);

    const right = Number(actions.isHeld('lookRight')) - Number(actions.isHeld('lookLeft'));
    const down = Number(actions.isHeld('lookDown')) - Number(actions.isHeld('lookUp'));
    const degrees = elapsedMs * KEY_TURN_DEGREES_PER_MS;
    if (right !== 0 || down !== 0) player.turn(right * degrees, down * degrees);

    for (this.sinceTickMs += elapsedMs; this.sinceTickMs >= TICK_MS; this.sinceTickMs -= TICK_MS) {
      player.tick(viewer.nearby, actions);
      if (this.mayBuild) this.builder.tick(actions);
      this.visuals.tick(this.hotbar.held);
      if (this.speaker.sounds) this.playerSounds.tick(this.speaker.sounds);
      actions.endTick();
    }
    if (this.hasCamera) viewer.follow(player.writePose(this.pose));
  }

  /** Sets the camera and all that moves, as they are at this moment between two ticks. */
  arrangeScene(): void {
    const { scene, settings, display } = this.viewer;
    const { lens } = this;
    lens.fovDegrees = settings.fov;
    lens.aspect = display.canvas.width / display.canvas.height;
    this.visuals.arrange(scene, this.sinceTickMs / TICK_MS, lens, this.builder);
    this.falling.addTo(scene);
  }

  private onUse(use: Use, edits: BlockEdit[]): void {
    if (use === 'break' || edits.length > 0) this.visuals.swingHand();
    if (edits.length === 0) return;
    const { nearby } = this.viewer;
    const { sounds } = this.speaker;
    const { position, state } = edits[use === 'break' ? 0 : edits.length - 1];
    if (use === 'place') sounds?.placeBlock(state);
    if (use === 'open') sounds?.door(STATES[state].properties.open === 'true');
    if (use === 'break') {
      sounds?.breakBlock(nearby.getBlock(...position));
      for (const edit of edits) this.visuals.shatter(edit.position, nearby.getBlock(...edit.position));
    }
    // A host that fails says so itself.
    this.viewer.edit(edits).catch(() => {});
  }

  private show({ kind, position, state }: WorldEvent): void {
    const { sounds } = this.speaker;
    const distance = this.distanceTo(position);
    if (kind === 'fizzed') return sounds?.fizz(distance);
    if (kind === 'landed') return sounds?.placeBlock(state, distance);
    sounds?.breakBlock(state, distance);
    this.visuals.shatter(position, state);
  }

  private distanceTo(cell: Vec3): number {
    return Math.hypot(...this.player.pose.position.map((value, axis) => cell[axis] + 0.5 - value));
  }
}
