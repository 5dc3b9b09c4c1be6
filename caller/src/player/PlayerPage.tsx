import { parseBall, parseCardList } from '@bingo-hall/shared/cards';
import { MAX_CARDS_ON_A_PHONE, numbersIn, type RoomView } from '@bingo-hall/shared/room';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { fetchFaces } from '../api/room';
import { basicText } from '../i18n/basic-text';
import { LanguageMenu } from '../i18n/LanguageMenu';
import { playerText } from '../i18n/sections/player';
import { roomText } from '../i18n/sections/room';
import type { RoomProps } from '../room-page/open-room';
import { useWakeLock } from '../ui/wake-lock';
import { DrawCheck } from './DrawCheck';
import { changeHand, handIn, witness, type Hand } from './hand';
import { Balls, BetweenGames, GameFacts } from './HallNews';
import './player.css';
import { PlayerCard } from './PlayerCard';

const RETRY_MS = 5000;

/** Fetches the faces that the phone lacks, and all of them again when the hall changes its deck. */
function useFaces(code: string, hand: Hand, { deckId, deckNumbers }: RoomView): void {
  const [failures, setFailures] = useState(0);
  const known = hand.deckId === deckId ? hand.faces : [];
  const isLacking = (number: number): boolean =>
    deckNumbers.some(([first, last]) => number >= first && number <= last) &&
    !known.some((card) => card.number === number);
  const wanted = hand.numbers.some(isLacking) ? hand.numbers.join() : '';
  useEffect(() => {
    if (!wanted) return undefined;
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    fetchFaces(code, wanted.split(',').map(Number)).then(
      (found) => isWanted && changeHand(code, () => ({ deckId: found.deckId, faces: found.cards })),
      () => (timer = setTimeout(() => setFailures(failures + 1), RETRY_MS)),
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, deckId, wanted, failures]);
}

function AddCards({ code, view }: RoomProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const text = playerText();

  function add(event: SubmitEvent): void {
    event.preventDefault();
    // A phone's number pad may have a full stop and no comma.
    const list = parseCardList(typed.replace(/\./g, ' '), new Set(numbersIn(view.deckNumbers)));
    if ('fault' in list) {
      setProblem(basicText().setup.entryFaults[list.fault](list.part));
      return;
    }
    const numbers = [...new Set([...handIn(code).numbers, ...list.cards])];
    const isTooMany = numbers.length > MAX_CARDS_ON_A_PHONE;
    setProblem(isTooMany ? text.tooMany(MAX_CARDS_ON_A_PHONE) : undefined);
    if (isTooMany) return;
    changeHand(code, () => ({ numbers }));
    setTyped('');
  }

  return (
    <form class="add-cards" onSubmit={add}>
      <input
        inputMode="tel"
        autocomplete="off"
        aria-label={text.yourCards}
        placeholder={text.example}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button class="primary">{basicText().setup.add}</button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

export function PlayerPage(props: RoomProps): JSX.Element {
  const { code, view, trouble } = props;
  const { game, lastGame, allowsAutoMarking } = view;
  const hand = handIn(code);
  const called = view.calledNumbers.flatMap((label) => parseBall(label) ?? []);
  const isMarkedForMe = allowsAutoMarking && !!hand.isMarkedForMe;
  const isWarned = trouble === 'lost' || (trouble && (game ?? view.sale?.cards.length));
  const text = playerText();
  useWakeLock();
  useFaces(code, hand, view);
  useLayoutEffect(() => changeHand(code, (held) => witness(held, view)), [code, view]);

  return (
    <main class={`player ${isWarned ? 'not-live' : ''}`}>
      <header>
        <h1>{view.name}</h1>
        <LanguageMenu text={playerText().languageMenu} />
      </header>
      <div class="news">
        {isWarned ? (
          <p class="warning" role="alert">
            <b>{roomText().notLive}</b> {roomText()[trouble]}
          </p>
        ) : game ? (
          <Balls called={called} />
        ) : (
          <BetweenGames view={view} />
        )}
      </div>
      {game && <GameFacts game={game} called={called} />}
      {!game && lastGame && <DrawCheck key={lastGame.id} code={code} game={lastGame} />}
      {hand.numbers.length === 0 && <p>{text.howTo}</p>}
      <div class="hand">
        {hand.numbers.map((number) => (
          <PlayerCard
            key={number}
            {...{ code, view, number, called, isMarkedForMe }}
            isLive={!isWarned}
          />
        ))}
      </div>
      <AddCards {...props} />
      {allowsAutoMarking && (
        <label class="auto-marking">
          <input
            type="checkbox"
            checked={isMarkedForMe}
            onChange={() => changeHand(code, () => ({ isMarkedForMe: !isMarkedForMe }))}
          />
          {text.autoMarking}
        </label>
      )}
      {game && lastGame && <DrawCheck key={lastGame.id} code={code} game={lastGame} />}
    </main>
  );
}
