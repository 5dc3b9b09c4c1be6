import { cardToWire, type Card } from '@bingo-hall/shared/cards';
import { GlobalStyles } from '@mui/material';
import { useEffect, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { CardFace } from '../cards/CardFace';
import { useTranslate } from '../i18n';

export const CARDS_PER_SHEET = [6, 4, 1] as const;
export type CardsPerSheet = (typeof CARDS_PER_SHEET)[number];

// Sized to fit both A4 and Letter. A card is 11 em wide.
const STYLES = {
  '@page': { margin: '10mm' },
  '@media screen': { '.printed-deck': { display: 'none' } },
  '@media print': { 'body > :not(.printed-deck)': { display: 'none !important' } },
  '.printed-deck': {
    fontFamily: "Rubik, 'Noto Sans Ethiopic', sans-serif",
    fontWeight: 700,
    lineHeight: 1.3,
    '> div': {
      display: 'grid',
      gridTemplateColumns: 'repeat(2, 11em)',
      justifyContent: 'center',
      gap: '0.9em',
      breakInside: 'avoid',
    },
    '> div + div': { breakBefore: 'page' },
    '> .of-1': { gridTemplateColumns: '11em', fontSize: '16mm' },
    '> .of-4': { fontSize: '8mm' },
    '> .of-6': { columnGap: '3em', fontSize: '5.9mm' },
    'div table': { maxWidth: 'none', fontSize: '1em' },
    'div table :is(th, td)': {
      ...{ height: '1.8em', padding: 0, border: '0.05em solid #000' },
      ...{ background: 'none', color: '#000' },
    },
    'div table td.free': { fontSize: '0.55em', borderWidth: '0.09em' },
  },
};

interface PrintedDeckProps {
  readonly cards: readonly Card[];
  readonly perSheet: CardsPerSheet;
}

/**
 * Opens the browser's print dialog, with the cards in place of the page.
 * They stay afterwards, unseen, since a phone may read the page only once `print` has returned.
 */
export function PrintedDeck({ cards, perSheet }: PrintedDeckProps): ReactElement {
  const t = useTranslate();
  useEffect(() => {
    const timer = setTimeout(() => window.print());
    return () => clearTimeout(timer);
  }, []);

  return createPortal(
    <div className="printed-deck">
      <GlobalStyles styles={STYLES} />
      {Array.from({ length: Math.ceil(cards.length / perSheet) }, (_, sheet) => (
        <div key={sheet} className={`of-${perSheet}`}>
          {cards.slice(sheet * perSheet, (sheet + 1) * perSheet).map((card) => (
            <CardFace
              key={card.number}
              card={cardToWire(card)}
              caption={t('cards.cardNumber', { card: card.number })}
            />
          ))}
        </div>
      ))}
    </div>,
    document.body,
  );
}
