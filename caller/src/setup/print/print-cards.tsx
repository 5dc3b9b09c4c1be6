import type { Card } from '@bingo-hall/shared/cards';
import { render, type JSX } from 'preact';
import { onDemandText } from '../../i18n/sections/on-demand';
import { language, t } from '../../i18n/text';
import { CardFace } from '../../ui/CardFace';
import { toast } from '../../ui/toasts';
import stylesheetUrl from './print.css?url';

function sheetsOf(cards: readonly Card[], perSheet: number): JSX.Element[] {
  return Array.from({ length: Math.ceil(cards.length / perSheet) }, (_, sheet) => (
    <div key={sheet} class={`sheet of-${perSheet}`}>
      {cards.slice(sheet * perSheet, (sheet + 1) * perSheet).map((card) => (
        <section key={card.number}>
          <h1>{onDemandText().print.sheetTitle}</h1>
          <h2>{onDemandText().print.cardNumber(card.number)}</h2>
          <CardFace card={card} />
        </section>
      ))}
    </div>
  ));
}

/** Gives false when the browser blocks the new window. */
export function printCards(cards: readonly Card[], perSheet: number): boolean {
  const popup = window.open('', '_blank');
  if (!popup) return false;

  const page = popup.document;
  page.title = onDemandText().print.sheetTitle;
  page.documentElement.lang = language.value;
  render(sheetsOf(cards, perSheet), page.body);

  const stylesheet = page.createElement('link');
  stylesheet.rel = 'stylesheet';
  stylesheet.href = new URL(stylesheetUrl, location.href).href;
  stylesheet.onload = () => {
    // Measuring makes the browser ask for the fonts, which must be there before printing.
    page.body.getBoundingClientRect();
    void page.fonts.ready.then(() => popup.print());
  };
  stylesheet.onerror = () => {
    popup.close();
    toast('error', t().networkFailed);
  };
  page.head.append(stylesheet);
  return true;
}
