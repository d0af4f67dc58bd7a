// Who a player is to a server. There are no accounts: a browser keeps a random key for each server and each name that it was given.
import * as v from 'valibot';
import type { PlayerColor } from '../../api/server';
import { oneOf, refuse } from '../../core/parse';
import { quietly } from '../../core/quietly';
import { MAX_NAME_CHARACTERS } from '../../protocol/network/limits';
import { PLAYER_COLORS } from '../../protocol/network/players';

export interface Profile {
  name?: string;
  color?: PlayerColor;
}

/** What was last chosen with no name given. It is offered to a server that is new to this browser. */
const USUAL_PROFILE = 'sunhewn.profile';

const COLOR = v.optional(v.picklist(PLAYER_COLORS));
const PROFILE = v.object({ name: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_CHARACTERS * 2))), color: COLOR });
const KEPT = v.object({ ...PROFILE.entries, key: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)), givenColor: COLOR });
const DATA = v.array(v.tuple([v.string(), v.string()]));

/** Undefined if it is missing or damaged, or storage is blocked. */
function read<Value>(item: string, schema: v.GenericSchema<Value>): Value | undefined {
  return quietly(() => v.parse(schema, JSON.parse(localStorage.getItem(item) ?? '')));
}

function write(item: string, value: unknown): void {
  localStorage.setItem(item, JSON.stringify(value));
}

/** Plain http has no `crypto.randomUUID`. */
export function randomToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A blank name counts as none. */
export function readProfile({ name, color }: { name?: unknown; color?: unknown }): Profile {
  if (name !== undefined && (typeof name !== 'string' || [...name.trim()].length > MAX_NAME_CHARACTERS))
    refuse('name', `text of up to ${MAX_NAME_CHARACTERS} characters`, name);
  return {
    ...(name?.trim() && { name: name.trim() }),
    ...(color !== undefined && { color: oneOf(PLAYER_COLORS)('color', color) }),
  };
}

/** Where storage is blocked, it lasts as long as the page. */
export class Identity {
  private readonly item: string;
  private kept: v.InferOutput<typeof KEPT>;

  constructor(
    socket: string,
    private readonly given: Profile,
  ) {
    this.item = `sunhewn.player ${socket} ${given.name ?? ''}`;
    const usual = given.name === undefined ? read(USUAL_PROFILE, PROFILE) : undefined;
    const kept = read(this.item, KEPT) ?? { key: randomToken(), ...usual, ...given };
    // A colour that was chosen since outweighs the same link's, but not a new one's.
    const color = given.color && given.color !== kept.givenColor ? given.color : kept.color;
    this.kept = { ...kept, color, givenColor: given.color ?? kept.givenColor };
    quietly(() => write(this.item, this.kept));
  }

  get hello(): Profile & { key: string } {
    const { key, name, color } = this.kept;
    return { key, name, color };
  }

  change(profile: Profile): void {
    const { name, color } = (this.kept = { ...this.kept, ...profile });
    quietly(() => write(this.item, this.kept));
    if (this.given.name === undefined) quietly(() => write(USUAL_PROFILE, { name, color }));
  }

  /** `world` tells apart the worlds that one address has had. */
  readData(world: string): [string, string][] {
    return read(`${this.item}\n${world}`, DATA) ?? [];
  }

  /** It throws if the browser will not keep it. */
  writeData(world: string, data: [string, string][]): void {
    write(`${this.item}\n${world}`, data);
  }
}
