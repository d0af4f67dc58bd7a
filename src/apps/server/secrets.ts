import { createHash, randomBytes } from 'node:crypto';

/** 192 random bits, as 32 characters that a link can hold. */
export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

export function hash(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}
