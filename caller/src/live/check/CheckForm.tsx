import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { useAutofocus } from '../../ui/focus';
import { useLive } from '../live-game';

const MAX_DIGITS = 5;

export function CheckForm({ isInDialog = false }: { isInDialog?: boolean }): JSX.Element {
  const { checks, pauseForClaim } = useLive();
  const box = useAutofocus(!isInDialog);

  function type(input: HTMLInputElement): void {
    const digits = input.value.normalize('NFKC').replace(/\D/g, '').slice(0, MAX_DIGITS);
    input.value = checks.typed.value = digits;
    if (digits.length > 0) pauseForClaim();
  }

  function submit(event: Event): void {
    event.preventDefault();
    // A number that was turned away stays in sight, and the next digit replaces it.
    if (!checks.checkTyped()) box.current?.select();
  }

  return (
    <form class="check-form" onSubmit={submit}>
      <input
        ref={box}
        data-numbers
        inputMode="numeric"
        autocomplete="off"
        autofocus={isInDialog}
        aria-label={t().check.cardNumber}
        placeholder={t().check.cardNumber}
        value={checks.typed.value}
        onInput={(event) => type(event.currentTarget)}
      />
      <button type="submit">{t().check.submit}</button>
    </form>
  );
}
