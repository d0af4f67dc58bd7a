/** What kind of thing went wrong. Test this, since the wording of a message may change. */
export type ErrorCode =
  /** An argument or a file is not what was needed. */
  | 'invalid-input'
  /** A block, a model or an effect has a mistake. `field` says where. */
  | 'invalid-definition'
  | 'unknown-block'
  /** This browser or device cannot draw. */
  | 'unsupported'
  /** A file or a picture could not be fetched, or a server could not be reached. */
  | 'network'
  /** A server does not let this player do that. */
  | 'forbidden'
  /** A server runs another version of Sunhewn than this page, which should be loaded again. */
  | 'wrong-version'
  /** Another tab, or another game on this page, has that save open. */
  | 'save-locked'
  | 'storage'
  /** Your own code threw. `cause` is what it threw. */
  | 'handler-failed'
  | 'generator-failed'
  /** The call's `signal` was aborted. */
  | 'cancelled'
  | 'destroyed'
  /** The engine has stopped. */
  | 'internal';

/** Whatever Sunhewn throws, rejects with or reports. */
export interface SunhewnError extends Error {
  readonly code: ErrorCode;
  /** The path to the mistake, such as `blocks[2].light`. */
  readonly field?: string;
}
