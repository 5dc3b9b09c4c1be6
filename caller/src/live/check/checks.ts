import type { Claim } from '@bingo-hall/shared/games';
import type { Santim } from '@bingo-hall/shared/money';
import type { Refusal } from '@bingo-hall/shared/refusals';
import { batch, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { playEffect } from '../../audio/effects';
import { refusalText, t } from '../../i18n/text';
import { deliverAll } from '../../outbox/delivery';
import { unsoldEntry } from '../../outbox/entries';
import { post } from '../../outbox/outbox';
import type { StoredGame } from '../../storage/records';
import { toast } from '../../ui/toasts';
import type { Calling } from '../calling';
import type { Journal } from '../journal';
import { spokenVerdict } from './spoken-verdict';

/** The spoken verdict waits for the win or lose sound. */
const VERDICT_DELAY_SECONDS = 0.9;

/** What the check dialog shows. Clearing it leaves the game's record as it is. */
export interface Checks {
  /** Latest first. */
  readonly shown: ReadonlySignal<readonly Claim[]>;
  /** A card that was just claimed, but is not in the game. */
  readonly unsoldCard: ReadonlySignal<number | undefined>;
  /** The digits in the card box. */
  readonly typed: Signal<string>;
  /** Gives true when the card was judged, and false when it was turned away. */
  readonly checkTyped: () => boolean;
  /** The card in the box, if it is a claim that has yet to be judged. */
  readonly uncheckedCard: () => number | undefined;
  /** For claims that were judged on another device. */
  readonly showOnly: (claims: readonly Claim[]) => void;
  readonly lockLatest: () => void;
  readonly clear: () => void;
}

export function createChecks(
  game: StoredGame,
  journal: Journal,
  calling: Calling,
  isEnding: ReadonlySignal<boolean>,
): Checks {
  const shown = signal<readonly Claim[]>([]);
  const typed = signal('');
  const unsoldCard = signal<number>();

  /** End has already taken its copy of the record, so a later event would be lost. */
  function isTooLate(): boolean {
    if (isEnding.peek()) toast('error', t().live.isEnding);
    return isEnding.peek();
  }

  function reportRefusal(refusal: Refusal): void {
    toast('error', refusalText(refusal));
    if (refusal.code === 'cardNotPlaying') calling.announce('not-in-game');
    if (refusal.code === 'cardLocked') calling.announce('locked');
  }

  /** A complete card still loses to one that another device found winning at an earlier call. */
  function withCurrentResult(claim: Claim): Claim {
    const isWinner = claim.isWinner && !!journal.standing.peek().win?.cards.includes(claim.card);
    return { ...claim, isWinner };
  }

  const bonusOf = ({ card }: Claim): Santim =>
    journal.standing.peek().win?.bonuses?.find(({ cards }) => cards.includes(card))?.amount ??
    game.bonus;

  function checkTyped(): boolean {
    if (isTooLate()) return false;
    const card = Number(typed.peek());
    const { lockedCards } = journal.standing.peek();
    const isShown = shown.peek().some((claim) => claim.card === card);
    if (typed.peek() === '' || (isShown && !lockedCards.includes(card))) {
      toast('error', isShown ? t().check.alreadyChecked : t().check.enterCard);
      return false;
    }

    calling.pause();
    const refusal = journal.record({ type: 'checked', card });
    const judged = journal.standing.peek().claims.at(-1);
    if (refusal) reportRefusal(refusal);
    unsoldCard.value = refusal?.code === 'cardNotPlaying' ? card : undefined;
    if (unsoldCard.peek()) {
      void post([unsoldEntry(game, card, journal.standing.peek().calls)]).then(deliverAll);
    }
    if (refusal || !judged) return false;
    const claim = withCurrentResult(judged);

    typed.value = '';
    shown.value = [claim, ...shown.peek()];
    const { clips } = calling.speakingVoice.peek();
    calling.announce(
      spokenVerdict(claim, { ...game, bonus: bonusOf(claim) }, clips),
      VERDICT_DELAY_SECONDS,
    );
    playEffect(claim.isWinner ? 'win' : 'lose');
    return true;
  }

  return {
    shown,
    typed,
    unsoldCard,
    uncheckedCard() {
      const card = Number(typed.value);
      const { calls, claims } = journal.standing.value;
      const isJudged = claims.some((claim) => claim.card === card && claim.calls === calls);
      return typed.value && !isJudged && !journal.refusalOf({ type: 'checked', card })
        ? card
        : undefined;
    },
    checkTyped: () => batch(checkTyped),
    showOnly: (claims) => (shown.value = claims.map(withCurrentResult)),
    clear() {
      shown.value = [];
      unsoldCard.value = undefined;
      typed.value = '';
    },
    lockLatest() {
      if (isTooLate()) return;
      const card = shown.peek()[0]?.card;
      if (card === undefined) {
        toast('error', t().check.noneChecked);
        return;
      }
      const refusal = journal.record({ type: 'locked', card });
      if (refusal) {
        reportRefusal(refusal);
        return;
      }
      toast('success', t().check.lockDone(card));
      calling.announce('locked');
    },
  };
}
