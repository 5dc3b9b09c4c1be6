import { MAX_CARD_NUMBER, MAX_DECK_SIZE } from '@bingo-hall/shared/cards';
import { cardToDraft, generateCards, tidy, wholeNumberOf } from '@bingo-hall/shared/decks';
import { seededRandom } from '@bingo-hall/shared/draw';
import type { ReactElement } from 'react';
import { BooleanInput, TextInput } from 'react-admin';
import { FormDialog, type Typed } from '../forms';
import { useTranslate } from '../i18n';
import { nextNumberAfter } from './next-number';
import type { DeckDraft } from './use-deck-draft';

interface Order {
  readonly count: Typed;
  readonly isAdded: boolean;
}

const countOf = ({ count }: Order): number => wholeNumberOf(tidy(count ?? '')) ?? 0;

export function GenerateDialog({ draft }: { readonly draft: DeckDraft }): ReactElement {
  const t = useTranslate();
  const keptBy = ({ isAdded }: Order): DeckDraft['cards'] => (isAdded ? draft.cards : []);

  function refuseCount(_: unknown, order: Order): string | undefined {
    const kept = keptBy(order);
    const max = Math.min(MAX_DECK_SIZE - kept.length, MAX_CARD_NUMBER + 1 - nextNumberAfter(kept));
    if (max < 1) return t('decks.noRoom');
    return countOf(order) >= 1 && countOf(order) <= max
      ? undefined
      : t('decks.countRange', { max });
  }

  function generate(order: Order): Promise<void> {
    const kept = keptBy(order);
    const first = nextNumberAfter(kept);
    const numbers = Array.from({ length: countOf(order) }, (_, index) => first + index);
    const random = seededRandom(crypto.getRandomValues(new Uint8Array(32)));
    draft.change(
      [...kept, ...generateCards(numbers, random, draft.checked.cards).map(cardToDraft)],
      { skipped: [] },
    );
    return Promise.resolve();
  }

  return (
    <FormDialog<Order>
      name="generateCards"
      defaultValues={{ count: '200', isAdded: false }}
      onSubmit={generate}
    >
      <TextInput
        source="count"
        label="decks.count"
        validate={refuseCount}
        autoFocus
        slotProps={{ htmlInput: { inputMode: 'numeric' } }}
      />
      <BooleanInput
        source="isAdded"
        label={t('decks.addToDeck', { count: draft.cards.length })}
        helperText={draft.isChanged && t('decks.replacesDraft')}
        sx={{ mb: 1 }}
      />
    </FormDialog>
  );
}
