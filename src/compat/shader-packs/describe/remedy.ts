// Finds the option that turns off what a device lacks: by reading the conditions round the fault, and then by trying.
import { resolvePath } from '../translate/resolve-path';
import type { Place } from '../translate/types';
import { type PackMenu, valueOf } from './menu';
import { INCLUDE } from './options';
import { textOf } from './pack-text';
import type { Remedy } from './plan';
import type { Setup } from './setup';

const MAX_NESTING = 32;

/** What a line (path:number), a file or a macro depends on, innermost first. */
function dependencies({ pack, sources }: Setup, lines: Set<string>, programs: string[]): Map<string, string[]> {
  const graph = new Map<string, string[]>();
  const texts = new Map(sources.texts).set('shaders.properties', textOf(pack, 'shaders.properties') ?? '');
  for (const [path, text] of texts) {
    const open: string[][] = [];
    text.split('\n').forEach((raw, index) => {
      const line = raw.trim();
      const [, directive = '', rest = ''] = /^#\s*(\w+)([^/]*)/.exec(line) ?? [];
      const names = (): string[] => (rest || line).match(/\w+/g) ?? [];
      const depend = (node: string, own: string[]): void => {
        const causes = graph.get(node) ?? [];
        for (const name of [own, ...open.slice(-MAX_NESTING).reverse(), path].flat()) causes.push(name);
        graph.set(node, causes);
      };
      if (directive.startsWith('if')) open.push(names());
      else if (directive === 'elif') open.push([...names(), ...(open.pop() ?? []).slice(0, MAX_NESTING)]);
      else if (directive === 'endif') open.pop();
      else if (directive === 'define') depend(names()[0], names());
      else if (directive === 'include') depend(resolvePath(path, INCLUDE.exec(line)?.[1] ?? '') ?? path, []);
      const enables = line.startsWith('program.') && programs.some((name) => line.includes(`${name}.enabled`));
      if (enables || lines.has(`${path}:${index + 1}`)) depend('', names());
    });
  }
  return graph;
}

/** As in `"Soft light" (SOFT_LIGHT) to Off`. */
export function describeRemedy({ options }: PackMenu, { option: name, value }: Remedy): string {
  const { label = name, values = [] } = options.get(name) ?? {};
  const valueLabel = values.find((each) => each.value === value)?.label ?? value;
  return `${label === name ? name : `"${label}" (${name})`} to ${valueLabel}`;
}

/** The likeliest first: changes undone, and then the options nearest to the places, turned off or down. */
export function likelyRemedies(setup: Setup, program: string, places: Place[]): Remedy[] {
  const { menu, request } = setup;
  const lines = new Set(places.map(({ file, line }) => `${file}:${line}`));
  const name = program.replace(/^.*\//, '');
  const graph = dependencies(setup, lines, name ? [name, name.replace(/_[a-z]$/, '')] : []);
  const reached = new Set(['']);
  for (const node of reached)
    if (!menu.options.has(node)) for (const cause of graph.get(node) ?? []) reached.add(cause);
  const options = [...new Set([...reached, ...Object.keys(request.values)])]
    .flatMap((name) => menu.options.get(name) ?? [])
    .filter(({ isAmbiguous }) => !isAmbiguous);
  const undone = options
    .filter(({ name }) => reached.has(name))
    .map((option) => ({ option, value: option.defaultValue }));
  const others = options.flatMap((option) =>
    [option.values[0].value, ...(option.control === 'switch' ? ['true'] : [])].map((value) => ({ option, value })),
  );
  const changes = [...undone, ...others].filter(({ option, value }) => value !== valueOf(option, request.values));
  return [
    ...new Map(changes.map(({ option: { name }, value }) => [`${name}=${value}`, { option: name, value }])).values(),
  ];
}
