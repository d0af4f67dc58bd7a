import type { BlockChange } from '../../api/blocks';
import { formatState, STATES } from '../../engine/blocks/states';
import { createPose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { handleOf } from '../entities/entity-handle';
import type { ScriptEvents } from '../game/script-events';
import type { Action, Controlled } from '../input/bindings';
import { HeldActions } from '../input/held-actions';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import type { WorldEvent } from '../../engine/world/activity';
import type { BlockEdit } from '../../engine/world/world';
import { toBlockHit } from '../game/block-api';
import { Builder } from './builder';
import type { Hotbar } from './hotbar';
import { Player } from './player';
import { PlayerSounds } from './player-sounds';
import type { Speaker } from '../audio/speaker';
import type { Viewer } from '../view/viewer';
import type { Lens } from './visuals/hand';
import { PlayerVisuals } from './visuals/player-visuals';
import { MAX_CATCH_UP_MS } from '../world/clock-follower';
import { editsFor, type PlayerAction } from '../../engine/rules/player-action';

const TICK_MS = 1000 / TICKS_PER_SECOND;
const KEY_TURN_DEGREES_PER_MS = 0.12;
const BUTTONS = { break: 'left', place: 'right', pick: 'middle' } as const;

/** The player's side of the game: moving and building, and the fixed tick that drives them. */
export class Play {
  /** Menus stop the day, and keep the weather as it is. */
  dayRuns = false;
  /** No time passes, and there are no ticks. */
  isAtRest = false;
  /** The game lets the player build, and no long change is under way. */
  canBuild = true;
  isEditorFree = true;
  /** Photo mode has a camera of its own. */
  hasCamera = true;
  readonly player: Player;
  readonly builder: Builder;
  readonly visuals: PlayerVisuals;
  readonly controls: Controlled = {
    press: (action, atMs) => this.press(action, atMs),
    release: (action, atMs) => this.release(action, atMs),
    turn: (right, down) => this.player.turn(right, down),
    steer: (forward, right) => (this.player.steering = { forward, right }),
  };
  private readonly actions = new HeldActions();
  private readonly playerSounds: PlayerSounds;
  private readonly pose = createPose();
  private readonly lens: Lens = { fovDegrees: 0, aspect: 0 };
  private nowMs = performance.now();
  private sinceTickMs = 0;
  private tickCount = 0;
  private isAdvancing = false;

  constructor(
    private readonly viewer: Viewer,
    readonly speaker: Speaker,
    readonly hotbar: Hotbar,
    readonly events: ScriptEvents,
  ) {
    this.player = new Player(viewer.scene.camera);
    this.builder = new Builder(viewer.nearby, viewer.entities, this.player, this.hotbar, (action) => this.act(action));
    this.visuals = new PlayerVisuals(viewer.nearby, this.player);
    this.playerSounds = new PlayerSounds(viewer, this.player);
    viewer.host.events.on('update', (update) => {
      if (update.type === 'simulationUpdate') for (const event of update.events) this.show(event);
    });
  }

  press(action: Action, atMs: number): void {
    this.advanceTo(atMs);
    const isDoubleTap = this.actions.press(action, atMs);
    if (action === 'jump' && isDoubleTap) this.player.toggleFlight();
    else if (action === 'forward' && isDoubleTap) this.player.startSprint();
    else if (action === 'break' || action === 'place' || action === 'pick') this.click(action);
    else if (action === 'perspective') this.visuals.nextPerspective();
    else if (action === 'nextSlot' || action === 'previousSlot')
      this.hotbar.select(this.hotbar.value.selected + (action === 'nextSlot' ? 1 : -1));
    else if (action.startsWith('slot') && Number(action.at(-1)) <= this.hotbar.value.slots.length)
      this.hotbar.select(Number(action.at(-1)) - 1);
  }

  release(action: Action, atMs: number): void {
    this.advanceTo(atMs);
    this.actions.release(action);
  }

  /** Runs the clocks, and the ticks that are due, up to a time on the page's clock. */
  advanceTo(ms: number): void {
    // A tick's handler may ask where the player is, and must not set off the next tick.
    if (this.isAdvancing) return;
    const { viewer, player, actions } = this;
    const elapsedMs = this.isAtRest || viewer.isPaused ? 0 : Math.min(Math.max(ms - this.nowMs, 0), MAX_CATCH_UP_MS);
    this.nowMs = Math.max(ms, this.nowMs);
    const { scene, settings } = viewer;
    scene.animationSeconds += elapsedMs / 1000;
    viewer.clock.advance(elapsedMs, this.dayRuns && settings.daylightCycle ? 24 / settings.dayLength : 0);
    viewer.weather.cycle(this.dayRuns && settings.weatherCycle);

    const right = Number(actions.isHeld('lookRight')) - Number(actions.isHeld('lookLeft'));
    const down = Number(actions.isHeld('lookDown')) - Number(actions.isHeld('lookUp'));
    const degrees = elapsedMs * KEY_TURN_DEGREES_PER_MS;
    if (right !== 0 || down !== 0) player.turn(right * degrees, down * degrees);

    this.isAdvancing = true;
    const lastTick = this.tickCount;
    for (this.sinceTickMs += elapsedMs; this.sinceTickMs >= TICK_MS; this.sinceTickMs -= TICK_MS) {
      if (player.exists) player.tick(viewer.nearby, actions);
      if (this.canBuild && this.isEditorFree) this.builder.tick(actions);
      this.visuals.tick(this.hotbar.heldState);
      if (player.exists && this.speaker.sounds) {
        this.playerSounds.tick(this.speaker.sounds);
        this.viewer.ambients?.sound(this.speaker);
      }
      actions.endTick();
      this.events.emit('tick', { tick: ++this.tickCount });
    }
    this.isAdvancing = false;
    if (player.exists && this.tickCount > lastTick) this.reportPlayer();
    if (this.hasCamera) viewer.follow(this.visuals.fixedCamera ?? player.writePose(this.pose));
  }

  /** Sets the camera and all that moves, as they are at this moment between two ticks. */
  arrangeScene(isPicture = false): void {
    const { scene, settings, display } = this.viewer;
    const { lens } = this;
    lens.fovDegrees = settings.fov;
    lens.aspect = display.canvas.width / display.canvas.height;
    this.visuals.arrange(scene, this.sinceTickMs / TICK_MS, lens, this.builder, isPicture);
  }

  private reportPlayer(): void {
    const { body, lastMove, yaw, pitch } = this.player;
    this.viewer.entities.reportPlayer(
      {
        position: [...body.feet],
        velocity: lastMove.map((blocks) => blocks * TICKS_PER_SECOND) as Vec3,
        yaw,
        pitch,
        onGround: body.onGround,
        isSneaking: body.sneaking,
        held: formatState(this.hotbar.heldState),
        swings: this.visuals.hand.swings,
      },
      this.nowMs - this.sinceTickMs,
    );
  }

  private click(action: keyof typeof BUTTONS): void {
    const hit = this.builder.target();
    const replica = this.builder.targetEntity();
    const entity = replica && handleOf(replica, this.viewer.entities, this.events);
    const isAllowed = this.events.allows('click', {
      button: BUTTONS[action],
      block: hit && toBlockHit(hit, formatState(hit.state)),
      entity,
    });
    // Held down, the button would go on to do what has just been prevented, or to break what the entity stood before.
    if (!isAllowed || entity) this.actions.release(action);
    if (!isAllowed) return;
    if (!this.canBuild || entity) this.visuals.swingHand();
    else if (action === 'pick') this.builder.pick();
    else this.builder.click(action);
  }

  private mayMake(edits: BlockEdit[]): boolean {
    const { nearby } = this.viewer;
    const changes = edits.map(({ position, state }): BlockChange => ({
      position: [...position],
      from: formatState(nearby.getBlock(...position)),
      to: formatState(state),
    }));
    return this.events.allows('edit', { changes });
  }

  /** The simulation decides what an action does. The same rule here lets it be seen and heard, or refused, at once. */
  private act(action: PlayerAction): void {
    const { nearby, host } = this.viewer;
    const { kind } = action;
    const edits = editsFor(nearby, action);
    const seen = edits.map(({ position }) => ({ position, state: nearby.getBlock(...position) }));
    if (kind === 'break' || edits.length > 0) this.visuals.swingHand();
    if (edits.length === 0 || !this.mayMake(edits)) return;
    const { sounds } = this.speaker;
    const { position, state } = edits[kind === 'break' ? 0 : edits.length - 1];
    if (kind === 'place') sounds?.placeBlock(state);
    if (kind === 'open') sounds?.door(STATES[state].properties.open === 'true');
    if (kind === 'break') {
      sounds?.breakBlock(nearby.getBlock(...position));
      for (const edit of edits) this.visuals.shatter(edit.position, nearby.getBlock(...edit.position));
    }
    // A server may refuse it. A host that fails says so itself.
    nearby
      .predict(edits, host.ask('act', { action, seen }))
      .catch((error) => host.isStopped || this.events.report(error));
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
