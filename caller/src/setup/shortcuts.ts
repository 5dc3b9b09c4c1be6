import { KINDS } from '@bingo-hall/shared/games';
import { t } from '../i18n/text';
import { closeDialogAtOnce, focusCardBox } from '../ui/focus';
import { toggleFullscreen } from '../ui/FullscreenButton';
import type { Shortcut } from '../ui/shortcuts';
import type { Setup } from './setup';

const focus = (selector: string) => (): void =>
  document.querySelector<HTMLElement>(selector)?.focus();

export function setupShortcuts({ hall, selection, order, kind, start, dialog }: Setup): Shortcut[] {
  const text = t().setup;
  const typeCard: Shortcut = {
    keys: '0-9',
    label: t().keys.typeCard,
    run() {
      closeDialogAtOnce();
      dialog.value = undefined;
      focusCardBox();
    },
    isTyped: true,
    // A dropdown would take the digit as the start of an option, and change a bet or the speed.
    overrides: 'select',
  };
  const patterns: Shortcut = {
    keys: 'P',
    label: t().fields.patterns,
    run: () => (dialog.value = 'patterns'),
  };
  const commitment: Shortcut = {
    keys: 'S',
    label: t().commitment.clientSeed,
    run: () => (dialog.value = 'commitment'),
  };
  const till: Shortcut = { keys: 'T', label: t().menu.till, run: () => (dialog.value = 'till') };
  return [
    typeCard,
    { keys: 'Enter', label: text.add },
    { keys: 'Ctrl+Enter', label: text.createLabels.create, run: () => void start(order) },
    { keys: 'R', label: text.repeat, run: selection.repeatLastGame },
    { keys: 'U', label: text.restore, run: selection.restore },
    { keys: 'C', label: text.clear, run: selection.clear },
    { keys: 'B', label: t().fields.bet, run: focus('.bet :is(input, select)') },
    ...(KINDS[kind.value].hasBetPerCard ? [] : [patterns]),
    { keys: 'G', label: t().keys.moveInGrid, run: focus('.card-grid [tabindex="0"]') },
    { keys: 'O', label: t().openGames.title, run: focus('.open-games button') },
    ...(hall.commitment.value.value ? [commitment] : []),
    ...(hall.nextGame.value.value?.till ? [till] : []),
    { keys: 'L', label: t().menu.lastGames, run: () => (dialog.value = 'lastGames') },
    { keys: 'F', label: t().fullscreen, run: () => void toggleFullscreen() },
    { keys: '?', label: t().keys.title, run: () => (dialog.value = 'keys') },
  ];
}
