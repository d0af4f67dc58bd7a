// XXH32, the checksum of LZ4 blocks.
const PRIMES = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f, 0x165667b1];
const STRIPE_BYTES = 16;

const rotated = (value: number, bits: number): number => (value << bits) | (value >>> (32 - bits));

function mixed(hash: number, input: number, before: number, bits: number, after: number): number {
  return Math.imul(rotated(hash + Math.imul(input, before), bits), after);
}

export function xxHash32(bytes: Uint8Array, seed: number): number {
  const [one, two, three, four, five] = PRIMES;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const lanes = Int32Array.of(seed + one + two, seed + two, seed, seed - one);
  let at = 0;
  while (at + STRIPE_BYTES <= bytes.length) {
    for (let lane = 0; lane < 4; lane++, at += 4)
      lanes[lane] = mixed(lanes[lane], view.getInt32(at, true), two, 13, one);
  }
  const joined = rotated(lanes[0], 1) + rotated(lanes[1], 7) + rotated(lanes[2], 12) + rotated(lanes[3], 18);
  let hash = (at > 0 ? joined : seed + five) + bytes.length;
  for (; at + 4 <= bytes.length; at += 4) hash = mixed(hash, view.getInt32(at, true), three, 17, four);
  for (; at < bytes.length; at++) hash = mixed(hash, bytes[at], five, 11, one);
  hash = Math.imul(hash ^ (hash >>> 15), two);
  hash = Math.imul(hash ^ (hash >>> 13), three);
  return (hash ^ (hash >>> 16)) >>> 0;
}
