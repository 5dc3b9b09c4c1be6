import { isKindOffered, KINDS, type GameKind } from '@bingo-hall/shared/games';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect } from 'preact/hooks';
import { setupPathOf } from '../../games/game-store';
import { t } from '../../i18n/text';
import { TAB_KINDS } from '../../sale/kinds';
import { multiplierKind } from '../../sale/multiplier-form';
import { kind } from '../../sale/standard-form';
import { useSetup } from '../setup';

export function KindTabs(): JSX.Element {
  const { hall, kind: shownKind, selection } = useSetup();
  const tabs = TAB_KINDS.filter((tab) => isKindOffered(tab, hall.offer.value));
  const current = shownKind.value;
  const { route } = useLocation();

  function choose(tab: GameKind): void {
    // The other setup has a card box of its own, so what is typed here is sold first.
    if (tab === current || !selection.addTyped()) return;
    const { hasBetPerCard } = KINDS[tab];
    (hasBetPerCard ? multiplierKind : kind).value = tab;
    if (hasBetPerCard !== KINDS[current].hasBetPerCard) route(setupPathOf({ kind: tab }));
  }

  // The owner may have switched off the kind that was chosen last.
  useEffect(() => {
    if (tabs[0] && !tabs.includes(current)) choose(tabs[0]);
  });

  return (
    <div class="kind-tabs" role="group" aria-label={t().setup.kinds}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          title={t().kindHints[tab]}
          aria-pressed={tab === current}
          onClick={() => choose(tab)}
        >
          {t().kinds[tab]}
        </button>
      ))}
    </div>
  );
}
