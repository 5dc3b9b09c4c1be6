import { isSameUsername } from '../access';
import { fieldRefusal, type Refusal } from '../refusals';
import { hasPrefix } from './halls';

/** The form starts with the prefix typed in, so a name that is only that was left unfinished. */
export function refuseBarePrefix(name: string, prefixes: readonly string[]): Refusal | undefined {
  const isBare = prefixes.some((prefix) => isSameUsername(name, prefix));
  return isBare ? fieldRefusal('username', 'onlyPrefix') : undefined;
}

export function refuseMissingPrefix(
  name: string,
  prefixes: readonly string[],
): Refusal | undefined {
  if (prefixes.some((prefix) => hasPrefix(name, prefix))) return undefined;
  return fieldRefusal('username', 'outsidePrefixes', prefixes.join(', '));
}
