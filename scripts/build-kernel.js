// Compiles `assembly/` into modules that every bundler and runner can import as they are: npm run kernel
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const KERNELS = [
  { source: 'assembly/index.ts', module: 'src/engine/meshing/kernel-code.ts', name: 'KERNEL_CODE' },
  { source: 'assembly/light.ts', module: 'src/engine/light/flood-code.ts', name: 'FLOOD_CODE' },
  { source: 'assembly/noise.ts', module: 'src/core/noise-code.ts', name: 'NOISE_CODE' },
  { source: 'assembly/column.ts', module: 'src/content/terrain/common/column-code.ts', name: 'COLUMN_CODE' },
];

export async function compileKernel(source) {
  let code;
  const options = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--outFile', 'kernel.wasm'];
  const { error, stderr } = await asc.main([source, '--baseDir', fromRoot(''), ...options], {
    writeFile: (_, bytes) => (code = bytes),
  });
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return code;
}

for (const { source, module, name } of process.argv[1] === fileURLToPath(import.meta.url) ? KERNELS : []) {
  const lines = (await compileKernel(source)).join(',').match(/.{1,117}(,|$)/g);
  writeFileSync(
    fromRoot(module),
    `// WebAssembly, made from \`assembly/\` by \`npm run kernel\`.
// prettier-ignore
export const ${name} = new Uint8Array([
  ${lines.join('\n  ')}
]);
`,
  );
}
