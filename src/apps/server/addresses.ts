// Where a server listens, and the addresses that reach it.
import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError, messageOf } from '../../core/input-error';
import type { PlayerRole } from '../../protocol/network/players';

export const LOOPBACK = '127.0.0.1';

export type Links = Record<PlayerRole, string>;

export async function listenOn(server: Server, port: number, address: string): Promise<AddressInfo> {
  // Node would take it for every address.
  if (address.trim() === '') throw new InputError('the address to listen on is empty');
  try {
    await once(server.listen(port, address.replace(/^\[(.*)\]$/, '$1')), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new InputError(`port ${port} is taken; stop what uses it, or choose another port`);
    if (code === 'EACCES') throw new InputError(`this user may not listen on port ${port}; choose one above 1023`);
    if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo')
      throw new InputError(`cannot listen on "${address}": it is not an address of this machine; 0.0.0.0 means all`);
    throw new InputError(`cannot listen on "${address}", port ${port}: ${messageOf(error)}`);
  }
}

/** Home routers give out addresses in 192.168, while VPNs and containers mostly take others. */
function likelihood(address: string): number {
  return isIPv6(address) ? 0 : address.startsWith('192.168.') ? 3 : address.startsWith('172.') ? 1 : 2;
}

/** The likeliest first. A browser cannot open a link-local IPv6 address, so those are left out. */
export function sitesOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): string[] {
  const outward = Object.values(interfaces)
    .flatMap((list) => list ?? [])
    .filter(({ internal, family, scopeid }) => !internal && !scopeid && (family === 'IPv4' || address === '::'))
    .map((found) => found.address)
    .sort((a, b) => likelihood(b) - likelihood(a));
  const hosts = address !== '0.0.0.0' && address !== '::' ? [address] : outward.length > 0 ? outward : [LOOPBACK];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}

/** The site's address behind a proxy. It ends in a slash, since the page's own addresses are relative. */
export function parsePublicUrl(name: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.hash || url.username || url.password)
    throw new InputError(`${name} must be an address such as https://example.org/world/, with no # or password`);
  if (!/(\/|\.html)$/.test(url.pathname)) url.pathname += '/';
  return url.href;
}

export function linksTo(site: string, { owner, builder, visitor }: Record<PlayerRole, string>): Links {
  const link = (secret: string): string => `${site}#join=${secret}`;
  return { owner: link(owner), builder: link(builder), visitor: link(visitor) };
}
