import { PATHS } from '@bingo-hall/shared/sites';
import type { GameAddress } from '../api/proof';

/** As `URL` spells them: it has already turned 127.1, 0x7f000001 and [0:0::1] into these. */
const THIS_DEVICE = [
  /^(127|0)(\.\d+){3}$/,
  /^\[::(1|(ffff:)?(7f..|0):\w+)?\]$/,
  /(^|\.)localhost\d?(\.localdomain\d?)?\.?$/,
  /^ip6-(localhost|loopback)\.?$/,
];

function isReachable(url: string): boolean {
  const { hostname } = new URL(url);
  return !THIS_DEVICE.some((spelling) => spelling.test(hostname));
}

export function proofPath({ id, deployment }: GameAddress): string {
  return `${PATHS.caller.proof}?${new URLSearchParams({ game: id, deployment }).toString()}`;
}

export function gameInQuery(search: string): GameAddress | undefined {
  const query = new URLSearchParams(search);
  const id = query.get('game')?.trim().toLowerCase();
  return id ? { id, deployment: query.get('deployment') === '2' ? '2' : '1' } : undefined;
}

type Sites = readonly (string | undefined)[];

/** At the first of `sites` that leads here from a player's phone, if any does. */
export function publicUrlOf(path: string, sites: Sites): string | undefined {
  const site = sites.find((url) => url && isReachable(url));
  return site && new URL(path, site).href;
}

export function publicProofUrl(game: GameAddress, sites: Sites): string | undefined {
  return publicUrlOf(proofPath(game), sites);
}
