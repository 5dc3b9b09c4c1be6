import type { JSX } from 'preact';
import { shortHash } from '../ui/short-hash';
import './commitment.css';

/** The digits that setup shows stand out, and the rest follow. */
export function Commitment({ seedHash }: { seedHash: string }): JSX.Element {
  const rest = seedHash.slice(16).match(/.{4}/g) ?? [];
  return (
    <code class="whole-commitment">
      <b>{shortHash(seedHash)}</b> <span>{rest.join(' ')}</span>
    </code>
  );
}
