import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadDeck } from '../hall/deck';
import { onDemandText } from '../i18n/sections/on-demand';
import { t } from '../i18n/text';
import { useOutboxDelivery } from '../outbox/delivery';
import { remote } from '../session/remote';
import { CardFace } from '../ui/CardFace';
import { Failure } from '../ui/Failure';
import { PlainPage } from '../ui/PlainPage';
import './gallery.css';

export function Gallery(): JSX.Element {
  const [deck] = useState(() => remote(loadDeck));
  useOutboxDelivery();
  useEffect(() => {
    addEventListener('focus', deck.refresh);
    return () => removeEventListener('focus', deck.refresh);
  }, [deck]);

  return (
    <PlainPage title={t().menu.gallery} class="gallery">
      <Failure of={deck} text={t().loadFailures.deck} />
      {!deck.value.value && !deck.error.value && <p role="status">{t().setup.loadingCards}</p>}
      <ul>
        {deck.value.value?.map((card) => (
          <li key={card.number}>
            <h2>{onDemandText().gallery.cardNumber(card.number)}</h2>
            <CardFace card={card} />
          </li>
        ))}
      </ul>
    </PlainPage>
  );
}
