import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { SaleMessage } from '../display-channel/messages';
import { useFullScreenGestures } from '../hall-screens/full-screen-gestures';
import { HallScreen } from '../hall-screens/HallScreen';
import { playLink } from '../hall-screens/phone-link';
import type { PhoneLink } from '../hall-screens/SaleScreen';
import { displayText } from '../i18n/sections/display';
import { useUpdates } from '../install/use-updates';
import { publicProofUrl } from '../proof-link/address';
import { usePublicSites } from '../proof-link/use-public-site';
import { deployment } from '../session/session';
import { Brand } from '../ui/Brand';
import { useWakeLock } from '../ui/wake-lock';
import { followOperator } from './follow';

/** The room's page checks the draw too, so the last game's proof is offered only with the room off. */
function usePhoneLink({ roomCode, lastGame }: Partial<SaleMessage> = {}): PhoneLink | undefined {
  const sites = usePublicSites(lastGame?.deployment ?? deployment.value, lastGame?.id);
  if (roomCode) return playLink(roomCode, sites);
  const url = lastGame && publicProofUrl(lastGame, sites);
  return url ? { url, caption: displayText().scan(lastGame.number) } : undefined;
}

export function DisplayScreen(): JSX.Element {
  const [{ message, secondsToNext, stop }] = useState(followOperator);
  useEffect(() => stop, [stop]);
  useWakeLock();
  useFullScreenGestures();
  // A reload would leave full screen, with nobody at the television to restore it.
  useUpdates(
    useCallback(() => message.value?.type !== 'game' && !document.fullscreenElement, [message]),
  );

  const shown = message.value;
  const sale = shown?.type === 'sale' ? shown : undefined;
  const link = usePhoneLink(sale);
  if (!shown) {
    return (
      <main class="centred-page display-waiting">
        <Brand />
        <h1>{displayText().waiting}</h1>
        <p>{displayText().howTo}</p>
      </main>
    );
  }
  return (
    <HallScreen
      {...{ sale, link, secondsToNext }}
      game={shown.type === 'game' ? shown : undefined}
      hallName={shown.hallName}
      deckNumbers={sale?.deckNumbers}
      lastResults={sale?.lastResults}
    />
  );
}
