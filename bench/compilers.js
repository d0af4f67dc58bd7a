// What real GPUs' compilers make of programs. `tool` runs Mesa's drivers, and prints their statistics: see docs/engine/performance.md.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** For each program, the lines that one GPU's compiler printed. */
function compile(tool, gpu, folder, programs) {
  const paths = programs.map((_, index) => ['vert', 'frag'].map((stage) => join(folder, `${index}.${stage}`)));
  const lines = execFileSync(tool, [gpu, ...paths.flat()], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  return paths.map(([, path]) =>
    lines
      .split('\n')
      .filter((line) => line.startsWith(`${path}\t`))
      .join('\n'),
  );
}

/** Takes programs as `{ vertex, fragment }`, and gives the cost of each. */
export function costsOf(tool, programs) {
  const folder = mkdtempSync(join(tmpdir(), 'sunhewn-shaders-'));
  try {
    programs.forEach(({ vertex, fragment }, index) => {
      writeFileSync(join(folder, `${index}.vert`), vertex);
      writeFileSync(join(folder, `${index}.frag`), fragment);
    });
    const [xe, uhd, renoir] = ['iris-xe', 'uhd-620', 'renoir'].map((gpu) => compile(tool, gpu, folder, programs));
    return programs.map((_, index) => {
      const instructions = (stage) => Number(new RegExp(`${stage} SIMD8 shader: (\\d+)`).exec(xe[index])?.[1] ?? NaN);
      if (Number.isNaN(instructions('VS') + instructions('FS'))) throw new Error(`${tool} printed "${xe[index]}"`);
      return {
        vertexInstructions: instructions('VS'),
        fragmentInstructions: instructions('FS'),
        intelLanes: [xe, uhd].every((lines) => lines[index].includes('FS SIMD16')) ? 16 : 8,
        renoirWaves: Math.min(...Array.from(renoir[index].matchAll(/Max Waves: (\d+)/g), ([, waves]) => Number(waves))),
      };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
