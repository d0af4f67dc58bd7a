// Opens a folder of examples/ under Vite's development server, with the package as it would be published.
//
//   npm run example NAME
import { readdirSync } from 'node:fs';
import { createServer } from 'vite';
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
// Vite cannot tell that the package has changed, since its version has not.
const server = await createServer({ root, server: { open: true }, optimizeDeps: { force: true } });
await server.listen();
server.printUrls();
