import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/text';
import { FormDialog } from '../ui/FormDialog';
import { toast } from '../ui/toasts';

interface WrongSetupProps {
  readonly onEnd: (voidReason: string) => Promise<void>;
  readonly onClose: () => void;
}

export function WrongSetupDialog({ onEnd, onClose }: WrongSetupProps): JSX.Element {
  const [reason, setReason] = useState('');
  const text = t().wrongSetup;

  async function submit(): Promise<void> {
    // A pasted tab or control character would have the request refused, perhaps hours later.
    const said = reason.replace(/[\s\p{C}]+/gu, ' ').trim();
    if (said) await onEnd(said);
    else toast('error', text.noReason);
  }

  return (
    <FormDialog title={text.title} submitLabel={text.submit} onSubmit={submit} onClose={onClose}>
      <p>{text.explanation}</p>
      <label class="field">
        <span class="label">{text.reason}</span>
        <input
          autofocus
          maxLength={300}
          placeholder={text.example}
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </label>
    </FormDialog>
  );
}
