import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchSheet, type Shift } from '../api/till';
import { isOnReserve } from '../hall/reserve';
import { tillText } from '../i18n/sections/till';
import { errorText, t } from '../i18n/text';
import { remote } from '../session/remote';
import { Dialog } from '../ui/Dialog';
import { Failure } from '../ui/Failure';
import { toast } from '../ui/toasts';
import { AcceptForm } from './AcceptForm';
import { CashierForm } from './CashierForm';
import { OpenForm } from './OpenForm';
import { OpenShift } from './OpenShift';
import { SheetDialog } from './Sheet';
import { tillSource } from './source';

interface TillDialogProps {
  /** The cashier or the shift may have changed. */
  readonly onChange: () => void;
  readonly onClose: () => void;
}

/** Asks for what is missing, in order: a cashier, and then a shift. The sale behind it stays as it is. */
export function TillDialog({ onChange, onClose }: TillDialogProps): JSX.Element {
  const [state] = useState(() => remote(() => tillSource().fetchTill()));
  const [sheet, setSheet] = useState<Shift>();
  const [cashierStep, setCashierStep] = useState<'wanted' | 'skipped'>();
  const [isPutOff, setIsPutOff] = useState(false);
  const till = state.value.value;
  const text = tillText();
  // The address may have opened the till, and a reload must not open it again.
  useEffect(() => history.replaceState(history.state, '', location.pathname), []);

  // The line may drop or return while the till is open.
  const isInUse = isOnReserve.value;
  useEffect(() => {
    if (state.value.peek()) state.refresh();
  }, [isInUse, state]);

  async function reload(): Promise<void> {
    onChange();
    await state.load();
  }

  async function afterSignIn(): Promise<void> {
    await reload();
    setCashierStep(undefined);
    const now = state.value.peek();
    if (now?.shift && now.gamesToAccept === 0) onClose();
  }

  function afterOpening(): void {
    onChange();
    onClose();
  }

  /** The end of a shift is the end of its cashier's turn. */
  async function afterClose(closed: Shift): Promise<void> {
    setSheet(closed);
    await tillSource().signOutCashier();
    setCashierStep(undefined);
    return reload();
  }

  function goOnWithoutCashier(): void {
    setCashierStep('skipped');
    void tillSource().signOutCashier().then(reload);
  }

  /** A close whose answer was lost may have arrived. */
  async function reloadShift({ id }: Shift): Promise<void> {
    await reload();
    const now = state.value.peek();
    if (!now?.shift && now?.lastShiftId === id) await afterClose(await fetchSheet(id));
  }

  function showSheet(id: string): void {
    fetchSheet(id).then(setSheet, (error: unknown) => toast('error', errorText(error)));
  }

  if (sheet) return <SheetDialog shift={sheet} onClose={() => setSheet(undefined)} />;
  if (!till) {
    return (
      <Dialog title={t().menu.till} onClose={onClose}>
        {state.error.value === undefined ? (
          <p role="status">{t().loading}</p>
        ) : (
          <Failure of={state} />
        )}
      </Dialog>
    );
  }

  const { shift, cashier, cashiers, requiresCashier, lastShiftId } = till;
  const lacksCashier =
    !cashier && (requiresCashier || (cashiers.length > 0 && cashierStep !== 'skipped'));
  if (lacksCashier || cashierStep === 'wanted') {
    const skip = requiresCashier ? undefined : goOnWithoutCashier;
    return <CashierForm till={till} onSignedIn={afterSignIn} onSkip={skip} onClose={onClose} />;
  }

  if (till.gamesToAccept > 0 && !isPutOff) {
    return (
      <AcceptForm
        games={till.gamesToAccept}
        onAccepted={reload}
        onClose={() => setIsPutOff(true)}
      />
    );
  }

  const atTill = (
    <div class="row at-till">
      <b>{cashier?.name}</b>
      {cashiers.length > 0 && (
        <button type="button" onClick={() => setCashierStep('wanted')}>
          {cashier ? text.cashier.change : text.pickCashier}
        </button>
      )}
      {!shift && lastShiftId && (
        <button type="button" onClick={() => showSheet(lastShiftId)}>
          {text.lastSheet}
        </button>
      )}
    </div>
  );
  if (!shift) {
    return (
      <OpenForm till={till} onOpened={afterOpening} onClose={onClose}>
        {atTill}
      </OpenForm>
    );
  }
  return (
    <OpenShift
      {...{ shift, onClose }}
      reload={() => reloadShift(shift)}
      unsettledGames={till.unsettledGames}
      onClosed={afterClose}
    >
      {atTill}
    </OpenShift>
  );
}
