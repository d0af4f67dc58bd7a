import type { Questions } from '../questions';

interface PackFiles {
  name: string;
  files: Map<string, Uint8Array>;
}

interface Shelf {
  kind: string;
  find(name: string): Promise<PackFiles | undefined>;
  /** Of the new pack. */
  countFaults?(): Promise<number>;
}

export function numbered(name: string, number: number): string {
  return name.replace(/(\.zip|\.jar)?$/i, ` (${number})$1`);
}

function haveSameFiles({ files: a }: PackFiles, { files: b }: PackFiles): boolean {
  return (
    a.size === b.size &&
    [...a].every(([path, bytes]) => {
      const other = b.get(path);
      return other?.length === bytes.length && bytes.every((byte, at) => byte === other[at]);
    })
  );
}

/** The name to store a pack under. If another has its own, the player decides, and null means that they cancelled. */
export async function placePack(
  pack: PackFiles,
  questions: Questions,
  { kind, find, countFaults }: Shelf,
): Promise<{ name: string; replaces: boolean } | null> {
  let { name } = pack;
  for (let number = 2, stored = await find(name); stored; stored = await find(name)) {
    if (haveSameFiles(pack, stored)) return { name, replaces: false };
    name = numbered(pack.name, number++);
  }
  if (name === pack.name) return { name, replaces: false };
  const faults = (await countFaults?.()) ?? 0;
  const warning = faults > 0 ? ` The new one has ${faults} broken ${faults === 1 ? 'file' : 'files'}.` : '';
  return questions.ask({
    title: `Replace this ${kind}?`,
    text: `Another ${kind} named “${pack.name}” is in this browser.${warning} If you keep both, the new one is named “${name}”.`,
    choices: [
      { label: 'Keep both', value: { name, replaces: false }, look: 'primary' },
      { label: 'Replace', value: { name: pack.name, replaces: true }, look: 'danger' },
      { label: 'Cancel', value: null },
    ],
  });
}
