// What the host and its workers are told of the resource packs.

/** Where a file is from. */
export interface Origin {
  pack: string;
  path: string;
}

export interface PackText extends Origin {
  text: string;
}

export interface TextureFacts {
  /** Sunhewn has a texture of this name, which says how it glows. */
  isOwn: boolean;
  /** It is known to have no holes. */
  isSolid: boolean;
}

/** All that a thread needs to give blocks the packs' shapes. It is plain data, fit to post. */
export interface PackModels {
  /** Blockstates and models by path, with the uppermost pack's first. */
  files: Map<string, PackText[]>;
  /** Every texture that there is, in the packs or in Sunhewn. */
  textures: Map<string, TextureFacts>;
}

/** Each is 256×256 RGBA, for `colorAt`. */
export interface ColorMaps {
  grass: Uint8Array | null;
  foliage: Uint8Array | null;
}
