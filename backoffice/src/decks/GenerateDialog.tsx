import { MAX_CARD_NUMBER, MAX_DECK_SIZE } from '@bingo-hall/shared/cards';
import { cardToDraft, generateCards, tidy, wholeNumberOf } from '@bingo-hall/shared/decks';
import { seededRandom } from '@bingo-hall/shared/draw';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput, TextInput } from 'react-admin';
import { useText } from '../i18n/use-text';
import { ActionForm } from '../ui/ActionForm';
import { TitledDialog } from '../ui/TitledDialog';
import { nextNumberAfter } from './next-number';
import { TEXT } from './text';
import type { DeckDraft } from './use-deck-draft';

interface Order {
  readonly count: string | null;
  readonly isAdded: boolean;
}

const countOf = ({ count }: Order): number => wholeNumberOf(tidy(count ?? '')) ?? 0;

interface GenerateDialogProps {
  readonly draft: DeckDraft;
  readonly onClose: () => void;
}

export function GenerateDialog({ draft, onClose }: GenerateDialogProps): ReactElement {
  const text = useText(TEXT);
  const keptBy = ({ isAdded }: Order): DeckDraft['cards'] => (isAdded ? draft.cards : []);

  function refuseCount(_: unknown, order: Order): string | undefined {
    const kept = keptBy(order);
    const room = Math.min(MAX_DECK_SIZE - kept.length, MAX_CARD_NUMBER + 1 - nextNumberAfter(kept));
    if (room < 1) return text.noRoom;
    return countOf(order) >= 1 && countOf(order) <= room ? undefined : text.countRange(room);
  }

  function generate(order: Order): Promise<void> {
    const kept = keptBy(order);
    const first = nextNumberAfter(kept);
    const cards = generateCards(
      Array.from({ length: countOf(order) }, (_, index) => first + index),
      seededRandom(crypto.getRandomValues(new Uint8Array(32))),
      draft.checked.cards,
    );
    draft.change([...kept, ...cards.map(cardToDraft)], []);
    onClose();
    return Promise.resolve();
  }

  return (
    <TitledDialog title={text.generateCards} maxWidth="xs" onClose={onClose}>
      <Typography gutterBottom>{text.generateHint}</Typography>
      <ActionForm<Order>
        defaultValues={{ count: '200', isAdded: false }}
        submitLabel={text.generate}
        onSubmit={generate}
        onCancel={onClose}
      >
        <TextInput
          source="count"
          label={text.count}
          validate={refuseCount}
          autoFocus
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
        />
        <BooleanInput
          source="isAdded"
          label={text.addToDeck(draft.cards.length)}
          helperText={draft.isChanged && text.replacesDraft}
          sx={{ mb: 1 }}
        />
      </ActionForm>
    </TitledDialog>
  );
}
