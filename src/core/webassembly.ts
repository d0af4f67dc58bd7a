/** Browsers and Node both have it, but TypeScript knows it only as part of either. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** Compiles a module at once, and returns its exports. */
export function instantiate<Exports>(code: Uint8Array, imports = {}): Exports {
  return new WebAssembly.Instance(new WebAssembly.Module(code), imports).exports as Exports;
}
