import { CodedError } from '../core/input-error';

/** Code that is fetched when it is first wanted, for a caller that asks again each frame rather than wait. */
export class LazyCode<Module> {
  private module: Module | undefined;
  private failure: CodedError | undefined;
  private isStarted = false;

  constructor(private readonly load: () => Promise<Module>) {}

  get loaded(): Module {
    if (!this.module) throw new Error('the renderer was used before its code had loaded');
    return this.module;
  }

  /** Starts to fetch it. Throws if it could not be fetched, and tries again when it is next asked. */
  isHere(): boolean {
    const { failure } = this;
    this.failure = undefined;
    if (failure) throw failure;
    if (!this.isStarted) this.start();
    return this.module !== undefined;
  }

  private start(): void {
    this.isStarted = true;
    this.load().then(
      (module) => (this.module = module),
      (cause) => {
        this.isStarted = false;
        this.failure = new CodedError('Part of the renderer could not be fetched.', 'network', { cause });
      },
    );
  }
}
