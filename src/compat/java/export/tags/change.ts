// The parts from which each release's changes to tags are described. Every one can be made and unmade.
import { int, ints, numberIn, type TagNode, TagTree } from '../../nbt/tag-tree';
import { VANILLA, withNamespace, withoutNamespace } from '../../state-text';
import type { Target } from '../target';

/** Edits a compound in place: `up` to the newer form, and `down` to the older. Each leaves alone what is not its. */
export interface Change {
  up?(tags: TagTree, target: Target): void;
  down?(tags: TagTree, target: Target): void;
}

/** The same for one value. It gives undefined to leave the tag out. */
export interface Codec {
  up?(node: TagNode, target: Target): TagNode | undefined;
  down?(node: TagNode, target: Target): TagNode | undefined;
}

/** What one version changed. Each thing has its `id` among its tags meanwhile, if it has one. */
export interface Step {
  since: number;
  item?: Change;
  /** For the `components` of an item or a block entity. */
  components?: Change;
  blockEntity?: Change;
  entity?: Change;
  text?: Codec;
  attributeName?: Codec;
}

/** Without the namespace if it is vanilla's. */
export function idOf(tags: TagTree): string {
  return withoutNamespace(tags.string('id') ?? '');
}

export function all(...changes: Change[]): Change {
  return {
    up: (tags, target) => changes.forEach((change) => change.up?.(tags, target)),
    down: (tags, target) => changes.toReversed().forEach((change) => change.down?.(tags, target)),
  };
}

function across(partsOf: (tags: TagTree) => TagTree[], change: Change): Change {
  return {
    up: (tags, target) => partsOf(tags).forEach((part) => change.up?.(part, target)),
    down: (tags, target) => partsOf(tags).forEach((part) => change.down?.(part, target)),
  };
}

/** For things whose whole id matches. */
export function only(ids: string, ...changes: Change[]): Change {
  const pattern = new RegExp(`^(${ids})$`);
  return across((tags) => (pattern.test(idOf(tags)) ? [tags] : []), all(...changes));
}

/** The compounds at a path such as `Offers.Recipes.buy`, through any lists on the way. `*` is every tag. */
export function compoundsAt(tags: TagTree, path: string): TagTree[] {
  let found = [tags];
  for (const name of path.split('.')) {
    const nodes = found.flatMap((owner) => (name === '*' ? [...owner.values()] : (owner.get(name) ?? [])));
    found = nodes.filter((node) => node instanceof TagTree);
  }
  return found;
}

export function inside(path: string, ...changes: Change[]): Change {
  return across((tags) => compoundsAt(tags, path), all(...changes));
}

/** Removes a tag, and any compounds that held nothing else. */
function takeAt(tags: TagTree, [name, ...rest]: string[]): TagNode | undefined {
  if (rest.length === 0) return tags.take(name);
  const inner = tags.compound(name);
  const node = inner && takeAt(inner, rest);
  if (node !== undefined && inner?.size === 0) tags.delete(name);
  return node;
}

function putAt(tags: TagTree, [name, ...rest]: string[], node: TagNode): TagTree {
  return tags.set(name, rest.length === 0 ? node : putAt(tags.compound(name) ?? new TagTree(), rest, node));
}

/** A tag that moved from one path to another, such as `display.Name`, and perhaps changed its form. */
export function moved(oldPath: string, newPath: string, codec: Codec = {}): Change {
  const move = (from: string[], to: string[], convert: Codec['up']) => (tags: TagTree, target: Target) => {
    const node = takeAt(tags, from);
    const converted = node !== undefined && convert ? convert(node, target) : node;
    if (converted !== undefined) putAt(tags, to, converted);
  };
  const [older, newer] = [oldPath.split('.'), newPath.split('.')];
  return { up: move(older, newer, codec.up), down: move(newer, older, codec.down) };
}

export function recoded(path: string, codec: Codec): Change {
  return moved(path, path, codec);
}

/** Pairs of an old name and a new, as in `Id id, Duration duration`. */
export function renamed(pairs: string): Change {
  return all(...pairs.split(/,\s+/).map((pair) => moved(...(pair.split(' ') as [string, string]))));
}

/** The same for vanilla's ids, as values. */
export function renamedIds(pairs: string): Required<Codec> {
  const names = pairs.split(/,\s+/).map((pair) => pair.split(' ').map((name) => VANILLA + name));
  const swap = (from: number) => (node: TagNode) =>
    names.find((pair) => typeof node === 'string' && pair[from] === withNamespace(node))?.[1 - from] ?? node;
  return { up: swap(0), down: swap(1) };
}

/** A number that became the name at that place in a list. */
export function numbered(names: string[], toNumber = int, prefix = ''): Required<Codec> {
  return {
    up(node) {
      const name = typeof node === 'string' ? undefined : names[numberIn(node) ?? -1];
      return typeof node === 'string' ? node : name && name !== '-' ? prefix + name : undefined;
    },
    down(node, target) {
      if (typeof node !== 'string') return node;
      const place = names.indexOf(withoutNamespace(node));
      if (place < 0) target.lose(`value ${node}`);
      return place < 0 ? undefined : toNumber(place);
    },
  };
}

/** Applies changes to a value that is a compound, or a list of them. */
export function shaped(...changes: Change[]): Required<Codec> {
  const change = inside('value', ...changes);
  return {
    up: (value, target) => (change.up?.(TagTree.of({ value }), target), value),
    down: (value, target) => (change.down?.(TagTree.of({ value }), target), value),
  };
}

/** Applies a codec to each item of a list. */
export function each(codec: Codec): Codec {
  const apply =
    (convert: Codec['up']): Codec['up'] =>
    (node, target) =>
      Array.isArray(node) && convert
        ? node.map((item) => convert(item, target)).filter((item) => item !== undefined)
        : node;
  return { up: apply(codec.up), down: apply(codec.down) };
}

/** Three ints, such as `TileX`, `TileY` and `TileZ`, or `Leash.X` and so on, that became one array. */
export function joinedCell(oldPrefix: string, name: string): Change {
  const paths = ['X', 'Y', 'Z'].map((axis) => (oldPrefix + axis).split('.'));
  return {
    up(tags) {
      const cell = paths.map((path) => numberIn(takeAt(tags, path)));
      if (!cell.includes(undefined)) tags.set(name, ints(cell as number[]));
    },
    down(tags) {
      const cell = tags.numbers(name, 3);
      if (cell) tags.delete(name);
      cell?.forEach((at, axis) => putAt(tags, paths[axis], int(at)));
    },
  };
}

function isBlank(node: TagNode): boolean {
  return node instanceof TagTree
    ? node.size === 0
    : typeof node === 'string' || Array.isArray(node)
      ? node.length === 0
      : node.bytes.every((part) => part === 0);
}

function dropTags(names: string): (tags: TagTree, target: Target) => void {
  return (tags, target) => {
    for (const name of names.split(/\s+/)) {
      const node = takeAt(tags, name.split('.'));
      if (node !== undefined && !isBlank(node))
        target.lose(`tag ${name.replace('tag.', '')}${tags.has('id') ? ` of ${tags.string('id')}` : ''}`);
    }
  };
}

/** Tags that older versions have no place for. One that held anything is counted as lost. */
export function added(names: string): Change {
  return { down: dropTags(names) };
}

/** A tag that older versions have no place for, since all were as `usual` is. `what` names it if it is lost. */
export function addedChoice(name: string, usual: string, what: string): Change {
  return { down: (tags, target) => (tags.take(name) ?? usual) !== usual && target.lose(what) };
}

/** The same as `added` for tags that newer versions have no place for, or that are not converted. */
export function removed(names: string): Change {
  return { up: dropTags(names) };
}

/** Leaves out, in going up, a tag that is zero or empty, which the newer version would take for something. */
export const UNLESS_BLANK: Codec = { up: (node) => (isBlank(node) ? undefined : node) };
