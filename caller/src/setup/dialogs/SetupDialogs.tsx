import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { PrintDialog } from '../../print/PrintDialog';
import { PatternTiles } from '../../settings/PatternTiles';
import { Dialog } from '../../ui/Dialog';
import { KeysDialog } from '../../ui/KeysDialog';
import { useShortcuts } from '../../ui/shortcuts';
import { openDialogCount } from '../../ui/toasts';
import { useSetup } from '../setup';
import { setupShortcuts } from '../shortcuts';
import { GateDialog } from './GateDialog';
import { JackpotDialog } from './JackpotDialog';
import { LastGamesDialog } from './LastGamesDialog';

/** At most one is open, and while it is, or a game is starting, the page's keys rest. */
export function SetupDialogs(): JSX.Element | null {
  const setup = useSetup();
  const shortcuts = setupShortcuts(setup);
  useShortcuts(openDialogCount.value === 0 && !setup.isStarting.value ? shortcuts : []);
  const close = (): void => (setup.dialog.value = undefined);

  switch (setup.dialog.value) {
    case 'patterns':
      return (
        <Dialog title={t().fields.patterns} class="wide" onClose={close}>
          <PatternTiles />
          <footer>
            <button type="button" class="primary" onClick={close}>
              {t().done}
            </button>
          </footer>
        </Dialog>
      );
    case 'print': {
      const chosen = setup.selection.cards.value;
      const cards = setup.hall.deck.value.value?.filter(({ number }) => chosen.includes(number));
      return <PrintDialog cards={cards} onClose={close} />;
    }
    case 'lastGames':
      return <LastGamesDialog onClose={close} />;
    case 'jackpot':
      return <JackpotDialog onClose={close} />;
    case 'gate':
      return <GateDialog onClose={close} />;
    case 'keys':
      return <KeysDialog shortcuts={shortcuts} onClose={close} />;
    case undefined:
      return null;
  }
}
