import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { fetchPublicUrl, type GameAddress } from '../api/proof';
import { pageConfig } from '../platform/site';
import { publicProofUrl } from './address';

/** The page may come from the browser's cache, and then its address for the server is an old one. */
export function useProofUrl(game: GameAddress): string | undefined {
  const [publicUrl, setPublicUrl] = useState(pageConfig.publicUrl);
  const { id, deployment } = game;
  useEffect(() => {
    fetchPublicUrl({ id, deployment })
      .then((current) => setPublicUrl(current ?? pageConfig.publicUrl))
      .catch(() => undefined);
  }, [id, deployment]);
  return publicProofUrl(game, [publicUrl, location.origin]);
}

export function ProofCode({ url }: { url: string }): JSX.Element {
  const svg = renderSVG(url, { border: 3 }).replace('<svg', '<svg shape-rendering="crispEdges"');
  return <img class="proof-code" alt={url} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />;
}
