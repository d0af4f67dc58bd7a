/** What lies at each pixel of a square of a Minecraft world, in rows from the north. The page has the textures to colour it. */
export interface MapSurvey {
  /** The highest block that shows from afar, water aside. It is air where there is none. */
  states: Uint16Array;
  /** Of that block or of the water over it, from the bottom of the world. */
  heights: Int16Array;
  waterDepths: Uint8Array;
  /** Places in `ALL_BIOMES`. */
  biomes: Uint8Array;
}
