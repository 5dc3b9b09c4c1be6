import type { Card } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onDemandText } from '../../i18n/sections/on-demand';
import { t } from '../../i18n/text';
import { Checkbox } from '../../ui/Checkbox';
import { ButtonRow } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';
import { printCards } from './print-cards';
import './print-dialog.css';

const CARDS_PER_SHEET = [1, 4, 6];

interface PrintDialogProps {
  /** Undefined while the deck is being fetched. */
  readonly cards: readonly Card[] | undefined;
  readonly onClose: () => void;
}

export function PrintDialog({ cards, onClose }: PrintDialogProps): JSX.Element {
  const [unticked, setUnticked] = useState<readonly number[]>([]);
  const [perSheet, setPerSheet] = useState(1);
  const [isBlocked, setIsBlocked] = useState(false);
  const ticked = cards?.filter(({ number }) => !unticked.includes(number)) ?? [];
  const text = onDemandText().print;

  const tick = (card: number, isTicked: boolean): void =>
    setUnticked(isTicked ? unticked.filter((each) => each !== card) : [...unticked, card]);
  const print = (): void => (printCards(ticked, perSheet) ? onClose() : setIsBlocked(true));

  return (
    <Dialog title={text.title} class="wide" onClose={onClose}>
      <div class="print-list">
        {cards?.map(({ number }) => (
          <Checkbox
            key={number}
            label={text.cardLabel(number)}
            checked={!unticked.includes(number)}
            onChange={(isTicked) => tick(number, isTicked)}
          />
        )) ?? <p role="status">{t().setup.loadingCards}</p>}
      </div>
      <ButtonRow
        label={text.perSheet}
        options={CARDS_PER_SHEET}
        value={perSheet}
        textOf={String}
        onChange={setPerSheet}
      />
      {isBlocked && (
        <p class="problem" role="alert">
          {text.blocked}
        </p>
      )}
      <footer>
        <button type="button" onClick={onClose}>
          {t().cancel}
        </button>
        <button
          type="button"
          class="primary"
          autofocus
          disabled={ticked.length === 0}
          onClick={print}
        >
          {text.submit(ticked.length)}
        </button>
      </footer>
    </Dialog>
  );
}
