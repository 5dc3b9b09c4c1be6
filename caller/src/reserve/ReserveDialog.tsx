import { fromBirr } from '@bingo-hall/shared/money';
import { PATHS } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reserveText } from '../i18n/sections/reserve';
import { birrText, t } from '../i18n/text';
import { pageConfig } from '../platform/site';
import { remote } from '../session/remote';
import { Dialog } from '../ui/Dialog';
import { whenText } from '../ui/when-text';
import { saveGamesFile } from './file';
import { creditOf, held, isWaiting, readHeld, waitingGames, type Held } from './held';
import { isStorageKept } from './in-use';
import { isOffline } from './line';
import { OwnerForm } from './OwnerForm';
import { failureText, stopOf } from './problems';
import { syncError } from './sync';

interface ReserveDialogProps {
  /** The wallet may have changed. */
  readonly onChange: () => void;
  readonly onClose: () => void;
}

function Facts({ ours }: { readonly ours: Held }): JSX.Element {
  const { facts: text, stops } = reserveText();
  const stop = stopOf(ours);
  const rows = {
    [text.left]: birrText(creditOf(ours)),
    [text.size]: birrText(fromBirr(ours.state.amount)),
    [text.until]: whenText(ours.state.expiresAt),
    [text.waiting]: waitingGames(ours),
  };
  return (
    <>
      <table>
        <tbody>
          {Object.entries(rows).map(([name, value]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {stop && <p class="problem">{stops[stop]}</p>}
      {ours.state.hold === 'overdrawn' && <p class="problem">{text.overdrawn}</p>}
      {!stop && syncError.value !== undefined && (
        <p class="problem">{failureText(syncError.value)}</p>
      )}
      {!isStorageKept.value && <p class="problem">{text.notKept}</p>}
      <p>{text.doNotClear}</p>
    </>
  );
}

function SaveToFile({ ours }: { readonly ours: Held }): JSX.Element {
  const text = reserveText().save;
  return (
    <>
      <p>
        {text.hint(new URL(PATHS.caller.deliver, pageConfig.publicUrl ?? location.origin).href)}
      </p>
      <p>
        <button type="button" onClick={() => void saveGamesFile(ours)}>
          {text.submit}
        </button>
      </p>
    </>
  );
}

export function ReserveDialog({ onChange, onClose }: ReserveDialogProps): JSX.Element | null {
  const [read] = useState(() =>
    remote(async () => (await readHeld().catch(() => undefined)) ?? 'none'),
  );
  const [action, setAction] = useState<'keep' | 'return'>();
  const ours = held.value;
  const text = reserveText();
  // The address may have opened it, and a reload must not open it again.
  useEffect(() => history.replaceState(history.state, '', location.pathname), []);

  function afterChange(): void {
    onChange();
    if (held.peek()) setAction(undefined);
    else onClose();
  }

  // It was returned after all, though the answer was lost.
  const isGone = !ours && typeof read.value.value === 'object';
  useEffect(() => {
    if (isGone) afterChange();
  });

  if (!read.value.value || isGone) return null;
  if (!isSecureContext) {
    return (
      <Dialog title={text.title} onClose={onClose}>
        <p class="problem">{text.needsHttps}</p>
      </Dialog>
    );
  }
  if (!ours || action) {
    return (
      <OwnerForm
        action={action ?? 'keep'}
        onDone={afterChange}
        onClose={ours ? () => setAction(undefined) : onClose}
      />
    );
  }
  return (
    <Dialog title={text.title} onClose={onClose}>
      <Facts ours={ours} />
      {isWaiting(ours) && <SaveToFile ours={ours} />}
      <footer>
        {!isOffline.value &&
          (['return', 'keep'] as const).map((each) => (
            <button key={each} type="button" onClick={() => setAction(each)}>
              {text[each].open}
            </button>
          ))}
        <button type="button" class="primary" autofocus onClick={onClose}>
          {t().done}
        </button>
      </footer>
    </Dialog>
  );
}
