import { BALL_COUNT, ballLabel, letterOf, type Card } from '@bingo-hall/shared/cards';
import type { Draw, Proof } from '@bingo-hall/shared/draw';
import { firstToComplete, judge } from '@bingo-hall/shared/patterns';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { verdictText } from '../game-view/verdict-text';
import { proofText } from '../i18n/sections/proof';
import { t } from '../i18n/text';
import { BallFace } from '../ui/BallFace';
import { CardFace } from '../ui/CardFace';
import { IconButton } from '../ui/IconButton';

interface ReplayProps {
  readonly proof: Proof;
  readonly draw: Draw;
}

function cardsInPlay({ cards, unsoldCards }: Proof, { houseCards }: Draw): Card[] {
  return [...cards, ...unsoldCards.filter(({ number }) => houseCards.includes(number))];
}

function CardAtCall(props: ReplayProps & { card: Card; calls: number }): JSX.Element {
  const { proof, draw, card, calls } = props;
  const called = draw.balls.slice(0, calls);
  const verdict = judge(card.face, proof.patterns, called);
  return (
    <>
      <CardFace card={card} called={called} line={verdict.line} />
      <p class="standing" role="status">
        {draw.houseCards.includes(card.number) && `${proofText().houseCard} · `}
        {verdictText(verdict, called)}
      </p>
    </>
  );
}

export function Replay({ proof, draw }: ReplayProps): JSX.Element {
  const inPlay = useMemo(() => cardsInPlay(proof, draw), [proof, draw]);
  const [typed, setTyped] = useState(String(draw.winningCard));
  const [calls, setCalls] = useState(draw.winningCalls);
  const asked = typed.replace('#', '').trim();
  const card = inPlay.find(({ number }) => /^\d+$/.test(asked) && number === Number(asked));
  const first = firstToComplete(
    draw.houseWin ? inPlay : proof.cards,
    proof.patterns,
    draw.balls,
  ).cards;
  const completesAt = card && firstToComplete([card], proof.patterns, draw.balls).call;
  const ball = draw.balls[calls - 1];
  const step = (by: number) => () => setCalls(Math.min(BALL_COUNT, Math.max(1, calls + by)));
  const text = proofText();

  return (
    <section class="stack replay">
      <h2>{text.replay}</h2>
      <p>{text.first(first.map(({ number }) => number).join(', '), draw.winningCalls)}</p>
      <div class="replay-head">
        <label class="field">
          <span class="label">{t().check.cardNumber}</span>
          <input
            type="text"
            inputMode="numeric"
            maxLength={12}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <b>{text.call(calls)}</b>
        {ball && <BallFace ball={ball} />}
      </div>
      {card && <CardAtCall {...{ proof, draw, card, calls }} />}
      {!card && <p role="status">{asked ? text.notInGame(asked) : t().check.enterCard}</p>}
      <div class="replay-steps">
        <IconButton icon={ChevronLeft} label={text.earlier} onClick={step(-1)} />
        <input
          type="range"
          aria-label={text.calls}
          min={1}
          max={BALL_COUNT}
          value={calls}
          onInput={(event) => setCalls(event.currentTarget.valueAsNumber)}
        />
        <IconButton icon={ChevronRight} label={text.later} onClick={step(1)} />
      </div>
      {completesAt && (
        <button type="button" onClick={() => setCalls(completesAt)}>
          {text.completesAt(completesAt)}
        </button>
      )}
      <ol class="replay-balls" aria-label={text.calls}>
        {draw.balls.map((each, index) => (
          <li key={each} data-letter={letterOf(each)} class={index < calls ? 'called' : ''}>
            {ballLabel(each)}
          </li>
        ))}
      </ol>
    </section>
  );
}
