import type { Pose } from '../../core/camera';
import type { ViewName } from '../generator';
import type { NaturalWorld } from '../natural-world';

export function findView(world: NaturalWorld, name: ViewName): Pose {
  return { position: [0.5, world.terrain.heightAt(0, 0) + (name === 'vista' ? 60 : 2.62), 0.5], yaw: 0, pitch: 10 };
}
