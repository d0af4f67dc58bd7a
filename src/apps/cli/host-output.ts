// What `sunhewn host` prints. Only the links go to stdout, so stderr can be kept as a log.
import type { Room } from '../../net/server/room';
import type { RunningServer } from '../server/start-server';
import { printable } from './output';

export function say(line: string): void {
  console.error(printable(line));
}

export function describeLinks({ room, links, sites: [site, ...others] }: RunningServer): string {
  const isLocal = /^http:\/\/(127\.[\d.]+|\[::1\]):/.test(site);
  return printable(
    [
      `Hosting “${room.record.name.replaceAll('\n', ' ')}”. Whoever has a link can join with its role.`,
      '',
      `  Owner    ${links.owner}`,
      `  Builder  ${links.builder}`,
      `  Visitor  ${links.visitor}`,
      '',
      ...(isLocal ? ['Only this machine can join. For friends on your network, add --listen 0.0.0.0'] : []),
      ...(others.length > 0 ? [`If friends cannot reach ${site}, put in its place: ${others.join(' or ')}`] : []),
    ].join('\n'),
  );
}

export function showComings(room: Room): void {
  function show(text: string): void {
    // Players do paste links into the chat.
    const hidden = Object.values(room.secrets).reduce((line, secret) => line.replaceAll(secret, '…'), text);
    say(`${new Date().toTimeString().slice(0, 8)} ${hidden.replace(/join=[\w-]+/g, 'join=…').replaceAll('\n', ' ')}`);
  }
  room.events.on('joined', ({ presence }) => show(`* ${presence.name} joined as ${presence.role}`));
  room.events.on('left', ({ presence }) => show(`* ${presence.name} left`));
  room.events.on('chat', ({ member, text }) => show(member ? `<${member.presence.name}> ${text}` : `* ${text}`));
}
