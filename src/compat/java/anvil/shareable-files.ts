// As much of a Minecraft world as one of its dimensions needs, and nothing of its players.
import { unlessDamaged } from '../../../io/faults';
import { type ByteSource, bytesSource, findFile, type Input, type OnNote } from '../../../io/files';
import { Tag } from '../nbt/tags';
import { double, float, readTree, TagTree, writeTree } from '../nbt/tag-tree';
import { readLevelFile, SETTINGS_PATH } from './level';
import type { StoredDimension, StoredWorld } from './stored-world';
import { DATA_PACK_FILE } from './world-files';

/** Of its player, it keeps only where they stood, which is where the world opens. */
async function levelWithoutPlayer({ input, root, level: { player } }: StoredWorld): Promise<ByteSource | undefined> {
  const file = await readLevelFile(input, root, () => {});
  if (!file) return undefined;
  const tree = readTree(file.bodyWithout([]));
  const data = tree.compound('Data') as TagTree;
  for (const name of ['Player', 'singleplayer_uuid', 'CustomBossEvents']) data.delete(name);
  if (player) {
    const { position, yaw, pitch, dimension: Dimension } = player;
    data.set('Player', TagTree.of({ Pos: position.map(double), Rotation: [yaw, pitch].map(float), Dimension }));
  }
  const body = writeTree(tree);
  const bytes = new Uint8Array(3 + body.length);
  bytes[0] = Tag.compound;
  bytes.set(body, 3);
  return bytesSource(bytes);
}

/** They are laid out afresh, since an old or a split layout is known only by folders that are left out here. */
export async function shareableFiles(
  world: StoredWorld,
  dimension: StoredDimension,
  onNote: OnNote,
): Promise<Input['files']> {
  const { input, root } = world;
  const files = new Map<string, ByteSource | undefined>([
    ['level.dat', await levelWithoutPlayer(world)],
    [SETTINGS_PATH, findFile(input.files, root + SETTINGS_PATH)],
  ]);
  for (const [path, file] of input.files)
    if (path.toLowerCase().startsWith(`${root}datapacks/`.toLowerCase()) && DATA_PACK_FILE.test(path))
      files.set(path.slice(root.length), file);
  for (const [kind, folder] of Object.entries({ region: dimension.blocks, entities: dimension.entities }))
    for (const [name, file] of folder.files())
      files.set(`dimensions/${dimension.id.replace(':', '/')}/${kind}/${name}`, file);
  // A file in a zip may be damaged. It is then left out, and the world opens without it, as it would have.
  const orEmpty = (file: ByteSource): ByteSource => ({
    ...file,
    read: async (start, end) =>
      (await (file.checksum === undefined ? file.read(start, end) : unlessDamaged(file.read(start, end), onNote))) ??
      new Uint8Array(),
  });
  return new Map([...files].flatMap(([path, file]) => (file ? [[path, orEmpty(file)]] : [])));
}
