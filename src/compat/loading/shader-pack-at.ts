// A shader pack that is given by its URL, to be drawn by or only checked. Loaded only when one is used.
import { InputError } from '../../core/input-error';
import type { PackReport } from '../../client/view/still-request';
import type { Renderer } from '../../render/renderer';
import { describeError } from '../shader-packs/describe/describe-error';
import type { StartPlanner } from '../shader-packs/planner';
import { type Outcome, PackCompiler, type Wish } from '../shader-packs/run/pack-compiler';
import { fromUrl } from './fetch-files';
import { readPackFiles } from './load-pack';

const ERRORS_SHOWN = 8;

type Place = Pick<Wish, 'dimension' | 'hasFarTerrain' | 'checksEveryProgram'>;

async function compile(
  compiler: PackCompiler,
  url: string,
  values: Wish['values'],
  place: Place,
): Promise<Outcome & { name: string }> {
  const pack = await readPackFiles(await fromUrl(url));
  const outcome = await compiler.use({ pack, values, ...place });
  for (const [name, value] of Object.entries(values)) {
    const allowed = outcome.menu.options.get(name)?.values.map((choice) => choice.value);
    if (!allowed) throw new InputError(`${pack.name} has no option ${name}`);
    if (!allowed.includes(value)) throw new InputError(`${name} must be one of ${allowed.join(', ')}, not "${value}"`);
  }
  return { ...outcome, name: pack.name };
}

/** Returns a function that frees the pack. If this throws, whatever drew before goes on drawing. */
export async function applyShaderPackAt(
  renderer: Renderer,
  startPlanner: StartPlanner,
  url: string,
  values: Wish['values'],
  place: Place,
  onNote: (message: string) => void,
): Promise<() => void> {
  const compiler = new PackCompiler(renderer, startPlanner);
  const before = renderer.pipeline;
  const freeFor = (next: Renderer['pipeline']): void => {
    compiler.show(null);
    renderer.pipeline = next;
  };
  try {
    const { name, errors, adjustments } = await compile(compiler, url, values, place);
    if (errors.length > 0)
      throw new InputError(
        [`${name} cannot be drawn:`, ...errors.slice(0, ERRORS_SHOWN).map(describeError)].join('\n'),
      );
    for (const { message } of adjustments) onNote(message);
    return () => freeFor(renderer.pipeline === compiler.pipeline ? null : renderer.pipeline);
  } catch (error) {
    freeFor(before);
    throw error;
  }
}

export async function checkPack(
  renderer: Renderer,
  startPlanner: StartPlanner,
  url: string,
  values: Wish['values'],
): Promise<PackReport> {
  const compiler = new PackCompiler(renderer, startPlanner);
  const { errors, adjustments, warnings, programCount } = await compile(compiler, url, values, {
    dimension: 'overworld',
    hasFarTerrain: true,
    checksEveryProgram: true,
  }).finally(() => compiler.show(null));
  const failed = new Set(errors.map(({ program }) => program).filter(Boolean));
  return {
    programs: Math.max(programCount, failed.size),
    linked: Math.max(programCount - failed.size, 0),
    errors,
    warnings: [...adjustments.map(({ message }) => message), ...warnings],
  };
}
