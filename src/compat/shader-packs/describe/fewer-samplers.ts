// The one option that brings a program under the device's samplers is often a whole effect, such as shadows. Several
// small ones, such as their colour and their softness, may do as well and cost the picture far less.
import { ShaderError } from '../translate/types';
import { valueOf } from './menu';
import { OverLimit } from './missing-features';
import type { OptionValues, Remedy } from './plan';
import { ProgramPlanner, type Step } from './plan-programs';
import type { Setup } from './setup';

/** What a program with too many `needs`. */
export const MORE_SAMPLERS = 'more samplers';

/** Each plans the program again. */
const MAX_TRIALS = 24;

function samplerCount(setup: Setup, values: OptionValues, step: Step<unknown>): number {
  // With none allowed, the refusal says how many it needs.
  const limits = { ...setup.request.limits, samplers: 0 };
  try {
    step(new ProgramPlanner(setup.with({ values, limits })));
    return 0;
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    return error instanceof OverLimit && error.needs === MORE_SAMPLERS ? error.count : Infinity;
  }
}

/** The switches that are on by default and that the pack's screens show: the likely ones, then those beside the cure. */
function candidatesOf({ menu, request }: Setup, likely: Remedy[], cure: Remedy | undefined): string[] {
  const screens = [menu.main, ...menu.screens.values()].map(({ items }) =>
    items.flatMap((item) => (item.kind === 'option' ? item.name : [])),
  );
  const shown = new Set(screens.flat());
  const beside = screens.find((names) => cure && names.includes(cure.option)) ?? [];
  return [...new Set([...likely.map(({ option }) => option), ...beside])].filter((name) => {
    const option = shown.has(name) && !Object.hasOwn(request.values, name) && menu.options.get(name);
    return option && option.control === 'switch' && valueOf(option, {}) === 'true';
  });
}

/** Switches that each free just one sampler, and together free enough. */
export function smallRemedies(
  setup: Setup,
  step: Step<unknown>,
  fault: OverLimit,
  likely: Remedy[],
  cure: Remedy | undefined,
): Remedy[] | undefined {
  const remedies: Remedy[] = [];
  let { values } = setup.request;
  for (const option of candidatesOf(setup, likely, cure).slice(0, MAX_TRIALS)) {
    const changed = { ...values, [option]: 'false' };
    const wanted = fault.count - remedies.length - 1;
    if (samplerCount(setup, changed, step) !== wanted) continue;
    values = changed;
    remedies.push({ option, value: 'false' });
    if (wanted <= setup.request.limits.samplers) return remedies;
  }
  return undefined;
}
