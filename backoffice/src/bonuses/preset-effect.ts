import { offersFor } from '@bingo-hall/shared/bonuses';
import { ZERO } from '@bingo-hall/shared/money';
import { paysNothing } from './bonus-state';
import type { PresetRecord } from './records';
import type { BonusText } from './text';

/** Whether a preset is the one that games get. A higher one may take over only from some number of cards. */
export function effectText(
  preset: PresetRecord,
  presets: readonly PresetRecord[],
  text: BonusText['presets'],
): string | undefined {
  const active = presets.filter(({ isActive }) => isActive);
  if (!active.some(({ id }) => id === preset.id)) return undefined;
  const winnerAt = (cardCount: number): PresetRecord | undefined =>
    offersFor(active, { base: ZERO, bet: ZERO, cardCount })[0];

  const fewestCards = Math.max(preset.minPlayers, 1);
  const winner = winnerAt(fewestCards);
  if (winner && winner.id !== preset.id) return text.outranked(winner.name);
  // The base API's presets come with a null minimum, which would read as a pool's.
  if (paysNothing({ ...preset, minBonusAmount: undefined })) return text.paysNothing;
  const takeovers = active
    .map(({ minPlayers }) => minPlayers)
    .filter((cards) => cards > fewestCards && winnerAt(cards)?.id !== preset.id);
  return takeovers.length > 0 ? text.appliesBelow(Math.min(...takeovers)) : text.applies;
}
