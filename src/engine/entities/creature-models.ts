// Sunhewn's creatures are content, which registers here. A save or a server names one, and each page paints it for itself.
import type { BoxModel, CreatureModel } from '../../api/models';
import { readChoice, readObject, refuseField } from '../../core/definition-checks';
import { fetched } from '../../core/fetched';

const MAX_NAME_CHARACTERS = 64;

interface Figure {
  size: [width: number, height: number];
  /** By name. */
  animations: ReadonlyMap<string, unknown>;
  paint(): BoxModel;
}

/** By each kind's id. */
type Art = Record<string, { figure(look: string, isYoung: boolean): Figure }>;

let loadArt: () => Promise<Art>;

export function registerCreatureModels(load: () => Promise<Art>): void {
  loadArt = load;
}

/** It does not know which kinds there are. */
export function readCreatureModel(given: unknown): Required<CreatureModel> {
  const { creature, look = '', isYoung = false } = readObject('model', given, ['creature', 'look', 'isYoung']);
  const readName = (field: string, name: unknown): string =>
    typeof name === 'string' && name.length <= MAX_NAME_CHARACTERS ? name : refuseField(field, 'a name', name);
  return {
    creature: readName('model.creature', creature),
    look: readName('model.look', look),
    isYoung: readChoice('model.isYoung', isYoung, [true, false]),
  };
}

export async function creatureFigure(given: CreatureModel): Promise<Figure> {
  const { creature, look, isYoung } = readCreatureModel(given);
  const art = await fetched(loadArt());
  return art[readChoice('model.creature', creature, Object.keys(art))].figure(look, isYoung);
}
