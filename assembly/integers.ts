/** Whole numbers as 32-bit integers, in lanes 0 and 2. Added to 1.5 × 2⁵², a float keeps them in its lowest bits. */
export function toIntegers(whole: v128): v128 {
  return f64x2.add(whole, f64x2.splat(6755399441055744.0));
}
