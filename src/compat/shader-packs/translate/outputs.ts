import { isNumeric, shaped } from './glsl-types';
import { type Stage, usesElement } from './stage';
import { type AlphaTest, type Output, ShaderError } from './types';
import { resize } from './values';
import type { Glue } from './varyings';

const COMPARISONS = { LESS: '<', EQUAL: '==', LEQUAL: '<=', GREATER: '>', NOTEQUAL: '!=', GEQUAL: '>=' };

/** An output with no `layout` goes by its number if it is `outColor3` or the like, or else takes the first free place. */
function locationsOf(fragment: Stage): Map<string, number> {
  const declared = [...fragment.outline.globals.values()].filter(({ qualifiers }) => qualifiers.has('out'));
  const locations = new Map<string, number>();
  for (const { linkName, qualifiers } of declared) {
    const location = qualifiers.get('location') ?? Number(/^outColor(\d+)$/.exec(linkName)?.[1]);
    if (Number.isInteger(location)) locations.set(linkName, location);
  }
  const taken = new Set(locations.values());
  let free = 0;
  for (const { linkName } of declared) {
    while (taken.has(free)) free++;
    if (!locations.has(linkName)) locations.set(linkName, free++);
  }
  return locations;
}

/** Copies the pack's outputs to real ones, and applies the alpha test. */
export function linkOutputs(fragment: Stage, alphaTest: AlphaTest, targetCount: number): Glue & { outputs: Output[] } {
  const locations = locationsOf(fragment);
  const outputs = new Map<number, Output>();
  const statements: string[] = [];
  for (const port of fragment.outputs) {
    const { name, code, type, place } = port;
    const element = type.element ?? type;
    if (!isNumeric(element) || element.columns > 1) throw new ShaderError(`an output cannot be ${type.name}`, place);
    for (let at = 0; at < (type.length ?? 1); at++) {
      const location = (locations.get(name) ?? 0) + at;
      // An index that is not constant may reach any of the program's targets.
      if (type.element && !port.usage.indices.has(at) && !(usesElement(port, at) && location < targetCount)) continue;
      outputs.set(location, { location, type: element.kind as Output['type'] });
      const value = resize(type.element ? `${code}[${at}]` : code, element, shaped(element.kind, 4));
      statements.push(`sh_out${location} = ${value};`);
    }
  }

  if (alphaTest === 'NEVER') statements.push('discard;');
  else if (alphaTest !== 'ALWAYS' && outputs.get(0)?.type === 'float') {
    const reference = fragment.stateUniform('alphaTestRef', fragment.outputs[0].place);
    statements.push(`if (!(sh_out0.a ${COMPARISONS[alphaTest]} ${reference})) discard;`);
  }
  const sorted = [...outputs.values()].sort((a, b) => a.location - b.location);
  const declarations = sorted.map(
    ({ location, type }) => `layout(location = ${location}) out ${shaped(type, 4).code} sh_out${location};`,
  );
  return { outputs: sorted, declarations, statements };
}
