import { TestRunner, vi } from 'vitest';

/**
 * Test files take turns in a worker, which loads Vitest and the packages only once. Each file still gets its own copy of
 * our modules, and so of the block registry, and none of the last file's mocks.
 */
export default class extends TestRunner {
  constructor(config) {
    super(config);
    this.onCleanupWorkerContext(() => globalThis.sharedBrowser?.close());
  }

  async onBeforeCollect() {
    vi.useRealTimers().unstubAllGlobals().unstubAllEnvs();
    await vi.dynamicImportSettled();
    const { mocker, evaluatedModules } = this.moduleRunner;
    mocker.reset();
    // `resetModules` leaves these.
    for (const [id, module] of evaluatedModules.idToModuleMap)
      if (id.startsWith('mock:')) evaluatedModules.invalidateModule(module);
    vi.resetModules();
  }
}
