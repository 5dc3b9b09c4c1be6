import { parseTypedBirr } from '@bingo-hall/shared/money';
import { computed } from '@preact/signals';
import { patternsNamed } from '../hall/patterns-and-voices';
import { patterns } from '../storage/preferences';
import { oneOf, plainText, stored } from '../storage/stored';
import type { SetupForm } from './form';
import { ONE_BET_KINDS } from './kinds';
import { forgetBets } from './multiplier-form';

export const kind = stored(['storedGameType', 'gameType'], oneOf(ONE_BET_KINDS), 'regular');

/** As typed, so that nothing is lost while it is not yet a bet. */
export const typedBet = stored('bettingAmount', plainText, '10');

export const betBirr = computed(() =>
  typedBet.value.trim() === '' ? undefined : (parseTypedBirr(typedBet.value) ?? NaN),
);

const chosenPatterns = computed(() => patternsNamed(patterns.value));

export const STANDARD_FORM: SetupForm = {
  orderFor: (cards) => ({
    kind: kind.value,
    cards,
    betBirr: betBirr.value,
    patterns: chosenPatterns.value,
  }),
  // The sale may go on in the multiplier tab, where a card must not find an earlier game's bet.
  listener: { onAdded: forgetBets, onRemoved: forgetBets },
};
