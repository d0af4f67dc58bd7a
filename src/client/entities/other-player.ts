// Draws another viewer's player. It is loaded when the first one comes.
import { vec3 } from 'gl-matrix';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import { itemModel } from '../../engine/blocks/item-model';
import { Tint } from '../../engine/blocks/model';
import type { BlockScope } from '../../engine/blocks/state-registry';
import { AIR, parseStateIn } from '../../engine/blocks/states';
import type { PlayerDetails } from '../../engine/entities/entity';
import { playerModel } from '../../engine/entities/player-model';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import { EntityInstance } from '../../render/entities/entity-instance';
import { AppearanceTrack } from '../player/appearance';
import { Body } from '../player/visuals/body';
import { createFigure } from '../player/visuals/figure';
import { HandMotion } from '../player/visuals/hand-motion';
import type { NearbyWorld } from '../world/nearby-world';
import { type EntityScene, type Replica, writeTint } from './replica';
import { Wardrobe } from './wardrobe';

/** After a longer gap between frames, the gait does not catch up. */
const MAX_TICKS_BEHIND = 10;

/** It moves the limbs by the same steps as the page's own player's, from what the replica says. */
export class OtherPlayer {
  private readonly body = new Body(false);
  private readonly wardrobe = new Wardrobe(this.body);
  private readonly figure = createFigure();
  private readonly hand = new HandMotion();
  private readonly appearance: AppearanceTrack;
  /** Where the replica has glided to. `body` is drawn there, in its place. */
  private readonly place = new EntityInstance(playerModel().body);
  private tickCount = 0;
  private swings: number;
  private held = '';
  private heldState = AIR;

  constructor(
    private readonly replica: Replica,
    private readonly nearby: NearbyWorld,
    private readonly scene: EntityScene,
    private readonly scope: BlockScope | undefined,
  ) {
    this.appearance = new AppearanceTrack(replica.entity.position);
    this.swings = this.details.swings;
    this.wardrobe.wear(this.details.color);
    replica.instance = this.place;
    replica.pose(this.place, scene);
  }

  /** Call before each frame is drawn. */
  arrange(): void {
    const { replica, scene, place, figure } = this;
    const ticks = scene.animationSeconds * TICKS_PER_SECOND;
    this.tickCount = Math.max(this.tickCount, Math.floor(ticks) - MAX_TICKS_BEHIND);
    for (; this.tickCount + 1 <= ticks; this.tickCount++) this.tick();
    replica.pose(place, scene);
    if (place.isHidden) return this.hide();
    this.appearance.write(figure.appearance, ticks % 1);
    this.hand.writePose(figure.hand, ticks % 1);
    vec3.copy(figure.appearance.feet, place.position);
    figure.eye.yaw = place.yaw;
    figure.eye.pitch = place.pitch;
    figure.light = place.light;
    writeTint(
      figure.tint,
      itemModel(figure.hand.state).quads.at(0)?.tint ?? Tint.none,
      place.position,
      this.nearby,
      scene,
    );
    this.body.show(scene, figure);
  }

  hide(): void {
    this.body.hide(this.scene);
  }

  private get details(): PlayerDetails {
    return this.replica.entity.player as PlayerDetails;
  }

  private tick(): void {
    const { position: feet, velocity, onGround } = this.replica.entity;
    const { isSneaking: sneaking, held, swings, color } = this.details;
    this.wardrobe.wear(color);
    const step = Math.hypot(velocity[0], velocity[2]) / TICKS_PER_SECOND;
    this.appearance.tick({ feet, onGround, sneaking, sprinting: false }, step);
    if (swings !== this.swings) this.hand.swing();
    this.swings = swings;
    if (held !== this.held) void this.hold(held);
    this.hand.tick(this.heldState);
  }

  private async hold(held: string): Promise<void> {
    this.held = held;
    try {
      await loadBlocksNamed([held], this.scope);
      if (held === this.held) this.heldState = parseStateIn(this.scope, held);
    } catch {
      // A block that this page does not know leaves the hand empty.
      if (held === this.held) this.heldState = AIR;
    }
  }
}
