import { KINDS, replay, winnersShare } from '../games';
import type { DrawnGame, EarnedBonus, GameEvent, Prize, Standing } from '../games';
import { shareOf, sum, times, ZERO, type Santim } from '../money';
import type { GamePlan } from './plan';
import { taxWithheldFrom, withholdTax, type Winner } from './withhold';

/** The part of a plan that settling reads, and so the part that must be kept. */
export type PlanToSettle = DrawnGame &
  Prize &
  Pick<GamePlan, 'kind' | 'bets' | 'bonus' | 'winningCalls' | 'prizeTax'>;

/** What returns to where it came from. */
export interface GivenBack {
  readonly bonus: Santim;
  readonly jackpot: Santim;
}

export interface Settlement {
  readonly isEnded: boolean;
  /** In the order in which they were checked. */
  readonly winners: readonly Winner[];
  /** The winners' amounts together. */
  readonly paid: Santim;
  /** The part of `paid` that stays in the till. */
  readonly taxWithheld: Santim;
  /** It ended with no winner, and the house did not win. */
  readonly isUnclaimed: boolean;
  readonly givenBack: GivenBack;
  /** The bonuses for how the game was won, which `paid` includes. */
  readonly earnedBonuses?: readonly EarnedBonus[];
  readonly hasWithdrawnWin: boolean;
  /** The win was claimed after the call at which a card first completed. */
  readonly hasLateWin: boolean;
  readonly hasClaimAfterEnd: boolean;
}

/** Who is paid what, after these events. Each must have passed `refuseEvent`. */
export function settleGame(plan: PlanToSettle, events: readonly GameEvent[]): Settlement {
  return settleStanding(plan, replay(plan, events));
}

/** The same as `settleGame`, for code that has replayed the events already. */
export function settleStanding(plan: PlanToSettle, standing: Standing): Settlement {
  const { win, claims, isEnded, hasWithdrawnWin } = standing;
  const winners = winnersOf(plan, standing);
  const isUnclaimed = isEnded && !win && !plan.houseWin;
  return {
    isEnded,
    winners,
    paid: sum(winners.map(({ amount }) => amount)),
    taxWithheld: taxWithheldFrom(winners),
    isUnclaimed,
    givenBack: givenBackBy(plan, isUnclaimed),
    earnedBonuses: win?.bonuses,
    hasWithdrawnWin,
    hasLateWin: win !== undefined && win.calls > plan.winningCalls,
    hasClaimAfterEnd: claims.some((claim) => claim.isAfterEnd),
  };
}

/** It reads nothing of the draw, so a screen that must not know the draw can call it too. */
export function winnersOf(
  plan: Prize & Pick<GamePlan, 'cards' | 'bets' | 'prizeTax'>,
  { win }: Pick<Standing, 'win'>,
): Winner[] {
  const cards = win?.cards ?? [];
  const shares = cards.map((card) => {
    const bet = plan.bets[plan.cards.findIndex(({ number }) => number === card)] ?? ZERO;
    // The prize is shared by all, so a bonus that fewer share is scaled up to match.
    const bonuses = (win?.bonuses ?? []).map((bonus) =>
      bonus.cards.includes(card)
        ? shareOf(times(bonus.amount, cards.length), bonus.cards.length)
        : ZERO,
    );
    const prize = sum([plan.prize, ...bonuses]);
    return { card, amount: winnersShare({ ...plan, prize }, bet, cards.length) };
  });
  return withholdTax(shares, plan.prizeTax);
}

/** A bonus or a jackpot that nobody claims goes back. Any other prize stays in the till. */
export function givenBackBy(
  { kind, prize, bonus }: Pick<GamePlan, 'kind' | 'prize' | 'bonus'>,
  isUnclaimed: boolean,
): GivenBack {
  if (!isUnclaimed) return { bonus: ZERO, jackpot: ZERO };
  return { bonus, jackpot: KINDS[kind].paysJackpot ? prize : ZERO };
}
