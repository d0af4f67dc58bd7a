// Opens a folder of examples/ under Vite's development server, with the package as it would be published. One
// that has a server.ts is built, and served by that.
//
//   npm run example NAME
import { existsSync, readdirSync } from 'node:fs';
import { build, createServer } from 'vite';
import { installPacked } from './install-packed';

const names = readdirSync('examples', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const [name] = process.argv.slice(2);
if (!names.includes(name)) {
  console.error(`error: say which example to play: ${names.join(', ')}`);
  process.exit(1);
}

const root = `examples/${name}`;
installPacked(root);
if (existsSync(`${root}/server.ts`)) {
  await build({ root, logLevel: 'warn' });
  process.chdir(root);
  await import(`../${root}/server.ts`);
} else {
  // Vite cannot tell that the package has changed, since its version has not.
  const server = await createServer({ root, server: { open: true }, optimizeDeps: { force: true } });
  await server.listen();
  server.printUrls();
}
