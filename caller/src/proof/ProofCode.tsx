import type { JSX } from 'preact';
import { renderSVG } from 'uqr';
import { pageConfig } from '../app/site';
import { publicProofUrl, type GameAddress } from './address';

export function proofUrlOf(game: GameAddress): string | undefined {
  return publicProofUrl(game, [pageConfig.publicUrl, location.origin]);
}

export function ProofCode({ url }: { url: string }): JSX.Element {
  const svg = renderSVG(url, { border: 3 }).replace('<svg', '<svg shape-rendering="crispEdges"');
  return <img class="proof-code" alt={url} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />;
}
