// A game's own blocks and terrain on a server, which reads them with the page's code.
import type { BlockOptions } from '../../../api/blocks';
import { readBlocks } from '../../../client/blocks/open-blocks';
import { serveCustomTerrain } from '../../../client/terrain/custom-terrain';
import type { Painter } from '../../../client/terrain/painter';
import { definitionError } from '../../../core/definition-checks';
import { Emitter } from '../../../core/emitter';
import type { ColumnPosition } from '../../../core/coordinates';
import type { CodedError } from '../../../core/input-error';
import { numberGameBlocks, registerGameBlocks } from '../../../engine/blocks/game-blocks';
import type { CustomTerrain } from '../../../protocol/host-messages';
import { CustomSource } from '../../../sim/sources/custom-source';
import type { RoomHooks } from '../run-room';

const ANY_TEXTURE = { width: 1, height: 1, texels: Uint8Array.of(0, 0, 0, 255) };

/** By name, as JSON. A thread remembers the state of every name that it has read, so they are never unregistered. */
const defined = new Map<string, string>();

export async function defineBlocks(blocks: BlockOptions[] = []): Promise<void> {
  const read = (await readBlocks(blocks, 'server', async () => ANY_TEXTURE)).map(({ block }) => block);
  // Textures are named by their places in the list, which may differ.
  const texts = read.map((block) => JSON.stringify(block, (key, value: unknown) => (key === 'texture' ? 0 : value)));
  read.forEach(({ name }, index) => {
    if ((defined.get(name) ?? texts[index]) !== texts[index])
      throw definitionError(`blocks[${index}]`, `is ${name}, which another server in this process defined otherwise`);
  });
  const fresh = read.filter(({ name }) => !defined.has(name));
  if (fresh.length > 0) registerGameBlocks(numberGameBlocks(`server-${defined.size}`, fresh));
  read.forEach(({ name }, index) => defined.set(name, texts[index]));
}

export function ownTerrain(
  { shape, painter }: { shape: CustomTerrain; painter: Painter },
  report: (error: CodedError) => void,
  signal: AbortSignal,
): RoomHooks['openSource'] {
  return (owner) => {
    const events = new Emitter<{ terrainWanted: ColumnPosition }>();
    const source = new CustomSource(shape, (wanted) => events.emit('terrainWanted', wanted as ColumnPosition));
    const tell: CustomSource['receive'] = (made) => {
      source.receive(made);
      owner.onChange();
    };
    serveCustomTerrain({ events, tell, blockScope: undefined }, painter, report, signal);
    return source.open();
  };
}
