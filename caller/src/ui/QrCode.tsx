import type { JSX } from 'preact';
import { renderSVG } from 'uqr';

export function QrCode({ url }: { url: string }): JSX.Element {
  const svg = renderSVG(url, { border: 3 }).replace('<svg', '<svg shape-rendering="crispEdges"');
  return <img class="proof-code" alt={url} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />;
}
