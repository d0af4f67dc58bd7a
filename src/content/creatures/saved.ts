import type { Json } from '../../api/common';

/** What a creature that has been kept has in its entity's `data`. A save may be anyone's, so it may be anything. */
export function savedCreatureIn(data: Json): Json | undefined {
  return (data as { creature?: Json } | null)?.creature;
}
