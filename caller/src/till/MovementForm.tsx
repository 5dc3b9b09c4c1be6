import { addisTime } from '@bingo-hall/shared/calendar';
import type { TillMovementOnWire } from '@bingo-hall/shared/contract';
import type { TillMovementKind } from '@bingo-hall/shared/till';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Shift } from '../api/till';
import { lastGames } from '../hall/last-games';
import { tillText } from '../i18n/sections/till';
import { t } from '../i18n/text';
import { remote } from '../session/remote';
import { Dropdown } from '../ui/Choice';
import { Failure } from '../ui/Failure';
import { cashText, Field, readAmount, readNote } from './fields';
import { TillForm, type SendOnce } from './TillForm';
import { tillSource } from './source';

/** For the stakes of a game that was never started, or is too old to be listed. */
const NO_GAME = 'none';

interface FormProps {
  readonly shift: Shift;
  readonly onDone: () => Promise<void>;
  readonly onClose: () => void;
}

function GameChoice(props: { value: string; onChange: (id: string) => void }): JSX.Element {
  const [list] = useState(() => remote(lastGames));
  const games = list.value.value ?? [];
  const text = tillText().move;
  function textOf(id: string): string {
    const game = games.find((each) => each.id === id);
    if (!game) return text.noGame;
    const stakes = game.stakesBirr ? cashText(game.stakesBirr) : t().statuses[game.status];
    return `${game.number ? t().gameNumber(game.number) : addisTime(new Date(game.startedAt))} · ${stakes}`;
  }
  const options = [...games.map(({ id }) => id), NO_GAME];
  return (
    <>
      <Dropdown
        label={text.game}
        placeholder={text.chooseGame}
        {...{ options, textOf }}
        {...props}
      />
      <Failure of={list} />
    </>
  );
}

export function MovementForm({
  shift,
  kind,
  onDone,
  onClose,
}: FormProps & { kind: TillMovementKind }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [typedNote, setTypedNote] = useState('');
  const [game, setGame] = useState('');
  const { move: text, kinds, kindHints } = tillText();

  async function record(sendOnce: SendOnce): Promise<void> {
    const amount = readAmount(typed);
    const note = readNote(typedNote);
    if (amount === 0) throw new Error(tillText().amounts.missing);
    if (kind === 'refund' && !game) throw new Error(text.chooseGame);
    if (!note && (kind === 'expense' || game === NO_GAME)) throw new Error(text.noNote);
    const gameId = game && game !== NO_GAME ? game : undefined;
    await sendOnce((key) => tillSource().moveCash(shift, { kind, amount, note, gameId }, key));
    await onDone();
  }

  return (
    <TillForm title={kinds[kind]} submitLabel={text.submit} onSubmit={record} onClose={onClose}>
      <p>{kindHints[kind]}</p>
      <Field label={text.amount} isAmount hasFocus value={typed} onInput={setTyped} />
      {kind === 'refund' && <GameChoice value={game} onChange={setGame} />}
      <Field label={text.note} value={typedNote} onInput={setTypedNote} />
    </TillForm>
  );
}

export function ReversalForm({
  shift,
  mistake,
  onDone,
  onClose,
}: FormProps & { mistake: TillMovementOnWire }): JSX.Element {
  const [typedNote, setTypedNote] = useState('');
  const { move: text, kinds } = tillText();

  async function reverse(sendOnce: SendOnce): Promise<void> {
    const note = readNote(typedNote);
    if (!note) throw new Error(text.noReason);
    await sendOnce((key) => tillSource().moveCash(shift, { reverses: mistake.id, note }, key));
    await onDone();
  }

  const title = `${text.reverse}: ${kinds[mistake.kind]}, ${cashText(mistake.amount)}`;
  return (
    <TillForm title={title} submitLabel={text.reverse} onSubmit={reverse} onClose={onClose}>
      <p>{text.reversalHint}</p>
      <Field label={text.reason} hasFocus value={typedNote} onInput={setTypedNote} />
    </TillForm>
  );
}
