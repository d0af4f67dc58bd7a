import { quat, vec3 } from 'gl-matrix';
import { memoize } from '../../../core/memoize';
import { RADIANS_PER_DEGREE } from '../../../core/math';
import { Layer } from '../../../engine/blocks/definition';
import { type ItemModel, itemModel } from '../../../engine/blocks/item-model';
import { LAYER } from '../../../engine/blocks/state-tables';
import { type CompiledModel, POSE_FLOATS, POSE_PIVOT, rigidModel } from '../../../engine/entities/model';
import { EYE_HEIGHT, SNEAKING_EYE_HEIGHT } from '../../../engine/physics/player-motion';
import { EntityInstance } from '../../../render/entities/entity-instance';
import type { Scene } from '../../../render/scene';
import { type Figure, heldScale, PARTS, stridePhase, TO_CORNER } from './figure';

/** The parts stand two blocks tall, and the player 1.8. */
const SCALE = 0.9;
const CROUCH_RADIANS = 0.55;
const HELD_SIZE = 0.34;
/** From the shoulder. */
const TO_FIST = vec3.fromValues(0, -0.6, 0.06);

const BODY = rigidModel(() => [PARTS.head, PARTS.torso, PARTS.leg, PARTS.leg, PARTS.arm, PARTS.arm], {
  size: [0.7, 2],
  radius: 2.3,
  layer: Layer.opaque,
});

/** It is posed from the player's feet, and drawn small, so it reaches far in its own units. */
const heldModel = memoize((layer: number) =>
  memoize(({ quads }: ItemModel): CompiledModel => rigidModel(() => [quads], { size: [1, 1], radius: 8, layer })),
);

const turn = quat.create();
const place = vec3.create();
const reach = vec3.create();
const X_AXIS = vec3.fromValues(1, 0, 0);

/** The whole player, as the third-person camera and a shader pack's shadows see it: two entities, with what it holds. */
export class Body {
  private readonly pose = new Float32Array(BODY.restPose);
  private readonly heldPose = new Float32Array(POSE_FLOATS);
  private readonly body = Object.assign(new EntityInstance(BODY), { pose: this.pose, scale: SCALE });
  private readonly held = Object.assign(new EntityInstance(BODY), { pose: this.heldPose });

  hide({ entities }: Scene): void {
    entities.delete(this.body);
    entities.delete(this.held);
  }

  show(scene: Scene, figure: Figure, isFirstPerson: boolean): void {
    const { eye, appearance, hand } = figure;
    const crouch = (EYE_HEIGHT - appearance.eyeHeight) / (EYE_HEIGHT - SNEAKING_EYE_HEIGHT);
    const lean = crouch * CROUCH_RADIANS;
    const neckY = 24 - 3.5 * crouch;
    const hipZ = -11 * Math.sin(lean);
    const step = Math.sin(stridePhase(appearance)) * appearance.stride * 0.9;
    const strike = Math.sin(Math.sqrt(hand.swing) * Math.PI);

    this.posePart(0, 0, neckY, 0, eye.pitch * RADIANS_PER_DEGREE * 0.8);
    this.posePart(1, 0, neckY, 0, lean);
    // A hair apart, so that their inner faces do not fight.
    this.posePart(2, 2.02, 12, hipZ, step);
    this.posePart(3, -2.02, 12, hipZ, -step);
    this.posePart(4, 6.02, neckY - 2, 0, lean * 0.6 - step);
    this.posePart(5, -6.02, neckY - 2, 0, step * 0.4 - 0.5 - 1.3 * strike);

    // `turn` and `place` are still the right arm's.
    const size = HELD_SIZE * heldScale(hand.state);
    vec3.scale(place, vec3.add(place, place, vec3.transformQuat(reach, TO_FIST, turn)), 1 / size);
    this.heldPose.set(quat.rotateX(turn, turn, 1.1));
    this.heldPose.set(vec3.add(place, place, vec3.transformQuat(reach, TO_CORNER, turn)), POSE_PIVOT);
    this.held.model = heldModel(LAYER[hand.state])(itemModel(hand.state));
    this.held.scale = SCALE * size;

    this.add(scene, this.body, figure, isFirstPerson);
    this.add(scene, this.held, figure, isFirstPerson);
  }

  /** Its joint is given in sixteenths. A positive tilt swings a hanging part backward. */
  private posePart(part: number, x: number, y: number, z: number, tilt: number): void {
    this.pose.set(quat.setAxisAngle(turn, X_AXIS, tilt), part * POSE_FLOATS);
    this.pose.set(vec3.set(place, x / 16, y / 16, z / 16), part * POSE_FLOATS + POSE_PIVOT);
  }

  private add({ entities }: Scene, instance: EntityInstance, figure: Figure, isFirstPerson: boolean): void {
    vec3.copy(instance.position, figure.appearance.feet);
    vec3.copy(instance.tint, figure.tint);
    instance.yaw = figure.eye.yaw;
    instance.light = figure.light;
    instance.material = figure.material;
    instance.isFirstPerson = isFirstPerson;
    entities.add(instance);
  }
}
