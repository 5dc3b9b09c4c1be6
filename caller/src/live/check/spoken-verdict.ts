import { KINDS, type Claim, type PublicTerms } from '@bingo-hall/shared/games';
import type { AnyAnnouncement } from '../../audio/clip-names';

/** What the voice says of a claim. `clips` is what the voice has, since `late` is an extra. */
export function spokenVerdict(
  { isWinner, isLate }: Pick<Claim, 'isWinner' | 'isLate'>,
  { kind, bonus }: Pick<PublicTerms, 'kind' | 'bonus'>,
  clips: ReadonlyMap<string, unknown>,
): AnyAnnouncement[] {
  if (!isWinner) return [isLate && clips.has('late') ? 'late' : 'not-winner'];
  const words: AnyAnnouncement[] = ['winner'];
  if (KINDS[kind].paysJackpot) words.push('jackpot');
  if (bonus > 0) words.push('bonus');
  return words;
}
