import { FREE, LETTERS, type Ball } from '@bingo-hall/shared/cards';
import { hasCell, progressOf } from '@bingo-hall/shared/patterns';
import type { RoomView } from '@bingo-hall/shared/room';
import type { JSX } from 'preact';
import { basicText } from '../i18n/basic-text';
import { playerText } from '../i18n/sections/player';
import { changeHand, handIn, stateOf } from './hand';

interface PlayerCardProps {
  readonly code: string;
  readonly view: RoomView;
  readonly number: number;
  readonly called: readonly Ball[];
  readonly isMarkedForMe: boolean;
  /** While it is false, the card can still be marked by ear. */
  readonly isLive: boolean;
}

/** Marking by hand is as on paper: any cell takes a mark, and nothing points out a line. */
export function PlayerCard(props: PlayerCardProps): JSX.Element {
  const { code, view, number, called, isMarkedForMe, isLive } = props;
  const { game } = view;
  const hand = handIn(code);
  const isInDeck = view.deckNumbers.some(([first, last]) => number >= first && number <= last);
  const faces = hand.deckId === view.deckId ? hand.faces : [];
  const face = faces.find((card) => card.number === number)?.face;
  const state = isInDeck ? stateOf(number, view) : 'notInDeck';
  const marks = hand.marks[number] ?? 0;
  const progress = isMarkedForMe && face && game && progressOf(face, game.terms.patterns, called);
  const mayClaim =
    progress === 'just-completed' ||
    (progress === 'completed-earlier' && !game?.terms.lastBallOnly);
  const text = playerText();

  const toggle = (cell: number): void =>
    changeHand(code, (held) => ({ marks: { ...held.marks, [number]: marks ^ (1 << cell) } }));
  const remove = (): void =>
    changeHand(code, (held) => ({ numbers: held.numbers.filter((each) => each !== number) }));

  return (
    <section class={`player-card ${isLive ? state : ''}`} aria-label={basicText().card(number)}>
      <header>
        <h2>{basicText().card(number)}</h2>
        <b role="status">{isLive && text.states[state]}</b>
        <button type="button" aria-label={basicText().setup.remove(number)} onClick={remove}>
          ×
        </button>
      </header>
      {isLive && state === 'absent' && <p class="problem">{text.tellCashier}</p>}
      {!face && isInDeck && <p class="label">{isLive ? basicText().loading : text.noFace}</p>}
      {face && (
        <div class="face">
          {LETTERS.map((letter) => (
            <b key={letter} data-letter={letter} aria-hidden>
              {letter}
            </b>
          ))}
          {face.map((ball, cell) => (
            <button
              key={cell}
              type="button"
              class={ball === FREE ? 'free' : ''}
              aria-pressed={
                ball === FREE || hasCell(marks, cell) || (isMarkedForMe && called.includes(ball))
              }
              onClick={() => toggle(cell)}
            >
              {ball === FREE ? basicText().free : ball}
            </button>
          ))}
        </div>
      )}
      {mayClaim && isLive && state === 'playing' && !game?.winningHouseCard && (
        <p class="shout" role="alert">
          {text.shout}
        </p>
      )}
    </section>
  );
}
