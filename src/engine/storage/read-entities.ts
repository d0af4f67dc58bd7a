import * as v from 'valibot';
import { type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { between, validate, wholeBetween } from '../../io/validate';
import { createEntity, type Entity, MAX_SCALE, MAX_SPEED } from '../entities/entity';

const vectorWithin = (limit: number): v.GenericSchema<Vec3> =>
  v.tuple([between(-limit, limit), between(-limit, limit), between(-limit, limit)]);
const length = v.pipe(v.number(), v.minValue(0));
const ENTITY = v.object({
  id: wholeBetween(1, 2 ** 48),
  kind: v.string(),
  model: v.string(),
  size: v.tuple([length, length]),
  isFallingBlock: v.boolean(),
  position: vectorWithin(WORLD_LIMIT * 2),
  velocity: vectorWithin(MAX_SPEED * 2),
  yaw: v.pipe(v.number(), v.finite()),
  scale: between(0, MAX_SCALE),
  onGround: v.boolean(),
  gravity: v.boolean(),
  collides: v.boolean(),
  floats: v.boolean(),
  jumpSpeed: v.optional(between(0, MAX_SPEED), 0),
  animation: v.nullable(v.string()),
  data: v.unknown(),
});

export type StoredEntity = v.InferOutput<typeof ENTITY>;

/** From the JSON of a column's record. */
export function readEntities(json: unknown): Entity[] {
  return validate(v.array(ENTITY), json).map((stored) =>
    createEntity({ ...stored, saved: true, data: JSON.stringify(stored.data ?? null) }),
  );
}
