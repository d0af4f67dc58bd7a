// Checks what a script gives to be sent, on a page and on a server.
import type { Json } from '../../api/common';
import { InputError } from '../../core/input-error';
import { refuse } from '../../core/parse';
import {
  MAX_CHAT_CHARACTERS,
  MAX_MESSAGE_CHARACTERS,
  MAX_MESSAGE_NAME_CHARACTERS,
} from '../../protocol/network/limits';
import { toJsonText } from '../game/read-arguments';

export function readChat(text: string): string {
  if (typeof text !== 'string') refuse('text', 'a string', text);
  if ([...text].length <= MAX_CHAT_CHARACTERS) return text;
  throw new InputError(`A message may have ${MAX_CHAT_CHARACTERS} characters.`, 'invalid-input', { field: 'text' });
}

export function readMessage(name: string, data: Json = null): { name: string; json: string } {
  if (typeof name !== 'string' || name === '' || name.length > MAX_MESSAGE_NAME_CHARACTERS)
    refuse('name', `a string of 1 to ${MAX_MESSAGE_NAME_CHARACTERS} characters`, name);
  return { name, json: toJsonText('data', data, MAX_MESSAGE_CHARACTERS) };
}
