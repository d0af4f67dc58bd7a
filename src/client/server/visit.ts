import type { GameOptions } from '../../api/options';
import type { ChatMessage, ServerState } from '../../api/server';
import { Emitter } from '../../core/emitter';
import { type CodedError, InputError } from '../../core/input-error';
import { isItemName } from '../../core/item-names';
import { Store } from '../../core/store';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import { isBlockName } from '../../engine/blocks/state-registry';
import type { FromHost, Joining, LineNews, StartHost, ToHost } from '../../protocol/host-messages';
import type { Ask } from '../../protocol/network/client-messages';
import { unpackKeys } from '../../protocol/network/column-keys';
import { ONLY_VISITING } from '../../protocol/network/players';
import type { Answers, Welcome } from '../../protocol/network/server-messages';
import type { Hotbar } from '../player/hotbar';
import type { HostClient } from '../world/host-client';
import type { JoinedWorld } from '../world/joined-world';
import { Identity, randomToken, readProfile } from './identity';
import { type JoinLink, readJoinLink, replaceSecretInAddress, socketOf } from './join-link';
import { ServerSky } from './server-sky';
import { changesFrom } from './standing';

type JoinRequest = { [Key in keyof GameOptions]?: unknown };

/** The options of `createGame` for what is the server's to say. */
const SERVERS_OWN = ['seed', 'terrain', 'generator', 'open', 'dimension', 'ground', 'time', 'weather', 'save'] as const;

const EDITS: ToHost['type'][] = ['edit', 'act', 'fill', 'setBlocks', 'paste', 'revert', 'undo', 'redo'];
const OVERTAKEN = 'An edit that you made while the connection was down was left out, since that block had changed.';

const HELD: LineNews['type'][] = ['chat', 'message', 'teleport'];
const MAX_HELD = 1000;

const isEdit = (message: ToHost): boolean =>
  EDITS.includes(message.type) || (message.type === 'askServer' && message.ask.type === 'rollBack');

/** A page's stay in a server's world. It listens in on the line to the host, which holds the connection, and outlasts any one host. */
export class Visit implements JoinedWorld {
  /** It is whole once `arrive` has resolved. */
  readonly state = new Store({ connection: 'rejoining', ending: null, unacknowledgedEdits: 0 } as ServerState);
  /** `news` has all that the host passes on from the server. */
  readonly events = new Emitter<{ chat: ChatMessage; error: CodedError; news: LineNews }>();
  readonly sky = new ServerSky((change) => {
    this.checkMayEdit();
    return this.ask(change).catch((error: CodedError) => this.report(error));
  });
  readonly link: JoinLink;
  readonly identity: Identity;
  edited = new Set<number>();
  record!: Welcome['world'];
  /** The page's link says where to stand, so even a new player stands just there. */
  isPlacedByLink = false;
  /** Where the server's script starts a new player. */
  spawn: Welcome['spawn'];
  /** What has come before the game could have handlers. */
  private held: LineNews[] | null = [];
  private host!: HostClient;
  private readonly session = randomToken();
  /** By request. `hasWaited` is for a break in the connection. */
  private readonly unacknowledged = new Map<number, { isClick: boolean; hasWaited: boolean }>();
  private hasSky = false;
  private onSky?: () => void;

  constructor(request: JoinRequest) {
    const field = SERVERS_OWN.find((key) => request[key] !== undefined);
    if (field) throw new InputError(`give server or ${field}, not both`, 'invalid-input', { field });
    this.link = readJoinLink(request.server);
    this.identity = new Identity(socketOf(this.link), readProfile(request));
  }

  /** Gives a way to start hosts that join this server, each with the secret and the name as they are by then. */
  through(startHost: StartHost): StartHost {
    return (onMessage, onDeath, blocks) => {
      const hear = (message: FromHost): void => {
        this.hear(message);
        onMessage(message);
      };
      const die = (cause: string): void => {
        if (this.state.value.connection === 'joined') this.hearNews({ type: 'dropped' });
        onDeath(cause);
      };
      const line = startHost(hear, die, blocks);
      return {
        stop: () => line.stop(),
        post: (message, transfer) => {
          if (message.type === 'open') message = { ...message, ask: { ...message.ask, server: this.joining() } };
          if (isEdit(message) && 'id' in message) {
            const [{ id }, refusal] = [message, this.refusalOfEdits()];
            if (refusal) return queueMicrotask(() => hear({ type: 'refusal', id, ...refusal }));
            const hasWaited = this.state.value.connection !== 'joined';
            this.unacknowledged.set(message.id, { isClick: message.type === 'act', hasWaited });
            this.countEdits();
          }
          line.post(message, transfer);
        },
      };
    };
  }

  /** Resolves once the world is open, and the hotbar is as this player left it. If it rejects, the host has been stopped. */
  async arrive(host: HostClient, hotbar: Hotbar | null): Promise<Visit['record']> {
    this.host = host;
    host.visit = this;
    host.wanted.server = this.joining();
    try {
      await host.shape;
      if (!this.hasSky) await new Promise<void>((resolve) => (this.onSky = resolve));
      const { options, hotbar: kept } = this.record;
      if (host.origin === 'custom' && options.terrain !== 'custom')
        throw new InputError(
          "This server's world is not on a game's own terrain, so leave out generate and terrainWorker.",
        );
      host.wanted.world = options;
      // A game that fills the hotbar itself starts with an empty one.
      if (hotbar && kept && hotbar.value.slots.length > 0) {
        await loadBlocksNamed(kept.slots, hotbar.scope);
        const isKnown = (name = ''): boolean => isItemName(name) || isBlockName(name, hotbar.scope);
        const slots = hotbar.value.slots.map((name, slot) => (isKnown(kept.slots[slot]) ? kept.slots[slot] : name));
        hotbar.update({ slots, selected: Math.min(kept.selected, slots.length - 1) });
      }
      return this.record;
    } catch (error) {
      host.stop();
      throw error;
    }
  }

  ask<Type extends Ask['type']>(
    ask: Ask & { type: Type },
    onProgress?: (share: number) => void,
    signal?: AbortSignal,
  ): Promise<Answers[Type]> {
    return this.host.ask('askServer', ask, onProgress, signal) as Promise<Answers[Type]>;
  }

  /** Call once the game has started. */
  release(): void {
    const { held } = this;
    this.held = null;
    held?.forEach((news) => this.hearNews(news));
  }

  useSecret(secret: string): void {
    replaceSecretInAddress(this.link.secret, secret);
    this.link.secret = secret;
  }

  /** Why the server would refuse any edit, if that is known. Such an edit is not shown, only to be taken back. */
  refusalOfEdits(): Pick<CodedError, 'message' | 'code'> | null {
    const { me, ending } = this.state.value;
    if (ending) return { message: ending.message, code: ending.reloadHelps ? 'network' : 'forbidden' };
    return me.role === 'visitor' ? { message: ONLY_VISITING, code: 'forbidden' } : null;
  }

  private checkMayEdit(): void {
    const refusal = this.refusalOfEdits();
    if (refusal) throw new InputError(refusal.message, refusal.code);
  }

  private report(error: CodedError): void {
    if (!this.host.isStopped) this.events.emit('error', error);
  }

  private joining(): Joining {
    const { link, identity, session, record } = this;
    return { url: socketOf(link), secret: link.secret, ...identity.hello, session, hasJoined: record !== undefined };
  }

  private countEdits(): void {
    this.state.update({ unacknowledgedEdits: this.unacknowledged.size });
  }

  private hear(message: FromHost): void {
    if (message.type === 'server') this.hearNews(message.news);
    else if (message.type === 'columnsChanged') message.answers.forEach((answer) => this.hear(answer));
    else if (message.type === 'answer' || message.type === 'refusal') {
      const { isClick, hasWaited } = this.unacknowledged.get(message.id) ?? {};
      // At other times the player is still looking at the block, and sees what has become of it.
      if (isClick && hasWaited && message.type === 'answer' && !message.answer) this.report(new InputError(OVERTAKEN));
      this.unacknowledged.delete(message.id);
      this.countEdits();
    }
  }

  private hearNews(news: LineNews): void {
    if (this.held && HELD.includes(news.type)) {
      if (this.held.push(news) > MAX_HELD) this.held.shift();
      return;
    }
    if (news.type === 'welcome') {
      this.record ??= news.world;
      this.spawn = news.spawn;
      this.edited = new Set(unpackKeys(news.edited));
    } else if (news.type === 'edited') for (const key of unpackKeys(news.keys)) this.edited.add(key);
    else if (news.type === 'dropped') for (const edit of this.unacknowledged.values()) edit.hasWaited = true;
    else if (news.type === 'chat') this.events.emit('chat', { from: news.from, text: news.text });
    else if (news.type === 'sky') {
      this.sky.hear(news);
      this.hasSky = true;
      this.onSky?.();
    }
    this.state.update(changesFrom(news, this.state.value));
    if (news.type === 'ended') this.report(new InputError(news.message, news.code));
    this.events.emit('news', news);
  }
}
