import { memoize } from '../../../core/memoize';
import { STATES } from '../../../engine/blocks/states';
import type { PackEntityRules } from '../../../render/entities/entity-draws';
import { type IdLookup, idLookup, NO_ID } from '../describe/block-ids';
import type { PackPlan } from '../describe/plan';
import type { Uniforms } from './uniform-setter';

/** Tells a pack of entities as Iris does: by their kinds in `entity.properties`, and blocks by `block.properties`. */
export function entityRules(
  plan: PackPlan,
  blockIdOf: IdLookup,
  setUniforms: (uniforms: Uniforms) => void,
): PackEntityRules {
  const idOfKind = memoize(idLookup(plan.ids.entities));
  const ownPlayerId = idOfKind('current_player');
  const idOfState = memoize((state: number) =>
    Math.max(blockIdOf(STATES[state].block.name, STATES[state].properties), 0),
  );
  // With no prototype, a pack may call a uniform `constructor`.
  const ids = Object.create(null) as Record<'entityId' | 'currentRenderedItemId', number>;
  return {
    casts: ({ isOwnPlayer }) => plan.shadow.casters.entities || isOwnPlayer,
    entityIdOf({ isOwnPlayer, kind, model }) {
      if (isOwnPlayer && ownPlayerId !== NO_ID) return ownPlayerId;
      // Some packs light a block as that block only if it is a dropped item.
      return idOfKind(kind) === NO_ID && model.block !== undefined ? idOfKind('item') : idOfKind(kind);
    },
    itemIdOf: ({ model: { block } }) => (block === undefined ? 0 : idOfState(block)),
    useIds(entityId, itemId) {
      ids.entityId = entityId;
      ids.currentRenderedItemId = itemId;
      setUniforms(ids);
    },
  };
}
