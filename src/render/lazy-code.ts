import { CodedError } from '../core/input-error';

/** Code that is fetched when it is first wanted, for a caller that asks again each frame rather than wait. */
export class LazyCode<Module> {
  private module: Module | undefined;
  private failure: CodedError | undefined;
  private isStarted = false;

  constructor(private readonly load: () => Promise<Module>) {}

  /** Starts to fetch it, and is undefined until it is here. Throws if it could not be fetched, and then tries again. */
  get(): Module | undefined {
    const { failure } = this;
    this.failure = undefined;
    if (failure) throw failure;
    if (!this.isStarted) this.start();
    return this.module;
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
