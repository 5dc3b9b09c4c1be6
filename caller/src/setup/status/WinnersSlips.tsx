import { formatBirr, ZERO } from '@bingo-hall/shared/money';
import { cashToPay, type Winner } from '@bingo-hall/shared/plan';
import { Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { slipText } from '../../i18n/sections/slip';
import { birrText, t } from '../../i18n/text';
import { username } from '../../session/session';
import type { EndedGame } from '../../storage/last-ended-game';
import { Dialog } from '../../ui/Dialog';
import { usePrintedCopy } from '../../ui/use-printed-copy';
import { whenText } from '../../ui/when-text';
import './winners-slips.css';

interface GameProps {
  readonly game: EndedGame;
}

/** The browser's own calendar is used, since the shared one would add its loader to every game's script. */
function ethiopianDayText(instant: string): string {
  const format = new Intl.DateTimeFormat('en-GB', {
    calendar: 'ethiopic',
    timeZone: 'Africa/Addis_Ababa',
  });
  return format
    .formatToParts(new Date(instant))
    .filter(({ type }) => ['day', 'month', 'year'].includes(type))
    .map(({ value }) => value.padStart(2, '0'))
    .join('/');
}

function Slip({ game, winner }: GameProps & { readonly winner: Winner }): JSX.Element {
  const { id, number, startedAt, prizeTax } = game;
  const { card, amount, tax = ZERO } = winner;
  const text = slipText();
  const lines = [
    [text.prize, formatBirr(amount)],
    [tax > 0 ? text.taxAt((prizeTax?.rate ?? 0) / 100) : text.tax, formatBirr(tax)],
    [t().check.cashToPay, birrText(cashToPay(winner))],
  ];
  return (
    <article class="winners-slip" aria-label={t().card(card)}>
      <h3>
        {username.value} · {text.title}
      </h3>
      <p>
        <b>
          {number !== undefined && `${t().gameNumber(number)} · `}
          {t().card(card)}
        </b>
        {startedAt && (
          <>
            <br />
            {whenText(startedAt)}
            <br />
            {ethiopianDayText(startedAt)} {text.era}
          </>
        )}
      </p>
      <table>
        <tbody>
          {lines.map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {text.signatures.map((name) => (
        <p key={name} class="signature">
          {name}
        </p>
      ))}
      {/* A game that was played offline has no number yet, so the id is what finds it later. */}
      <small>{id}</small>
    </article>
  );
}

function Slips({ game }: GameProps): JSX.Element {
  return (
    <div class="winners-slips">
      {game.payouts?.map((winner) => (
        <Slip key={winner.card} game={game} winner={winner} />
      ))}
    </div>
  );
}

function SlipDialog({ game, onClose }: GameProps & { readonly onClose: () => void }): JSX.Element {
  usePrintedCopy(<Slips game={game} />);
  return (
    <Dialog title={slipText().title} onClose={onClose}>
      <Slips game={game} />
      <footer>
        <button type="button" class="primary" autofocus onClick={() => print()}>
          <Printer aria-hidden /> {slipText().print}
        </button>
        <button type="button" onClick={onClose}>
          {t().done}
        </button>
      </footer>
    </Dialog>
  );
}

/** It is offered after End, since until then a tie can still change the shares. */
export function SlipButton({ game }: GameProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class="slip-button" onClick={() => setIsOpen(true)}>
        <Printer aria-hidden /> <span>{slipText().title}</span>
      </button>
      {isOpen && <SlipDialog game={game} onClose={() => setIsOpen(false)} />}
    </>
  );
}
