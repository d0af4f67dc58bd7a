import { expect, test } from 'vitest';
import { compileKernel, KERNELS } from '../scripts/build-kernel.js';

test.each(KERNELS)('$module is what $source compiles to, as `npm run kernel` leaves it', async (kernel) => {
  const { [kernel.name]: code } = await import(/* @vite-ignore */ `../${kernel.module}`);
  expect([...code]).toEqual([...(await compileKernel(kernel.source))]);
});
