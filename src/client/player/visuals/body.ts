import { vec3 } from 'gl-matrix';
import { type ItemModel, itemModel } from '../../../engine/blocks/item-model';
import { LAYER } from '../../../engine/blocks/state-tables';
import { PLAYER_KIND } from '../../../engine/entities/entity';
import { type CompiledModel, POSE_FLOATS, POSE_PIVOT, rigidModel } from '../../../engine/entities/model';
import { playerModel, type Stance } from '../../../engine/entities/player-model';
import { EYE_HEIGHT, SNEAKING_EYE_HEIGHT } from '../../../engine/physics/player-motion';
import { EntityInstance } from '../../../render/entities/entity-instance';
import type { Scene } from '../../../render/scene';
import { type Figure, heldScale, stridePhase, strikeOf, TO_CORNER } from './figure';

const HELD_SIZE = 0.34;

/** By an item's model, which lasts only until the resource packs change. */
const heldModels = new WeakMap<ItemModel, CompiledModel>();

function heldModel(state: number): CompiledModel {
  const item = itemModel(state);
  const known = heldModels.get(item);
  if (known) return known;
  // It is posed from the player's feet, and drawn small, so it reaches far in its own units.
  const model = { ...rigidModel(() => [item.quads], { size: [1, 1], radius: 8, layer: LAYER[state] }), block: state };
  heldModels.set(item, model);
  return model;
}

const stance: Stance = { pitch: 0, crouch: 0, step: 0, strike: 0 };
const corner = vec3.create();

/** Draws a player, the page's own or another, as two instances: the body, and the block that it holds. */
export class Body {
  /** Any that takes its place must have the same parts. */
  model = playerModel();
  private readonly pose = new Float32Array(this.model.body.restPose);
  private readonly heldPose = new Float32Array(POSE_FLOATS);
  private readonly gripPlace = this.heldPose.subarray(POSE_PIVOT, POSE_PIVOT + 3);
  private readonly instances: [body: EntityInstance, held: EntityInstance];

  constructor(isOwnPlayer: boolean) {
    const { body, scale } = this.model;
    const posedBy = (pose: Float32Array): EntityInstance =>
      Object.assign(new EntityInstance(body), { pose, scale, isOwnPlayer, kind: PLAYER_KIND });
    this.instances = [posedBy(this.pose), posedBy(this.heldPose)];
  }

  hide({ entities }: Pick<Scene, 'entities'>): void {
    for (const instance of this.instances) entities.delete(instance);
  }

  show({ entities }: Pick<Scene, 'entities'>, figure: Figure, isFirstPerson = false): void {
    const { model, instances, heldPose, gripPlace } = this;
    const { eye, appearance, hand } = figure;
    stance.pitch = eye.pitch;
    stance.crouch = (EYE_HEIGHT - appearance.eyeHeight) / (EYE_HEIGHT - SNEAKING_EYE_HEIGHT);
    stance.step = Math.sin(stridePhase(appearance)) * appearance.stride;
    stance.strike = strikeOf(hand);
    model.pose(stance, this.pose, heldPose);

    // The grip is in the body's units, and the block's pose must be in its own.
    const size = HELD_SIZE * heldScale(hand.state);
    vec3.scaleAndAdd(gripPlace, vec3.transformQuat(corner, TO_CORNER, heldPose), gripPlace, 1 / size);
    instances[0].model = model.body;
    instances[1].model = heldModel(hand.state);
    instances[1].scale = model.scale * size;

    for (const instance of instances) {
      vec3.copy(instance.position, appearance.feet);
      vec3.copy(instance.tint, figure.tint);
      instance.yaw = eye.yaw;
      instance.light = figure.light;
      instance.material = figure.material;
      instance.isFirstPerson = isFirstPerson;
      entities.add(instance);
    }
  }
}
