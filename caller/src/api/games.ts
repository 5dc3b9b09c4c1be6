// Starting a game and reading it back. The wire's names for a bet end here.
import { parseBall } from '@bingo-hall/shared/cards';
import type { AnswerOf, RequestOf } from '@bingo-hall/shared/contract';
import { OPEN_GAMES_LISTED } from '@bingo-hall/shared/contract/setup-parts';
import { betsOf, DEFAULT_COMMISSION_RATE, KINDS } from '@bingo-hall/shared/games';
import type { GameEvent, GameKind, GameOrder, GameStatus } from '@bingo-hall/shared/games';
import { fromBirr, rateFromFraction } from '@bingo-hall/shared/money';
import { levyFromWire } from '@bingo-hall/shared/tax';
import { api } from '../session/session';
import type { StoredGame } from '../storage/records';
import { fetchSetup } from './setup';

export interface OpenGameSummary {
  readonly id: string;
  readonly number: number | undefined;
  readonly kind: GameKind;
  readonly startedAt: string;
  readonly cards: readonly number[];
  readonly winners: readonly number[];
  readonly canAskForVoid?: boolean;
}

export type StartBody = RequestOf<'startGame'>['body'];

/** A game as the server gives it, which names its cards without their faces. */
export interface ServerGame {
  readonly terms: Omit<StoredGame, 'hallKey' | 'cards' | 'houseCards'>;
  readonly cards: readonly number[];
  readonly houseCards: readonly number[];
  readonly deckId: string | undefined;
}

/** How far a game has come on the server. */
export interface ServerRecord {
  readonly status: GameStatus;
  readonly events: readonly GameEvent[];
  /** Another device was calling it until this request took it over. */
  readonly wasElsewhere: boolean;
  readonly game: ServerGame;
}

/** The base API leaves out what does not apply to a kind. */
type Started = Partial<AnswerOf<'startGame'>> &
  Pick<AnswerOf<'startGame'>, 'gameId' | 'calledNumbers' | 'playingCards'>;

async function gameFromWire(
  started: Started,
  order: Omit<GameOrder, 'cards'>,
): Promise<ServerGame> {
  const { kind, betBirr, patterns } = order;
  const { playingCards: cards, houseCards = [], deckId, commissionRate } = started;
  const { multiplier = cards.length } = started;
  const terms = {
    id: started.gameId,
    number: started.gameNumber,
    startedAt: started.createdAt ?? new Date().toISOString(),
    kind,
    patterns: started.patterns ?? patterns,
    balls: started.calledNumbers.flatMap((label) => parseBall(label) ?? []),
    bets: betsOf({ cards, betBirr }),
    houseWin: started.houseWin ?? false,
    winningCalls: started.winningCalls ?? 0,
    winningCard: started.winningCard ?? 0,
    prize: fromBirr(started.payoutToWinner ?? 0),
    bonus: fromBirr(started.totalBonusAmount ?? 0),
    multiplier: KINDS[kind].hasBetPerCard ? rateFromFraction(multiplier) : undefined,
    commissionRate:
      commissionRate === undefined ? DEFAULT_COMMISSION_RATE : rateFromFraction(commissionRate),
    isFree: started.gameType === 'free',
    isRedraw: started.isRedraw ?? false,
    isReplay: started.isReplay,
    winBonuses: started.winBonuses?.map((bonus) => ({ ...bonus, amount: fromBirr(bonus.amount) })),
    lastBallOnly: started.lastBallOnly ?? false,
    wholeBirrPrizes: started.wholeBirrPrizes ?? false,
    prizeTax: started.prizeTax && levyFromWire(started.prizeTax),
    seedHash: started.seedHash,
    clientSeed: started.clientSeed,
    canAskForVoid: await api().supports('requests'),
  };
  return { terms, cards, houseCards, deckId };
}

export function startBodyOf(
  { kind, cards, betBirr, patterns }: GameOrder,
  callSpeedMs: number,
): StartBody {
  return {
    gameType: kind,
    bettingAmount: typeof betBirr === 'object' ? [...betBirr] : betBirr,
    cardPaletteNumbers: [...cards],
    winningPatterns: patterns.map(({ name }) => name),
    callSpeed: callSpeedMs,
    houseCardCount: KINDS[kind].hasHouseCards ? cards.length : undefined,
  };
}

/** The bets are read from `body`, since a repeated start may list its cards in another order than `order`. */
export async function sendStart(
  { key, body }: { readonly key: string; readonly body: StartBody },
  order: GameOrder,
  gateToken?: string,
): Promise<ServerGame> {
  const started = await api().call('startGame', { body, idempotencyKey: key, token: gateToken });
  return gameFromWire(started, { ...order, betBirr: body.bettingAmount ?? undefined });
}

/** Whether a start that is sent twice is paid for once. */
export function isStartRepeatable(): Promise<boolean> {
  return api().supports('idempotency-keys');
}

/**
 * With a `deviceId`, the game is taken from whichever device was calling it. Undefined when the
 * server keeps no record of open games.
 */
export async function fetchRecord(
  { id, kind }: Pick<StoredGame, 'id' | 'kind'>,
  deviceId?: string,
): Promise<ServerRecord | undefined> {
  const params = { gameId: id };
  const answer: AnswerOf<'takeOver'> | false =
    deviceId && (await api().supports('take-over'))
      ? await api().call('takeOver', { params, body: { deviceId } })
      : (await api().supports('game-events')) && (await api().call('getGame', { params }));
  if (!answer) return undefined;
  const { status, events, wasElsewhere = false, bettingAmount: betBirr, patterns } = answer;
  const game = await gameFromWire(answer, { kind, betBirr, patterns });
  return { status, events, wasElsewhere, game };
}

export async function fetchOpenGames(): Promise<OpenGameSummary[]> {
  if (!(await api().supports('game-events'))) return [];
  const query = { filter: '{"status":"pending"}', range: `[0,${OPEN_GAMES_LISTED - 1}]` };
  const games = (await fetchSetup())?.openGames ?? (await api().call('myGames', { query })).games;
  const canAskForVoid = await api().supports('requests');
  return games.map((game) => ({
    id: game.id,
    number: game.gameNumber,
    kind: game.gameType,
    startedAt: game.createdAt,
    cards: game.playingCards,
    winners: game.winnerCards,
    canAskForVoid,
  }));
}
