import { t } from '../i18n/text';
import { closeDialogAtOnce, focusCardBox } from '../ui/focus';
import { toggleFullscreen } from '../ui/FullscreenButton';
import type { Shortcut } from '../ui/shortcuts';
import type { LiveGame } from './live-game';

export function liveShortcuts(live: LiveGame): Shortcut[] {
  const { calling, checks, dialog } = live;
  const text = t().live;

  /** A claim or a pause cannot wait for a dialog to be closed first. */
  const overDialogs = (action: () => void) => (): void => {
    dialog.value = undefined;
    action();
  };
  const overChecks = (action: () => void) =>
    overDialogs(() => {
      checks.clear();
      action();
    });

  function uncoverPage(): void {
    if (checks.shown.value.length > 0) return;
    closeDialogAtOnce();
    dialog.value = undefined;
  }

  function typeClaim(): void {
    uncoverPage();
    focusCardBox();
  }

  function askToEnd(): void {
    if (dialog.value === 'end' || dialog.value === 'unchecked') return;
    uncoverPage();
    live.askToEndByKey();
  }

  return [
    {
      keys: 'Space',
      label: t().keys.toggleCalling,
      run: overDialogs(live.toggleCalling),
      // While calling, Space always pauses. In a pause it may press a control, unless the app put the focus there.
      overrides: calling.isRunning.value ? '*' : 'select, .end, dialog > header button',
    },
    {
      keys: '0-9',
      label: t().keys.typeClaim,
      run: typeClaim,
      isTyped: true,
      overrides: '*',
    },
    { keys: 'Enter', label: t().check.submit },
    { keys: 'L', label: t().check.lock, run: checks.lockLatest },
    { keys: 'R', label: text.repeat, run: calling.repeatLastBall },
    { keys: 'H', label: text.history, run: overChecks(() => (dialog.value = 'history')) },
    { keys: 'V', label: text.options, run: overChecks(() => (dialog.value = 'options')) },
    { keys: 'S', label: text.shuffle, run: live.toggleShuffle },
    { keys: 'F', label: t().fullscreen, run: () => void toggleFullscreen() },
    { keys: 'E', label: text.end, run: askToEnd },
    { keys: '?', label: t().keys.title, run: overChecks(() => (dialog.value = 'keys')) },
  ];
}
