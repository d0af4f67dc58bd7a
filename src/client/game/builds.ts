// Loaded only when something is copied, or a schematic is read.
import type { Build } from '../../api/building';
import type { Findings } from '../../api/world';
import type { Bounds } from '../../core/coordinates';
import { withCode } from '../../core/input-error';
import { integerBetween, parseBoolean } from '../../core/parse';
import { checkSelection } from '../../engine/world/check-box';
import { type ChosenFiles, entryOf, fromBlob } from '../../io/chosen-files';
import type { Viewer } from '../view/viewer';
import { Clipboard, type Contents } from '../world/clipboard';
import type { GameBackend } from './backend';
import type { CallQueue } from './call-queue';
import { checkKeys, readCell, readTask } from './read-arguments';

export type BuildSource = Bounds | Blob | File[];

function toFiles(source: Blob | File[]): ChosenFiles {
  if (source instanceof Blob) return fromBlob(source instanceof File ? source.name : 'The file', source);
  const entries = source.map((file) => entryOf(file.webkitRelativePath || file.name, file));
  return { name: 'The folder', isFolder: true, entries };
}

/** An embedded view may close its world and open it again, and a build outlasts that. */
const clipboards = new WeakMap<Viewer, Clipboard>();

/** It must have the queue to itself. */
export async function takeBuild(
  { events, openViewer, keepOpen, redraw }: GameBackend,
  { inTurn, write }: CallQueue,
  viewer: Viewer,
  source: BuildSource,
  task: ReturnType<typeof readTask>,
): Promise<Build> {
  function report(error: unknown): void {
    const coded = withCode(error, 'internal');
    if (coded.code !== 'destroyed') events.report(coded);
  }
  const drawPreview = (): void => void inTurn([], (open) => clipboardOf(open).draw(), true).then(redraw, report);
  function clipboardOf(open: Viewer): Clipboard {
    const clipboard = clipboards.get(open) ?? new Clipboard(open, drawPreview);
    clipboards.set(open, clipboard);
    return clipboard;
  }

  let findings: Findings | null = null;
  const contents = await clipboardOf(viewer).take(async (): Promise<Contents> => {
    const turn = { quarterTurns: 0, mirrors: false };
    if (!('low' in source)) {
      const files = toFiles(source);
      findings = await viewer.host.ask('loadClipboard', files, ...task);
      return { turn, fill: (host) => host.ask('loadClipboard', files) };
    }
    checkSelection(viewer.nearby, source);
    const copy = await viewer.host.ask('copy', source, ...task);
    return { turn, fill: (host) => host.ask('restoreClipboard', copy) };
  });
  const { size, hasBiomes } = await clipboardOf(viewer).hold(contents);

  const build: Build = {
    size,
    hasBiomes,
    findings,

    async turn(given) {
      checkKeys('turn', given, ['quarterTurns', 'mirrors']);
      const quarterTurns = integerBetween(0, 3)('turn.quarterTurns', given.quarterTurns ?? 0);
      const turn = { quarterTurns, mirrors: parseBoolean('turn.mirrors', given.mirrors ?? false) };
      const apply = async (open: Viewer): Promise<void> => {
        const clipboard = clipboardOf(open);
        Object.assign(build, { size: (await clipboard.hold(contents, turn)).size });
        if (clipboard.shown?.contents === contents) await clipboard.draw().then(redraw);
      };
      return inTurn([], apply, true);
    },

    preview(at) {
      const shown = at === null ? null : { contents, at: readCell('at', at) };
      const show = (open: Viewer): void => {
        const clipboard = clipboardOf(open);
        if ((shown || clipboard.shown?.contents === contents) && clipboard.show(shown)) drawPreview();
        redraw();
      };
      // Whatever keeps the world from opening is told of where it is opened.
      const [opening, open] = [keepOpen(), openViewer()];
      if (open) show(open);
      else opening.then(show, () => {});
    },

    async paste(at, options) {
      const pasting = readTask(events, options, ['withAir', 'withBiomes']);
      const ask = {
        at: readCell('at', at),
        withAir: parseBoolean('withAir', options?.withAir ?? false),
        withBiomes: parseBoolean('withBiomes', options?.withBiomes ?? true),
      };
      const paste = async (open: Viewer): Promise<number> => {
        await clipboardOf(open).hold(contents);
        return open.host.ask('paste', ask, ...pasting);
      };
      return write([], paste, true);
    },
  };
  return build;
}
