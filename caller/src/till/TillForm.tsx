import { ApiError } from '@bingo-hall/shared/client';
import { translateRefusal } from '@bingo-hall/shared/refusals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { untilAnswered } from '../api/until-answered';
import { tillText } from '../i18n/sections/till';
import { errorText } from '../i18n/text';
import { randomKey } from '../platform/random-key';
import { noticeExpiry } from '../session/session';
import { FormDialog } from '../ui/FormDialog';

/** Sends a write with one key until the server has said yes or no. */
export type SendOnce = <Answer>(write: (key: string) => Promise<Answer>) => Promise<Answer>;

interface TillFormProps {
  readonly title: string;
  readonly submitLabel: string;
  /** What it throws is shown under the fields, which keep what was typed. */
  readonly onSubmit: (sendOnce: SendOnce) => Promise<void>;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

function problemText(error: unknown): string {
  const refusal = error instanceof ApiError ? error.refusal : undefined;
  return (refusal && translateRefusal(refusal, tillText().refusals)) ?? errorText(error);
}

export function TillForm({ onSubmit, children, ...dialog }: TillFormProps): JSX.Element {
  const [problem, setProblem] = useState<unknown>();
  const [isUnknown, setIsUnknown] = useState(false);
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);

  const sendOnce: SendOnce = (write) => {
    const key = randomKey();
    return untilAnswered(() => write(key), {
      signal: closing.signal,
      onUnanswered: () => setIsUnknown(true),
    });
  };

  async function submit(): Promise<void> {
    setProblem(undefined);
    try {
      await onSubmit(sendOnce);
    } catch (error) {
      noticeExpiry(error);
      setProblem(error);
    }
    setIsUnknown(false);
  }

  return (
    <FormDialog {...dialog} isFrozen={isUnknown} onSubmit={submit}>
      {children}
      {(isUnknown || problem !== undefined) && (
        <p class="problem" role="alert">
          {isUnknown ? tillText().unknown : problemText(problem)}
        </p>
      )}
    </FormDialog>
  );
}
