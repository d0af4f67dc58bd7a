import type { Vec3 } from '../../core/coordinates';
import { FULL_SKY } from '../../core/light-value';
import type { CompiledModel } from '../../engine/entities/model';
import { Material } from '../textures/template-table';

/** One entity in a scene. Its owner keeps it for as long as the entity lasts, and updates it before each frame. */
export class EntityInstance {
  /** Its entity's, by which a shader pack knows it. */
  kind = '';
  /** It is the page's own player, or what that holds. */
  isOwnPlayer = false;
  /** The middle of its feet. */
  readonly position: Vec3 = [0, 0, 0];
  /** In degrees. At 0 it faces south. */
  yaw = 0;
  /** Of its model's head, in degrees. `headYaw` counts from `yaw`. */
  pitch = 0;
  headYaw = 0;
  scale = 1;
  /** Packed, as the world stores it. */
  light = FULL_SKY;
  /** Linear colour, for the quads that take a tint. */
  readonly tint: Vec3 = [1, 1, 1];
  material: number = Material.solid;
  /** One of its model's, or null for its rest pose. A change is blended. */
  animation: string | null = null;
  /** Since that began. */
  animationSeconds = 0;
  /** In place of any animation, for an owner that moves the parts itself. It is laid out as its model's `restPose`. */
  pose: Float32Array | null = null;
  isHidden = false;
  /** The camera looks out from it. It is not seen, and casts a shadow only for a pipeline that asks for that. */
  isFirstPerson = false;
  /** The renderer's own record of how it was last drawn. */
  drawn: object | null = null;

  constructor(public model: CompiledModel) {}
}
