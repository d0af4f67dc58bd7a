// Seeded randomness in 32-bit integer arithmetic, which every engine computes alike.
const UNIT_PER_HASH = 1 / 0x100000000;

/** Makes each output bit depend on every input bit. No two inputs share an output. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return value ^ (value >>> 15);
}

/** A seed from text. Given a parent seed, it names an independent stream of that parent. */
export function hashText(text: string, parent = 0): number {
  let hash = scramble(parent + 0x9e3779b9);
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index) + 0x7f4a7c15);
  return hash;
}

export function hash2(seed: number, x: number, z: number): number {
  return scramble(scramble(seed ^ Math.imul(x, 0x27d4eb2f)) ^ Math.imul(z, 0x165667b1));
}

export function hash3(seed: number, x: number, y: number, z: number): number {
  return scramble(scramble(seed ^ Math.imul(x, 0x27d4eb2f)) ^ Math.imul(y, 0x3c6ef373) ^ Math.imul(z, 0x165667b1));
}

/** A hash as a number from 0 up to, but not including, 1. */
export function toUnit(hash: number): number {
  return (hash >>> 0) * UNIT_PER_HASH;
}

/** The item that a number from 0 up to 1 lands on. */
export function pick<Item>(items: readonly Item[], roll: number): Item {
  return items[Math.floor(roll * items.length)];
}

/** A repeatable stream of random numbers. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return toUnit(scramble(this.state));
  }

  between(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  /** Both ends are possible. */
  integer(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  /** A unit vector in the plane, with every angle equally likely. */
  direction(): [number, number] {
    for (;;) {
      const x = this.between(-1, 1);
      const z = this.between(-1, 1);
      const length = Math.sqrt(x * x + z * z);
      if (length > 0.1 && length <= 1) return [x / length, z / length];
    }
  }
}
