import { formatBirr, fromBirr } from '@bingo-hall/shared/money';
import { TILL_LINE_NAMES, TILL_LINES } from '@bingo-hall/shared/till';
import { Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Shift } from '../api/till';
import { tillText } from '../i18n/sections/till';
import { t } from '../i18n/text';
import { username } from '../session/session';
import { Dialog } from '../ui/Dialog';
import { usePrintedCopy } from '../ui/use-printed-copy';
import { whenText } from '../ui/when-text';
import { cashText } from './fields';
import { Movements, signedText } from './Movements';

function Sheet({ shift }: { readonly shift: Shift }): JSX.Element {
  const { expectedCash, later, countedCash, difference, closedAt, closedBy, dueOpening } = shift;
  const text = tillText().sheet;
  const plain = (birr: number): string => formatBirr(fromBirr(birr));
  const row = (label: string, amount: string, kind?: string): JSX.Element => (
    <tr key={label} class={kind}>
      <th scope="row">{label}</th>
      <td class="amount">{amount}</td>
    </tr>
  );
  const lines = TILL_LINE_NAMES.filter((name) =>
    name === 'taxWithheld' ? shift[name] : shift[name] !== undefined,
  );
  const verdict = difference === 0 ? text.agrees : (difference ?? 0) < 0 ? text.short : text.over;

  return (
    <div class="sheet">
      <p class="label">
        {text.opened(whenText(shift.openedAt), shift.openedBy)}
        <br />
        {closedAt && text.closed(whenText(closedAt), closedBy ?? '')}
        {expectedCash !== undefined && ` · ${text.games(shift.games)}`}
      </p>
      {shift.isOtherOpening && (
        <p class="problem">{text.otherOpening(cashText(dueOpening ?? 0))}</p>
      )}
      <table aria-label={text.cash}>
        <tbody>
          {lines.map((name, index) =>
            row(
              text.lines[name],
              (index === 0 ? plain : signedText)(TILL_LINES[name] * (shift[name] ?? 0)),
            ),
          )}
          {expectedCash !== undefined && row(text.expectedCash, plain(expectedCash), 'sum')}
          {row(
            text.countedCash,
            countedCash === null ? text.notCounted : plain(countedCash),
            'sum',
          )}
          {difference !== null &&
            row(verdict, signedText(difference), difference === 0 ? 'sum' : 'sum problem')}
        </tbody>
      </table>
      {expectedCash === undefined && <p>{text.offline}</p>}
      {later && (
        <p>
          {text.later(
            cashText(later.expectedCash),
            later.difference === null ? '–' : signedText(later.difference),
          )}
        </p>
      )}
      <Movements movements={shift.movements} />
    </div>
  );
}

export function SheetDialog({
  shift,
  onClose,
}: {
  shift: Shift;
  onClose: () => void;
}): JSX.Element {
  const text = tillText().sheet;
  usePrintedCopy(
    <>
      <h1>
        {username.peek()} · {text.title(shift.number)}
      </h1>
      <Sheet shift={shift} />
      <footer>
        {text.signatures.map((name) => (
          <span key={name}>{name}</span>
        ))}
      </footer>
    </>,
  );
  return (
    <Dialog title={text.title(shift.number)} class="till-dialog" onClose={onClose}>
      <Sheet shift={shift} />
      <footer>
        <button type="button" autofocus onClick={() => print()}>
          <Printer aria-hidden /> {text.print}
        </button>
        <button type="button" class="primary" onClick={onClose}>
          {t().done}
        </button>
      </footer>
    </Dialog>
  );
}
