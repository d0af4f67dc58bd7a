import type { CameraLook, CameraPose } from '../../api/camera';

/** The camera at one moment. */
export interface Shot {
  pose: CameraPose;
  /** What differs from the film's own look. */
  look: Partial<Omit<CameraLook, 'hours'>>;
  /** Since the midnight before the film starts, so it may pass 24. */
  hours: number;
}

/** What a camera does in a film. */
export interface Move {
  /** `share` runs from 0 to 1. */
  shotAt(share: number): Shot;
  /** It is the same at 1 as at 0, and goes on outside them. */
  isLoop: boolean;
}
