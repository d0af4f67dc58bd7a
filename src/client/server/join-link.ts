// A link to a shared world is `http://HOST/PATH/#join=SECRET`. A browser sends no fragment, so the secret stays out of logs.
import { InputError } from '../../core/input-error';

/** A chat program may leave a full stop or a bracket on the end of a link, and those are in no secret. */
const SECRET = /[#&]join=([\w-]{1,256})/;

export interface JoinLink {
  /** With no query and no fragment. */
  address: string;
  secret: string;
}

/** What it throws never quotes the link. */
export function readJoinLink(link: unknown): JoinLink {
  const refuse = (message: string): never => {
    throw new InputError(message, 'invalid-input', { field: 'server' });
  };
  const text = typeof link === 'string' || link instanceof URL ? String(link) : null;
  const url = text !== null && URL.canParse(text, location.href) ? new URL(text, location.href) : null;
  if (!url || !/^https?:$/.test(url.protocol))
    return refuse('server must be a link like http://HOST:PORT/#join=SECRET');
  const secret = SECRET.exec(url.hash)?.[1];
  if (!secret) return refuse('This link has lost its end, which is #join= and a secret. Ask for it again.');
  if (
    location.protocol === 'https:' &&
    url.protocol === 'http:' &&
    !/^(localhost|127\.0\.0\.1|\[::1])$/.test(url.hostname)
  )
    refuse('A browser does not let an https page join a server that has plain http.');
  return { address: url.origin + url.pathname, secret };
}

export function formatJoinLink({ address, secret }: JoinLink): string {
  return `${address}#join=${secret}`;
}

/** It is relative to the link, so that a server works under any path of a proxy. */
export function socketOf({ address }: JoinLink): string {
  return new URL('socket', address).href.replace(/^http/, 'ws');
}

/** If the page's own address has the old secret, a reload must find the new one there. */
export function replaceSecretInAddress(old: string, secret: string): void {
  if (SECRET.exec(location.hash)?.[1] !== old) return;
  history.replaceState(history.state, '', location.pathname + location.search + location.hash.replace(old, secret));
}
