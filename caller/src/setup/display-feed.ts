import { computed } from '@preact/signals';
import type { DisplayChannel, SaleMessage } from '../display-channel/messages';
import { reserve } from '../hall/reserve';
import { language } from '../i18n/text';
import { provableGame } from '../proof-link/provable-game';
import { clientSeed } from '../sale/client-seed';
import { token } from '../session/session';
import type { Setup } from './setup';

function saleMessage({ order, hall, quoteOf }: Setup): Omit<SaleMessage, 'lastGame'> {
  const { kind, cards, patterns, betBirr } = order.value;
  const betsBirr = [betBirr ?? []].flat().filter((birr) => birr > 0);
  return {
    type: 'sale',
    language: language.value,
    ...{ kind, cards, patterns },
    betsBirr:
      betsBirr.length > 0 ? [...new Set([Math.min(...betsBirr), Math.max(...betsBirr)])] : [],
    prize: quoteOf(order.value)?.prize,
    seedHash: hall.commitment.value.value,
    clientSeed: clientSeed.value,
    note: reserve.value?.notOnOffer(),
  };
}

export function feedSale(channel: DisplayChannel, setup: Setup): () => void {
  const lastGame = provableGame();
  const message = computed(() => ({ ...saleMessage(setup), lastGame: lastGame.value }));
  // Signing out changes the sale too, and that must not bring it back to the television.
  const send = (): void => {
    if (token.peek()) channel.postMessage(message.peek());
  };
  channel.onmessage = ({ data }) => {
    if (data.type === 'watching') send();
  };
  // Only real changes, so that a forgotten tab's regular refresh does not replace the sale.
  return computed(() => JSON.stringify(message.value)).subscribe(send);
}
