/** What the last frame took, and what the GPU holds. */
export interface Stats {
  /** The GL driver's name. */
  renderer: string;
  frameMs: number;
  /** GL draw calls in the last frame, all passes. A multi-draw counts once. */
  drawCalls: number;
  /** By the camera's passes. */
  quadsDrawn: number;
  quadsResident: number;
  /** GPU bytes in use for those quads. */
  meshBytes: number;
  sectionsResident: number;
  /** Far terrain's part of `quadsDrawn`, and all that is set aside on the GPU for its quads and heights. */
  farQuadsDrawn: number;
  farBytes: number;
}
