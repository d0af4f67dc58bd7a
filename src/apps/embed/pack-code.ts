// The code for resource packs and shader packs is a second script, which is fetched when a view first uses a pack.
import { CodedError } from '../../core/input-error';

/** Whether this build's second script has run. `scripts/embed-scripts.ts` defines it. */
declare const hasPackCode: () => boolean;

const NAME = 'embed-packs.js';

/** It can be read only while the script first runs. A module has none. */
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

let fetching: Promise<unknown> | undefined;

function fetchScript(): Promise<unknown> {
  const viaBundler: (() => Promise<unknown>) | undefined = Reflect.get(
    globalThis,
    Symbol.for('sunhewn.importPackCode'),
  );
  if (viaBundler) return viaBundler();
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    const src = new URL(NAME, ownScript?.src || document.baseURI).href;
    document.head.append(
      Object.assign(script, { src, nonce: ownScript?.nonce ?? '', onload: resolve, onerror: reject }),
    );
  });
}

/** If it fails, the next call tries again. */
export async function loadPackCode(): Promise<void> {
  if (!hasPackCode()) await (fetching ??= fetchScript()).catch(() => {});
  fetching = undefined;
  if (!hasPackCode())
    throw new CodedError(
      `Packs need ${NAME}, which could not be loaded. Put it beside embed.js, from the same release.`,
      'network',
    );
}
