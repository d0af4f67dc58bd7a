// The commands that look after a server's world.
import { oneOf } from '../../core/parse';
import { ROLES } from '../../protocol/network/players';
import { backUpStore } from '../server/export-store';
import { openStore } from '../server/open-store';
import { newSecret } from '../server/secrets';

export async function backupCommand(path: string, { output }: { output: string }): Promise<void> {
  await backUpStore(path, output);
  console.error(`Wrote ${output}`);
}

/** A link shows those of the roles below it, so they have leaked with it. */
export async function replaceLinksCommand(path: string, { role }: { role: string }): Promise<void> {
  const roles = ROLES.slice(0, ROLES.indexOf(oneOf(ROLES)('--role', role)) + 1).reverse();
  const store = await openStore(path);
  try {
    store.commit({ secrets: { ...store.secrets(), ...Object.fromEntries(roles.map((each) => [each, newSecret()])) } });
  } finally {
    store.close();
  }
  console.error(`Replaced these links: ${roles.join(', ')}. sunhewn host will print the new ones.`);
}
