import { useComputed } from '@preact/signals';
import { Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { reserve } from '../../hall/reserve';
import type { GameText } from '../../i18n/sections/game';
import { refusalText, t } from '../../i18n/text';
import { IconButton } from '../../ui/IconButton';
import { useSetup } from '../setup';

export function CreateButton({
  label,
}: {
  label: keyof GameText['setup']['createLabels'];
}): JSX.Element {
  const { order, shownOrder, refusalOf, quoteOf, isStarting, start } = useSetup();
  const refusal = refusalOf(shownOrder.value);
  const uncovered = reserve.value?.problemWith(quoteOf(shownOrder.value)?.commission);
  const problem = uncovered ?? (refusal && refusalText(refusal));
  const isHint = !uncovered && (!refusal || refusal.code === 'tooFewCards');
  return (
    <div class="create">
      <button
        type="button"
        class="primary"
        disabled={problem !== undefined || isStarting.value}
        onClick={() => void start(order)}
      >
        {isStarting.value && <span class="spinner" />}
        {isStarting.value ? t().setup.creating : t().setup.createLabels[label]}
      </button>
      <p role="status" class={isHint ? 'label' : 'problem'}>
        {problem ?? <kbd>Ctrl+Enter</kbd>}
      </p>
    </div>
  );
}

export function PrintButton(): JSX.Element {
  const { selection, dialog } = useSetup();
  const isEmpty = useComputed(() => selection.cards.value.length === 0);
  return (
    <div class="print">
      <IconButton
        icon={Printer}
        label={t().setup.print}
        isLabelled
        disabled={isEmpty.value}
        onClick={() => (dialog.value = 'print')}
      />
    </div>
  );
}
