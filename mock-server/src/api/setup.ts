import { hash } from 'node:crypto';
import { SETUP_PARTS, type AnswerOf, type SetupPart } from '@bingo-hall/shared/contract';
import { seedHashOf } from '@bingo-hall/shared/draw';
import type { ContextOf } from '../domain/context/context';
import { gameRowOnWire } from '../domain/games/game-row';
import { openGamesOf } from '../domain/games/queries';
import { getHall } from '../domain/halls/halls';
import { latestVoidRequests } from '../domain/requests/stored-requests';
import { jackpotOnWire } from '../features/jackpots/routes';
import { patternsOnWire } from '../features/patterns/routes';
import { describeNextGame } from '../features/play/next-game';
import { voicesOnWire } from '../features/voices/hall-voices';

type Setup = AnswerOf<'setup'>;

/** 36 bits for each part. */
const STAMP_LENGTH = 6;

async function readParts(context: ContextOf<'setup'>): Promise<Required<Pick<Setup, SetupPart>>> {
  const { db, actor, hallId } = context;
  const hall = await getHall(db, hallId);
  return {
    nextGame: await describeNextGame(context, hall),
    jackpot: await jackpotOnWire(db, hall),
    seedHash: seedHashOf(hall.next_seed),
    deckId: hall.deck_id,
    openGames: (await openGamesOf(db, hallId)).map(gameRowOnWire),
    voidRequests: await latestVoidRequests(db, actor, hallId),
    patterns: await patternsOnWire(db, hallId),
    voices: await voicesOnWire(db, hallId),
  };
}

/**
 * Gathers what several features tell the setup screen. A hall pays for every byte, so a part that
 * the caller has already is left out.
 */
export async function describeSetup(context: ContextOf<'setup'>): Promise<Setup> {
  const parts = await readParts(context);
  const { have = '' } = context.query;
  const stamps = SETUP_PARTS.map((name) =>
    hash('sha256', JSON.stringify(parts[name]), 'base64url').slice(0, STAMP_LENGTH),
  );
  const changed = SETUP_PARTS.filter(
    (_, index) => have.slice(index * STAMP_LENGTH, (index + 1) * STAMP_LENGTH) !== stamps[index],
  );
  if (changed.length === 0) return {};
  return {
    stamp: stamps.join(''),
    ...Object.fromEntries(changed.map((name) => [name, parts[name]])),
  };
}
