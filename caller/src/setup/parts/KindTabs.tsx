import type { GameKind } from '@bingo-hall/shared/games';
import { PATHS } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { t } from '../../i18n/text';
import { useSetup } from '../setup';
import { kind, TAB_KINDS } from '../../sale/standard-form';

const TABS = [...TAB_KINDS, 'multiplierBingo'] as const satisfies GameKind[];

export function KindTabs(): JSX.Element {
  const { kind: shownKind, selection } = useSetup();
  const current = shownKind.value;
  const { route } = useLocation();

  function choose(tab: (typeof TABS)[number]): void {
    // The other setup has a card box of its own, so what is typed here is sold first.
    if (tab === current || !selection.addTyped()) return;
    if (tab === 'multiplierBingo') {
      route(PATHS.caller.multiplierSetup);
      return;
    }
    kind.value = tab;
    if (current === 'multiplierBingo') route(PATHS.caller.setup);
  }

  return (
    <div class="kind-tabs" role="group" aria-label={t().setup.kinds}>
      {TABS.map((tab) => (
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
