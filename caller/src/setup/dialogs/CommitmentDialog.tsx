import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seedText } from '../../i18n/sections/seed';
import { t } from '../../i18n/text';
import { clientSeed } from '../../sale/client-seed';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { useSetup } from '../setup';

const MAX_SEED_LENGTH = 64;

export function CommitmentDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const hash = useSetup().hall.commitment.value.value ?? '';
  const [seed, setSeed] = useState(clientSeed.peek());
  const text = { ...t().commitment, ...seedText() };

  function save(): Promise<void> {
    const { length } = Array.from(seed.trim());
    if (length > MAX_SEED_LENGTH) {
      toast('error', text.tooLong(length, MAX_SEED_LENGTH));
    } else {
      clientSeed.value = seed.trim();
      onClose();
    }
    return Promise.resolve();
  }

  return (
    <FormDialog title={text.title} submitLabel={t().save} onSubmit={save} onClose={onClose}>
      <p class="whole-hash">{hash.replace(/.{4}(?!$)/g, '$& ')}</p>
      <p>{text.explanation}</p>
      <label class="field">
        <span class="label">{text.clientSeed}</span>
        <input
          autofocus
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={seed}
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
      </label>
      <p class="label">{text.seedHint}</p>
    </FormDialog>
  );
}
