import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchOffer, recordClick, visitUrl, type BonusOffer } from '../api/bonus-site';
import { onDemandText } from '../i18n/sections/on-demand';
import { PROMOTIONS } from '../i18n/sections/promotions';
import { errorText } from '../i18n/text';
import { site } from '../platform/site';
import { savedCards } from '../sale/sold-cards';
import { adminId } from '../session/session';
import { plainText, stored } from '../storage/stored';
import { Dialog } from '../ui/Dialog';
import { toast } from '../ui/toasts';
import './promotions.css';

const POLL_MS = 60_000;

/** The bonus site repeats an offer at every poll, even after it has been answered. */
const answeredOffer = stored('answeredBonusOffer', plainText);

function accept(offer: BonusOffer): void {
  // Opened now and pointed later: browsers allow a new tab only in direct answer to a click.
  const tab = window.open();
  if (!tab) {
    toast('error', onDemandText().bonusGames.blocked);
    return;
  }
  tab.opener = null;
  recordClick(offer).catch(() => toast('error', onDemandText().bonusGames.failed));
  visitUrl(savedCards.value).then(
    (url) => tab.location.replace(url),
    (error: unknown) => {
      tab.close();
      toast('error', errorText(error));
    },
  );
}

export function BonusGames(): JSX.Element | null {
  const [offer, setOffer] = useState<BonusOffer>();
  const hallId = site.hasBonusGames && site.bonusSiteUrl ? adminId.value : undefined;

  useEffect(() => {
    if (!hallId) return undefined;
    let wasReachable = true;
    const poll = async (): Promise<void> => {
      try {
        setOffer(await fetchOffer(hallId));
        wasReachable = true;
      } catch {
        if (wasReachable) toast('error', onDemandText().bonusGames.failed);
        wasReachable = false;
      }
    };
    void poll();
    const timer = setInterval(() => void poll(), POLL_MS);
    return () => clearInterval(timer);
  }, [hallId]);

  if (!offer || offer.appearanceId === answeredOffer.value) return null;
  const close = (): void => {
    answeredOffer.value = offer.appearanceId;
    setOffer(undefined);
  };
  const text = { ...onDemandText().bonusGames, ...PROMOTIONS };
  return (
    <Dialog title={text.title} class="full-page" onClose={close}>
      <div class="promotion" lang="am">
        <h3>{text.invitation}</h3>
        <button
          type="button"
          class="primary"
          onClick={() => {
            close();
            accept(offer);
          }}
        >
          {text.play}
        </button>
      </div>
    </Dialog>
  );
}
