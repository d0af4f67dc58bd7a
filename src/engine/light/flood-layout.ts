// How the flood holds a section: in one page of its memory. `assembly/` compiles this file too, so it holds nothing but
// whole numbers. A **span** is eight cells along x, which the flood handles at once.

export const PAGE_BYTES = 0x10000;
export const SPAN_CELLS = 8;

// Where each array starts in a page, in bytes.
/** Two bytes for each cell. */
export const LIGHT = 0;
/** `INDEX_BYTES` for each cell. */
export const INDICES = 0x2000;
/** Four bytes for each cell, looked up in `PALETTE` when light first comes near its span. */
export const TRAITS = 0x4000;
/** Four bytes for each span: the one after it in the queue. */
export const NEXT = 0x8000;
/** A byte for each span, with a bit for each cell whose light has yet to be passed on. Such a span is in the queue. */
export const WAITING = 0x8800;
/** A byte for each span: 1 once it has its `TRAITS`. */
export const HAS_TRAITS = 0x8a00;
/** A byte for each span, with a bit for each cell whose light has changed. */
export const CHANGED = 0x8c00;
/** Four bytes for each face: the address of the page that lies that way, or 0 until that has been asked. */
export const NEIGHBOURS = 0x8e00;
/** One byte. It is 0 if every cell is the palette's first state. */
export const INDEX_BYTES = 0x8e18;
/** The traits of each state in the section's palette. All from `WAITING` up to here must start as zero. */
export const PALETTE = 0x8e1c;

/** In place of a page's address, where there is no section. */
export const NO_PAGE = -1;

// A state's traits are its `SHADING_QUARTERS` and these.
export const OPAQUE_TRAIT = 1 << 24;
export const DIMS_SKY_TRAIT = 1 << 25;
