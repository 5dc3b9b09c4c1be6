import { isLockout } from '@bingo-hall/shared/client';
import { PATHS } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { fetchOwnerToken } from '../../api/jackpot';
import { onDemandText } from '../../i18n/sections/on-demand';
import { errorText, t } from '../../i18n/text';
import { noticeExpiry } from '../../session/session';
import { FormDialog } from '../../ui/FormDialog';
import { TextField } from '../../ui/TextField';
import { toast } from '../../ui/toasts';
import { useSetup } from '../setup';

/** Asks the owner to allow one jackpot game, where the hall's rule or an unclaimed one needs that. */
export function GateDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { hall, start, jackpotOrder } = useSetup();
  const isRule = hall.nextGame.value.value?.rules.jackpotNeedsOwner;
  const { route } = useLocation();
  const [passcode, setPasscode] = useState('');
  const text = { ...t().jackpot, ...onDemandText().jackpot };

  async function pass(): Promise<void> {
    try {
      const token = await fetchOwnerToken(passcode);
      toast('success', text.gatePassed);
      onClose();
      await start(jackpotOrder, token);
    } catch (error) {
      noticeExpiry(error);
      if (isLockout(error)) route(PATHS.caller.blocked);
      else toast('error', errorText(error));
    }
  }

  return (
    <FormDialog title={text.gateTitle} submitLabel={text.play} onSubmit={pass} onClose={onClose}>
      <p>{t().refusals.jackpotNeedsOwner(isRule ? 'rule' : undefined)}</p>
      <TextField
        label={text.passcode}
        kind="passcode"
        required
        hasFocus
        value={passcode}
        onInput={setPasscode}
      />
    </FormDialog>
  );
}
