import type { JSX } from 'preact';
import { reserve } from '../../hall/reserve';
import { t } from '../../i18n/text';
import { endSession } from '../../session/session';
import { PatternTiles } from '../../preference-fields/PatternTiles';
import { Dialog } from '../../ui/Dialog';
import { KeysDialog } from '../../ui/KeysDialog';
import { onDemand } from '../../ui/on-demand';
import { Question } from '../../ui/Question';
import { useShortcuts, type Shortcut } from '../../ui/shortcuts';
import { openDialogCount } from '../../ui/toasts';
import { refreshHall } from '../hall';
import { useSetup } from '../setup';
import { setupShortcuts } from '../shortcuts';
// These are not loaded on demand, because they are needed when the network is down.
import { EndGameDialog } from './EndGameDialog';
import { OutboxDialog } from './OutboxDialog';

const CommitmentDialog = onDemand(
  'commitment',
  async () => (await import('./CommitmentDialog')).CommitmentDialog,
);
const GateDialog = onDemand('gate', async () => (await import('./GateDialog')).GateDialog);
const JackpotDialog = onDemand(
  'jackpot',
  async () => (await import('./JackpotDialog')).JackpotDialog,
);
const LastGamesDialog = onDemand(
  'last games',
  async () => (await import('./LastGamesDialog')).LastGamesDialog,
);
const PrintDialog = onDemand(
  'print',
  async () => (await import('../print/PrintDialog')).PrintDialog,
);

const TillDialog = onDemand('till', async () => (await import('../../till')).TillDialog);
const ReserveDialog = onDemand(
  'reserve',
  async () => (await import('../../reserve')).ReserveDialog,
);

/** Nothing is typed in these, so a digit closes them and goes to the card box. */
const CLOSED_BY_DIGITS: readonly unknown[] = ['patterns', 'print', 'lastGames', 'outbox', 'keys'];

/** At most one is open, and while it is, or a game is starting, the page's other keys are off. */
export function SetupDialogs(props: { shortcuts?: Shortcut[] }): JSX.Element | null {
  const setup = useSetup();
  const { shortcuts = setupShortcuts(setup) } = props;
  const isActive = ({ isTyped }: Shortcut): boolean =>
    openDialogCount.value === 0 || (!!isTyped && CLOSED_BY_DIGITS.includes(setup.dialog.value));
  useShortcuts(setup.isStarting.value ? [] : shortcuts.filter(isActive));
  const close = (): void => (setup.dialog.value = undefined);

  if (setup.gameToEnd.value) return <EndGameDialog game={setup.gameToEnd.value} />;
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
    case 'commitment':
      return <CommitmentDialog onClose={close} />;
    case 'till':
      return <TillDialog onChange={() => refreshHall(setup.hall)} onClose={close} />;
    case 'reserve':
      return <ReserveDialog onChange={() => refreshHall(setup.hall)} onClose={close} />;
    case 'outbox':
      return <OutboxDialog onClose={close} />;
    case 'logout':
      return (
        <Question
          title={t().outbox.title}
          warning={reserve.value?.signOutWarning() ?? t().outbox.logoutWarning}
          no={t().outbox.stay}
          yes={t().menu.logout}
          onNo={close}
          onYes={endSession}
        />
      );
    case 'keys':
      return <KeysDialog shortcuts={shortcuts} onClose={close} />;
    case undefined:
      return null;
  }
}
