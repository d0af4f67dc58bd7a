// The shape of a padded section. `assembly/` compiles this file too, so it holds nothing but whole numbers.

export const PADDED_SIZE = 18;
export const PADDED_LAYER = PADDED_SIZE * PADDED_SIZE;
/** One spare cell at each end puts each row's sixteen inner cells on a 32-bit boundary, to be handled in pairs. */
export const PADDED_VOLUME = PADDED_LAYER * PADDED_SIZE + 2;
/** Two bytes of state and two of light for each cell, a mask for each row, and two notes. */
export const PADDED_WORDS = PADDED_VOLUME + PADDED_LAYER + 2;

/** The low half of a row's mask marks what is opaque. The high half marks what is drawn as anything but a plain cube. */
export const OPAQUE_BIT = 1;
export const SHAPED_BIT = 0x10000;
/** A bit for each cell of a row. */
export const WHOLE_ROW = 0xffff;

/** How far right and up the corners of a whole face lie on it, in quarters, a byte each. */
export const WHOLE_FACE_RIGHTS = 0x00040400;
export const WHOLE_FACE_UPS = 0x04040000;
