import { DEFAULT_JACKPOT_RATE, JACKPOT_RATES } from '@bingo-hall/shared/games';
import { rateToFraction } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { errorText, t } from '../../i18n/text';
import { api, noticeExpiry } from '../../session/session';
import { Checkbox } from '../../ui/Checkbox';
import { Dropdown } from '../../ui/Choice';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { jackpotFromWire } from '../hall';
import { useSetup } from '../setup';

export function JackpotDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const jackpot = useSetup().hall.jackpot.value;
  const [isEnabled, setIsEnabled] = useState(jackpot.value?.isEnabled ?? false);
  const [rate, setRate] = useState(jackpot.value?.rate ?? DEFAULT_JACKPOT_RATE);
  const text = t().jackpot;

  async function save(): Promise<void> {
    try {
      const body = { jackpotEnabled: isEnabled, jackpotContributionRate: rateToFraction(rate) };
      jackpot.value = jackpotFromWire(await api().call('updateJackpot', { body }));
      toast('success', text.saved);
      onClose();
    } catch (error) {
      noticeExpiry(error);
      toast('error', `${text.saveFailed}: ${errorText(error)}`);
    }
  }

  return (
    <FormDialog title={text.settings} submitLabel={t().save} onSubmit={save} onClose={onClose}>
      <Checkbox label={text.enable} checked={isEnabled} onChange={setIsEnabled} />
      <Dropdown
        label={text.rate}
        options={JACKPOT_RATES}
        value={rate}
        disabled={!isEnabled}
        textOf={(option) => `${option / 100}%`}
        onChange={setRate}
      />
    </FormDialog>
  );
}
