import { LETTERS, type WireCard } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { checkDeck, type DraftCard } from '@bingo-hall/shared/decks';
import { refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../../domain/audit/audit';
import type { ContextOf } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { storeDeck } from '../../domain/decks/decks';
import { lockHall, updateHall } from '../../domain/halls/halls';
import { Refused, refuseIf } from '../../plumbing/http/refused';

/** Not through `cardFromWire`, which would hide a number in the centre. */
function toDraft({ paletteNumber, numbers }: WireCard): DraftCard {
  const cells = LETTERS.flatMap((_, row) => LETTERS.map((letter) => String(numbers[letter][row])));
  return { number: String(paletteNumber), cells };
}

/** Touches neither the hall's next seed nor any game, so it gives nobody another draw. */
export async function saveDeck(context: ContextOf<'saveDeck'>): Promise<AnswerOf<'saveDeck'>> {
  const { hallId, body } = context;
  const { cards, faults, twins } = checkDeck(body.cards.map(toDraft));
  refuseIf(faults[0]?.reason);
  if (!body.acceptTwins) refuseIf(twins[0]?.reason);

  return writeOnce(context, { saveDeck: body }, async (trx) => {
    const { deck_id: replaced } = await lockHall(trx, hallId);
    const deckId = await storeDeck(trx, hallId, cards);
    // This also makes a repeat harmless when it has no idempotency key.
    if (deckId === replaced) return { deckId };
    if (body.replaces !== replaced) throw new Refused(refusal('deckChanged'), 409);
    await updateHall(trx, hallId, { deck_id: deckId });
    await audit(trx, context, 'change-deck', { deckId, replaced, cardCount: cards.length });
    return { deckId };
  });
}
