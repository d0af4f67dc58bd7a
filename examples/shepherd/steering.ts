import type { Entity, Vec3 } from 'sunhewn';

/** Measured along the ground. */
export function distance(a: Vec3, b: Vec3): number {
  return Math.hypot(a[0] - b[0], a[2] - b[2]);
}

/** The yaw at which something at `from` faces `to`. */
export function yawTo(from: Vec3, to: Vec3): number {
  return (Math.atan2(from[0] - to[0], to[2] - from[2]) * 180) / Math.PI;
}

/** How far to turn from one yaw to another, the short way round. */
export function turnBetween(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

/** For one tick, turns an entity toward a place and moves it that way. A negative speed backs away. */
export function steer(entity: Entity, to: Vec3, speed: number, rise = entity.velocity[1]): void {
  const yaw = entity.yaw + turnBetween(entity.yaw, yawTo(entity.position, to)) * 0.3;
  const radians = (yaw * Math.PI) / 180;
  entity.set({ yaw, velocity: [-Math.sin(radians) * speed, rise, Math.cos(radians) * speed] });
}
