// Compiles `assembly/` into a module that every bundler and runner can import as it is: npm run kernel
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export async function compileKernel() {
  let code;
  const options = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--outFile', 'kernel.wasm'];
  const { error, stderr } = await asc.main(['assembly/index.ts', '--baseDir', fromRoot(''), ...options], {
    writeFile: (_, bytes) => (code = bytes),
  });
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return code;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const lines = (await compileKernel()).join(',').match(/.{1,117}(,|$)/g);
  writeFileSync(
    fromRoot('src/meshing/kernel-code.ts'),
    `// WebAssembly, made from \`assembly/\` by \`npm run kernel\`.
// prettier-ignore
export const KERNEL_CODE = new Uint8Array([
  ${lines.join('\n  ')}
]);
`,
  );
}
