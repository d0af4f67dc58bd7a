/** RGBA with straight alpha, and rows from the top. */
export interface Picture {
  width: number;
  height: number;
  texels: Uint8Array;
}
