import type { TillMovementOnWire } from '@bingo-hall/shared/contract';
import { TILL_MOVEMENT_KINDS, type TillMovementKind } from '@bingo-hall/shared/till';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Shift, Till } from '../api/till';
import { tillText } from '../i18n/sections/till';
import { t } from '../i18n/text';
import { Dialog } from '../ui/Dialog';
import { whenText } from '../ui/when-text';
import { CloseForm } from './CloseForm';
import { cashText } from './fields';
import { MovementForm, ReversalForm } from './MovementForm';
import { Movements } from './Movements';

interface OpenShiftProps {
  readonly shift: Shift;
  readonly unsettledGames: Till['unsettledGames'];
  readonly reload: () => Promise<void>;
  readonly onClosed: (sheet: Shift) => Promise<void>;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function OpenShift(props: OpenShiftProps): JSX.Element {
  const { shift, unsettledGames, reload, onClosed, onClose, children } = props;
  const [form, setForm] = useState<TillMovementKind | TillMovementOnWire | 'close'>();
  const text = tillText();

  // Also after a cancel, since a write whose answer was lost may have arrived.
  const back = (): Promise<void> => reload().finally(() => setForm(undefined));
  function cancel(): void {
    setForm(undefined);
    void reload();
  }
  const formProps = { shift, onDone: back, onClose: cancel };
  if (form === 'close') return <CloseForm shift={shift} onClosed={onClosed} onClose={cancel} />;
  if (typeof form === 'string') return <MovementForm kind={form} {...formProps} />;
  if (form) return <ReversalForm mistake={form} {...formProps} />;

  const unsettled = unsettledGames.map(({ gameNumber }) => gameNumber || '–').join(', ');
  return (
    <Dialog title={text.sheet.title(shift.number)} class="till-dialog" onClose={onClose}>
      {children}
      <p class="label">
        {text.sheet.opened(whenText(shift.openedAt), shift.openedBy)} ·{' '}
        {text.sheet.lines.openingCash} {cashText(shift.openingCash)}
      </p>
      <div class="movement-buttons">
        {TILL_MOVEMENT_KINDS.map((kind) => (
          <button key={kind} type="button" onClick={() => setForm(kind)}>
            {text.kinds[kind]}
          </button>
        ))}
      </div>
      <Movements movements={shift.movements} onReverse={setForm} />
      {unsettled && <p class="problem">{text.close.unsettled(unsettled)}</p>}
      <footer>
        <button type="button" disabled={unsettled !== ''} onClick={() => setForm('close')}>
          {text.close.submit}
        </button>
        <button type="button" class="primary" autofocus onClick={onClose}>
          {t().done}
        </button>
      </footer>
    </Dialog>
  );
}
