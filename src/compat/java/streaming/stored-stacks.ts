// A tile's stacks as the cache keeps them, with states by name.
import { deflateSync } from 'fflate';
import { knownStateFromText } from '../../../engine/blocks/foreign-states';
import { formatState } from '../../../engine/blocks/states';
import type { Stack, Stacks, StoredStacks } from '../../../engine/world/far-stack';
import { inflateExactly } from '../../../io/compression/inflater';

/** For a height that a stack does not have, and as the count of runs where there is no stack. */
const NONE = -0x8000;

function placeIn(palette: Map<number, number>, value: number): number {
  return palette.get(value) ?? palette.set(value, palette.size).size - 1;
}

export function encodeStacks(stacks: Stacks): StoredStacks {
  const [states, tints] = [new Map<number, number>(), new Map<number, number>()];
  const fields: number[] = [];
  for (const stack of stacks) {
    fields.push(stack?.runs.length ?? NONE);
    if (!stack) continue;
    for (const run of stack.runs)
      fields.push(run.top, run.bottom, placeIn(states, run.state), placeIn(states, run.cap));
    fields.push(stack.waterY ?? NONE, stack.besideY ?? NONE, stack.tints.length);
    for (const tint of stack.tints) fields.push(placeIn(tints, tint));
  }
  return {
    states: Array.from(states.keys(), (state) => formatState(state)),
    tints: [...tints.keys()],
    fieldCount: fields.length,
    fields: deflateSync(new Uint8Array(new Int16Array(fields).buffer), { level: 1 }),
  };
}

/** Call `loadBlockSets` first. */
export function decodeStacks(stored: StoredStacks): Stacks {
  const states = stored.states.map((name) => knownStateFromText(name));
  const fields = new Int16Array(inflateExactly(stored.fields, stored.fieldCount * Int16Array.BYTES_PER_ELEMENT).buffer);
  let at = 0;
  const height = (): number | undefined => (fields[at++] === NONE ? undefined : fields[at - 1]);
  const readStack = (): Stack | null => {
    const runCount = fields[at++];
    if (runCount === NONE) return null;
    const stack: Stack = { runs: [], waterY: null, tints: [], besideY: undefined };
    while (stack.runs.length < runCount)
      stack.runs.push({
        top: fields[at++],
        bottom: fields[at++],
        state: states[fields[at++]],
        cap: states[fields[at++]],
      });
    stack.waterY = height() ?? null;
    stack.besideY = height();
    for (let left = fields[at++]; left > 0; left--) stack.tints.push(stored.tints[fields[at++]]);
    return stack;
  };
  const stacks: Stacks = [];
  while (at < fields.length) stacks.push(readStack());
  return stacks;
}
