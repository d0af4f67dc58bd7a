import { cellIndex } from '../core/coordinates';
import type { Decoration } from '../engine/blocks/decoration';
import type { DecoratedCell, SectionMesh } from '../engine/meshing/quad-record';
import type { Slice } from '../engine/meshing/slice';
import type { BlockEntity } from '../engine/world/block-entity';
import type { World } from '../engine/world/world';

let decorationOf: (entity: BlockEntity) => Decoration | null = () => null;

/** Call before any block that shows a decoration is meshed. */
export function readDecorationsWith(reader: typeof decorationOf): void {
  decorationOf = reader;
}

/** A section is meshed again at every edit, and its signs need not be read again. */
const decorations = new WeakMap<BlockEntity, ReturnType<typeof readDecoration>>();

function readDecoration(entity: BlockEntity): Pick<DecoratedCell, 'kind' | 'json'> | null {
  const decoration = decorationOf(entity);
  return decoration && { kind: decoration.kind, json: JSON.stringify(decoration) };
}

/** A section's mesh, with what its signs, banners and pots show. */
export function withDecorations(
  mesh: SectionMesh,
  world: World,
  sectionX: number,
  sectionY: number,
  sectionZ: number,
  { minY, maxY }: Slice = world,
): SectionMesh {
  const decorated: DecoratedCell[] = [];
  for (const entity of world.column(sectionX, sectionZ)?.blockEntities?.values() ?? []) {
    const [x, y, z] = entity.position;
    if (y >> 4 !== sectionY || y < minY || y > maxY) continue;
    if (!decorations.has(entity)) decorations.set(entity, readDecoration(entity));
    const decoration = decorations.get(entity);
    if (!decoration) continue;
    const [state, light] = [world.getBlock(x, y, z), world.getLight(x, y, z)];
    decorated.push({ cell: cellIndex(x, y, z), state, light, ...decoration });
  }
  return decorated.length > 0 ? { ...mesh, decorated } : mesh;
}
