import { knownStateFromText } from '../../blocks/foreign-states';
import type { OnNote } from '../../formats/files';
import type { Dimension } from '../../formats/minecraft/contents';
import { unlessDamaged } from '../../formats/minecraft/faults';
import type { Column } from '../../world/column';
import { toColumn } from '../lands/named-column';

/** A chunk for a view from afar. A damaged one is left out: it is reported when the player comes near it. */
export function skimColumn(dimension: Dimension, x: number, z: number, onFault?: OnNote): Promise<Column | null> {
  return unlessDamaged(
    dimension.skimColumn(x, z).then((named) => named && toColumn(x, z, named, dimension.range, knownStateFromText)),
    onFault,
  );
}
