import type { Plugin } from 'vite';

/** A Vite plugin. gl-matrix makes a few of its functions by a call, so a bundler keeps them, and all that they use. */
export const pureGlMatrix: Plugin = {
  name: 'pure-gl-matrix',
  transform: {
    filter: { id: /gl-matrix\/esm\// },
    handler: (code) => code.replace(/^(export var \w+ =) (?=function \(\) \{$)/gm, '$1 /* @__PURE__ */ '),
  },
};
