import { DEFAULT_JACKPOT_RATE, JACKPOT_RATES } from '@bingo-hall/shared/games';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isUnanswered } from '../../api/failures';
import { fetchOwnerToken, saveJackpotSettings } from '../../api/jackpot';
import { untilAnswered } from '../../api/until-answered';
import { onDemandText } from '../../i18n/sections/on-demand';
import { errorText, t } from '../../i18n/text';
import { noticeExpiry } from '../../session/session';
import { Checkbox } from '../../ui/Checkbox';
import { Dropdown } from '../../ui/Choice';
import { FormDialog } from '../../ui/FormDialog';
import { TextField } from '../../ui/TextField';
import { toast } from '../../ui/toasts';
import { useSetup } from '../setup';

export function JackpotDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { jackpot, nextGame } = useSetup().hall;
  const needsOwner = nextGame.value.value?.rules.jackpotNeedsOwner;
  const [passcode, setPasscode] = useState('');
  const [isEnabled, setIsEnabled] = useState(jackpot.value.value?.isEnabled ?? false);
  const [rate, setRate] = useState(jackpot.value.value?.rate ?? DEFAULT_JACKPOT_RATE);
  const [isUnknown, setIsUnknown] = useState(false);
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);
  const text = { ...t().jackpot, ...onDemandText().jackpot };

  async function save(): Promise<void> {
    try {
      const ownerToken = needsOwner ? await fetchOwnerToken(passcode) : undefined;
      // The same settings sent twice change nothing, so sending them again is how to find out.
      await untilAnswered(() => saveJackpotSettings({ isEnabled, rate }, ownerToken), {
        signal: closing.signal,
        onUnanswered: () => setIsUnknown(true),
      });
      jackpot.value.value &&= { ...jackpot.value.value, isEnabled, rate };
      jackpot.refresh();
      toast('success', text.saved);
      // Another dialog may be open by now.
      if (!closing.signal.aborted) onClose();
    } catch (error) {
      noticeExpiry(error);
      nextGame.refresh();
      setIsUnknown(false);
      toast(
        'error',
        isUnanswered(error) ? text.unknown : `${text.saveFailed}: ${errorText(error)}`,
      );
    }
  }

  return (
    <FormDialog
      title={text.settings}
      submitLabel={t().save}
      isFrozen={isUnknown}
      onSubmit={save}
      onClose={onClose}
    >
      <Checkbox label={text.enable} checked={isEnabled} onChange={setIsEnabled} />
      <Dropdown
        label={text.rate}
        options={JACKPOT_RATES}
        value={rate}
        disabled={!isEnabled}
        textOf={(option) => `${option / 100}%`}
        onChange={setRate}
      />
      {needsOwner && (
        <TextField
          label={text.passcode}
          kind="passcode"
          required
          value={passcode}
          onInput={setPasscode}
        />
      )}
      {isUnknown && (
        <p class="problem" role="alert">
          {text.unknown} {text.findingOut}
        </p>
      )}
    </FormDialog>
  );
}
