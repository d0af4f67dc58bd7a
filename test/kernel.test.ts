import { expect, test } from 'vitest';
import { compileKernel } from '../scripts/build-kernel.js';
import { KERNEL_CODE } from '../src/meshing/kernel-code';

test('kernel-code.ts is what assembly/ compiles to, as `npm run kernel` leaves it', async () => {
  expect([...KERNEL_CODE]).toEqual([...(await compileKernel())]);
});
