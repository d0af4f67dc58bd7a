// What `src/engine/meshing/kernel.ts` hands in.

// From `QUAD_RECORD`.
export declare const TEMPLATE_SHIFT: i32;
export declare const FLIP_SHIFT: i32;
export declare const CORNERS_SHIFT: i32;

/** The first template of the variant that a cell shows, for a cube that is drawn in several ways. */
export declare function firstTemplateAt(state: i32, seed: i32, cell: i32): i32;
