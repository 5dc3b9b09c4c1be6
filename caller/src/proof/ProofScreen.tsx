import { addisDay, addisTime } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { checkProof } from '@bingo-hall/shared/draw';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fetchProof, type GameAddress } from '../api/proof';
import { LanguageSwitch } from '../i18n/LanguageSwitch';
import { proofText } from '../i18n/sections/proof';
import { t } from '../i18n/text';
import '../ui/plain-page.css';
import { gameInQuery } from '../proof-link/address';
import { Commitment } from '../proof-link/Commitment';
import { remote } from '../session/remote';
import { Failure } from '../ui/Failure';
import './proof.css';
import { Checks } from './Checks';
import { Replay } from './Replay';
import { Terms } from './Terms';

type Answer = AnswerOf<'proof'>;

function GameName({ answer: { gameNumber, createdAt } }: { answer: Answer }): JSX.Element | null {
  const start = new Date(createdAt ?? NaN);
  if (gameNumber === undefined || Number.isNaN(start.getTime())) return null;
  return (
    <p>
      <b>{t().gameNumber(gameNumber)}</b> · {addisDay(start)} {addisTime(start)}
    </p>
  );
}

function CheckedAnswer({ answer }: { answer: Answer }): JSX.Element {
  const checked = useMemo(() => checkProof(answer), [answer]);
  const file = useMemo(
    () => URL.createObjectURL(new Blob([JSON.stringify(answer)], { type: 'application/json' })),
    [answer],
  );
  const text = proofText();
  return (
    <>
      <GameName answer={answer} />
      <Checks checked={checked} />
      {answer.isOffline && <p>{text.offline}</p>}
      {!checked.fault && (
        <>
          <section class="stack">
            <h2>{t().commitment.title}</h2>
            <Commitment seedHash={checked.proof.seedHash} />
            <p>{text.compare}</p>
          </section>
          <Replay proof={checked.proof} draw={checked.draw} />
          <Terms proof={checked.proof} />
        </>
      )}
      <a class="button" href={file} download={`proof-${answer.gameId}.json`}>
        <Download aria-hidden /> {text.save}
      </a>
      <p class="label">{text.limits}</p>
    </>
  );
}

function ProofOf({ game }: { game: GameAddress }): JSX.Element {
  const [asked] = useState(() =>
    remote(async () => {
      const answer = await fetchProof(game);
      if (answer === 'notEnded' || answer === 'notFound') return answer;
      return (answer as Answer | undefined)?.gameId === game.id ? answer : 'otherGame';
    }),
  );
  const answer = asked.value.value;
  if (asked.error.value !== undefined) return <Failure of={asked} />;
  if (!answer) return <p role="status">{proofText().checking}</p>;
  if (typeof answer !== 'string') return <CheckedAnswer answer={answer} />;
  return (
    <>
      <p role="alert">{proofText()[answer]}</p>
      <button type="button" onClick={() => void asked.load()}>
        {t().retry}
      </button>
    </>
  );
}

export function ProofScreen(): JSX.Element {
  const game = gameInQuery(location.search);
  return (
    <main class="plain-page stack proof">
      <header class="row">
        <h1>{proofText().title}</h1>
        <LanguageSwitch />
      </header>
      {game ? <ProofOf game={game} /> : <p role="alert">{proofText().noGame}</p>}
    </main>
  );
}
