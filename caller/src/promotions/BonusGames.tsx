import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { site } from '../app/site';
import { errorText, t } from '../i18n/text';
import { adminId } from '../session/session';
import { Dialog } from '../ui/Dialog';
import { toast } from '../ui/toasts';
import { fetchOffer, recordClick, visitUrl, type BonusOffer } from './bonus-site';
import './promotions.css';

const POLL_MS = 60_000;

function accept(offer: BonusOffer): void {
  // Opened now and pointed later: browsers allow a new tab only in direct answer to a click.
  const tab = window.open();
  if (!tab) {
    toast('error', t().bonusGames.blocked);
    return;
  }
  tab.opener = null;
  recordClick(offer).catch(() => toast('error', t().bonusGames.failed));
  visitUrl().then(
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
        if (wasReachable) toast('error', t().bonusGames.failed);
        wasReachable = false;
      }
    };
    void poll();
    const timer = setInterval(() => void poll(), POLL_MS);
    return () => clearInterval(timer);
  }, [hallId]);

  if (!offer) return null;
  const text = t().bonusGames;
  return (
    <Dialog title={text.title} class="full-page" onClose={() => setOffer(undefined)}>
      <div class="promotion" lang="am">
        <h3>{text.invitation}</h3>
        <button
          type="button"
          class="primary"
          onClick={() => {
            setOffer(undefined);
            accept(offer);
          }}
        >
          {text.play}
        </button>
      </div>
    </Dialog>
  );
}
