import type pg from 'pg';

export type Send = (text: string, values: unknown[]) => Promise<Pick<pg.QueryResult, 'rows'>>;

/** Marks a statement whose answer is not waited for. Only `queuedWrite` adds it. */
export const NEEDS_NO_ANSWER = '/* needs no answer */ ';

const ignore = (): void => undefined;

/**
 * A round trip to PostgreSQL costs more than most statements, so a transaction waits only for the
 * answers that it reads. A failure is never lost: the server then refuses the rest of the
 * transaction, and whatever is waited for next, the commit at the latest, rejects with it.
 * That holds because values are only text, numbers and null, which never fail on their way out,
 * and because `begin` is waited for: behind one that failed, each write would commit by itself.
 */
export function pipelined(send: Send): Send {
  let transactionSoFar: Promise<unknown> | undefined;

  return (text, values) => {
    const answer = send(text, values);
    if (text === 'rollback') transactionSoFar = undefined;
    if (!transactionSoFar && text !== 'begin') return answer;

    const inTurn = transactionSoFar?.then(() => answer) ?? answer;
    answer.catch(ignore);
    inTurn.catch(ignore);
    transactionSoFar = text === 'commit' ? undefined : inTurn;
    return text.startsWith(NEEDS_NO_ANSWER) ? Promise.resolve({ rows: [] }) : inTurn;
  };
}
