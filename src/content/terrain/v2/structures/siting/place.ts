import type { LandmarkKind } from '../../../../../api/world';
import type { Vec3 } from '../../../../../core/coordinates';
import type { BiomeName } from '../../../common/biome-names';

export type DesignName =
  'village' | 'watchtower' | 'lighthouse' | 'spire' | 'abbey' | 'keep' | 'circle' | 'temple' | 'wreck' | 'mine';

/** All that is known of a structure before it is drawn. */
export interface Place {
  design: DesignName;
  kind: LandmarkKind;
  /** Its middle. `y` is the first block above the ground there, or above the sea. */
  x: number;
  y: number;
  z: number;
  /** It faces south, and is then turned clockwise by this many quarters. */
  turns: number;
  /** It changes nothing farther than this from its middle along x or z. */
  radius: number;
  /** No wild tree grows this near to its middle. */
  clearing: number;
  /** Of its tallest part, over the ground under that. */
  height: number;
  /** As in `Landmark`. */
  position: Vec3;
  top: Vec3;
  biome: BiomeName;
  isSnowy: boolean;
  seed: number;
}

export function isInClearing(place: Place, x: number, z: number, margin = 0): boolean {
  const east = x - place.x;
  const south = z - place.z;
  const reach = place.clearing + margin;
  return east * east + south * south < reach * reach;
}

/** An offset, turned clockwise by quarters as seen from above. */
export function turned(x: number, z: number, turns: number): [number, number] {
  const sign = turns & 2 ? -1 : 1;
  return turns & 1 ? [0 - z * sign, x * sign] : [x * sign, z * sign];
}
