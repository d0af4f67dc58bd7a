import { expect, test } from 'vitest';
import { expandShader } from './shader-source';

test.each([true, false])('a file is included once where the compiler sees it, if an #if before it is %s', (FANCY) => {
  const library = { fancy: '#include "basic"\nfloat fancy;', basic: 'float basic;' };
  const source = expandShader('#if FANCY\n#include "fancy"\n#endif\n#include "basic"', library, { FANCY });
  const [inside, after] = source.split('#endif');
  expect([inside.includes('float basic'), after.includes('float basic')]).toEqual([FANCY, !FANCY]);
});
