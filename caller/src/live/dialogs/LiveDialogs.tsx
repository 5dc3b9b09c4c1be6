import type { JSX } from 'preact';
import { WrongSetupDialog } from '../../games/WrongSetupDialog';
import { t } from '../../i18n/text';
import { SoundFields } from '../../preference-fields/SoundFields';
import { Dialog } from '../../ui/Dialog';
import { KeysDialog } from '../../ui/KeysDialog';
import { Question } from '../../ui/Question';
import { useShortcuts } from '../../ui/shortcuts';
import { CheckDialog } from '../check/CheckDialog';
import { useLive } from '../live-game';
import { liveShortcuts } from '../shortcuts';
import { HistoryDialog } from './HistoryDialog';
import { HouseWinDialog } from './HouseWinDialog';

/** At most one is open. */
export function LiveDialogs(): JSX.Element | null {
  const live = useLive();
  const shortcuts = liveShortcuts(live);
  // A reason is typed in words, digits and spaces, all of which are keys of the game.
  useShortcuts(live.dialog.value === 'wrongSetup' ? [] : shortcuts);
  const close = (): void => (live.dialog.value = undefined);
  const text = t().live;

  if (live.checks.shown.value.length > 0) return <CheckDialog />;
  switch (live.dialog.value) {
    case 'houseWin':
      return <HouseWinDialog onClose={close} />;
    case 'end':
      return (
        <Question
          key="end"
          title={text.endQuestion}
          warning={text.endWarning}
          no={text.keepPlaying}
          yes={text.endAnyway}
          isBusy={live.isEnding.value}
          onNo={close}
          onYes={() => void live.end()}
        >
          {live.game.canAskForVoid && (
            <button
              type="button"
              disabled={live.isEnding.value}
              onClick={() => (live.dialog.value = 'wrongSetup')}
            >
              {t().wrongSetup.title}
            </button>
          )}
        </Question>
      );
    case 'unchecked':
      return (
        <Question
          key="unchecked"
          title={text.uncheckedQuestion(live.checks.typed.value)}
          warning={text.uncheckedWarning}
          no={t().check.submit}
          yes={text.endUnchecked}
          isBusy={live.isEnding.value}
          onClose={close}
          onNo={() => {
            close();
            live.checks.checkTyped();
          }}
          onYes={live.askToEnd}
        />
      );
    case 'wrongSetup':
      return <WrongSetupDialog onEnd={live.end} onClose={close} />;
    case 'withdraw':
      return (
        <Question
          key="withdraw"
          title={text.withdrawQuestion}
          warning={text.withdrawWarning(live.journal.standing.value.win?.cards.join(', ') ?? '')}
          no={text.keepWin}
          yes={text.withdraw}
          onNo={close}
          onYes={live.withdrawAndResume}
        />
      );
    case 'options':
      return (
        <Dialog title={text.options} onClose={close}>
          <SoundFields />
        </Dialog>
      );
    case 'history':
      return <HistoryDialog onClose={close} />;
    case 'keys':
      return <KeysDialog shortcuts={shortcuts} onClose={close} />;
    case undefined:
      return null;
  }
}
