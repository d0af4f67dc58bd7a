/** Thrown by a pure function that needs code which is still on its way. Its caller waits, and calls it again. */
export class NotLoaded extends Error {
  constructor(readonly loading: Promise<void>) {
    super('This needs code that has not been loaded; call it through whenLoaded.');
  }
}

/** Runs `work` again until it has all that it needs. It gives no promise if there was nothing to wait for. */
export function whenLoaded<Result>(work: () => Result): Result | Promise<Result> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    return error.loading.then(() => whenLoaded(work));
  }
}
