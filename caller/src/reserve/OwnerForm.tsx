import { fromBirr, parseTypedBirr } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchOwnerToken } from '../api/jackpot';
import { reserveText } from '../i18n/sections/reserve';
import { birrText, t } from '../i18n/text';
import { noticeExpiry } from '../session/session';
import { FormDialog } from '../ui/FormDialog';
import { TextField } from '../ui/TextField';
import { toast } from '../ui/toasts';
import { held } from './held';
import { keepReserve, returnReserve } from './manage';
import { failureText } from './problems';

interface OwnerFormProps {
  readonly action: 'keep' | 'return';
  readonly onDone: () => void;
  readonly onClose: () => void;
}

/** Either can be sent again after a lost answer, and counts once. */
export function OwnerForm({ action, onDone, onClose }: OwnerFormProps): JSX.Element {
  const [typed, setTyped] = useState(String(held.peek()?.state.amount ?? ''));
  const [passcode, setPasscode] = useState('');
  const [problem, setProblem] = useState<unknown>();
  const text = reserveText();

  async function keep(): Promise<void> {
    const amount = parseTypedBirr(typed);
    if (!amount) throw new Error(text.keep.noAmount);
    await keepReserve(amount, await fetchOwnerToken(passcode));
  }

  async function giveBack(): Promise<void> {
    const returned = await returnReserve(await fetchOwnerToken(passcode));
    toast('success', text.return.done(birrText(fromBirr(returned))));
  }

  async function submit(): Promise<void> {
    setProblem(undefined);
    try {
      await (action === 'keep' ? keep() : giveBack());
      onDone();
    } catch (error) {
      noticeExpiry(error);
      setProblem(error);
    }
  }

  return (
    <FormDialog
      title={text[action].title}
      submitLabel={text[action].submit}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{text[action].hint}</p>
      {action === 'keep' && (
        <label class="field">
          <span class="label">
            {text.keep.amount}, {t().birr}
          </span>
          <input
            autofocus
            autocomplete="off"
            inputMode="decimal"
            maxLength={20}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
      <TextField
        label={text.passcode}
        kind="passcode"
        required
        hasFocus={action === 'return'}
        value={passcode}
        onInput={setPasscode}
      />
      {problem !== undefined && (
        <p class="problem" role="alert">
          {failureText(problem)}
        </p>
      )}
    </FormDialog>
  );
}
