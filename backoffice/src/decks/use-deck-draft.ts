import type { Card } from '@bingo-hall/shared/cards';
import { cardToDraft, checkDeck } from '@bingo-hall/shared/decks';
import type { CheckedDeck, DraftCard, SkippedText } from '@bingo-hall/shared/decks';
import { useMemo } from 'react';
import { useRemoveFromStore, useStore } from 'react-admin';
import { session } from '../api';

export interface SavedDeck {
  readonly deckId: string;
  readonly cards: readonly Card[];
}

/** What the preview says about the file that its cards came from. */
interface ImportNotes {
  readonly skipped: readonly SkippedText[];
  /** The first and last of the numbers that were given to cards with none. */
  readonly numberedInOrder?: { readonly first: number; readonly last: number };
}

interface Draft extends ImportNotes {
  /** The deck that was saved when the first change was made. */
  readonly basedOn: string;
  readonly cards: readonly DraftCard[];
}

/** The deck on screen: the saved one, or the changes to it that are not saved yet. */
export interface DeckDraft extends Draft {
  readonly isChanged: boolean;
  readonly checked: CheckedDeck;
  readonly change: (cards: readonly DraftCard[], notes?: ImportNotes) => void;
  readonly discard: () => void;
}

/** Changes are kept in the browser, so that a power cut does not undo an evening of typing. */
export function useDeckDraft(saved: SavedDeck): DeckDraft {
  const key = `deckDraft.${session().adminId}`;
  const [kept, keep] = useStore<Draft | undefined>(key);
  const discard = useRemoveFromStore(key);
  const unchanged = useMemo(
    (): Draft => ({ basedOn: saved.deckId, cards: saved.cards.map(cardToDraft), skipped: [] }),
    [saved],
  );
  const draft = Array.isArray(kept?.cards) ? kept : unchanged;
  return {
    ...draft,
    isChanged: draft !== unchanged,
    checked: useMemo(() => checkDeck(draft.cards), [draft.cards]),
    change: (cards, notes = draft) => keep({ ...notes, basedOn: draft.basedOn, cards }),
    discard: () => discard(),
  };
}
