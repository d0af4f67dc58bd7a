import { knownStateFromText } from '../../../engine/blocks/foreign-states';
import type { OnNote } from '../../../io/files';
import type { Dimension } from '../contents';
import { unlessDamaged } from '../../../io/faults';
import type { Column } from '../../../engine/world/column';
import { toColumn } from '../../../sim/sources/named-column';

/** A chunk for a view from afar. A damaged one is left out: it is reported when the player comes near it. */
export function skimColumn(dimension: Dimension, x: number, z: number, onFault?: OnNote): Promise<Column | null> {
  return unlessDamaged(
    dimension.skimColumn(x, z).then((named) => named && toColumn(x, z, named, dimension.range, knownStateFromText)),
    onFault,
  );
}
