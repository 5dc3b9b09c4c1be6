// A real caller's requests, and a hall that sends them again with its own game's balls and ids.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { plainHttp } from './plain-http';

export const RECORDING_FILE = new URL('recorded-game.json', import.meta.url);
/** A hall starts a game this often. */
export const CYCLE_MS = 300_000;
const IDLE_MS = 60_000;

export interface Step {
  readonly atMs: number;
  readonly method: string;
  readonly path: string;
  readonly hasKey?: boolean;
  readonly body?: object;
}

export interface Recording {
  readonly startedAt: string;
  readonly headers: Record<string, string>;
  readonly steps: Step[];
}

/** `cycle` is the game, and then the minute of idle setup again and again until the next. */
export function readRecording() {
  const { gameSteps, steps, ...rest } = JSON.parse(readFileSync(RECORDING_FILE, 'utf8'));
  const [game, idle]: Step[][] = [steps.slice(0, gameSteps), steps.slice(gameSteps)];
  const minutes = Array.from({ length: CYCLE_MS / IDLE_MS }, (_, minute) =>
    idle.map((step) => ({ ...step, atMs: step.atMs + minute * IDLE_MS })),
  );
  const cycle = [...game, ...minutes.flat()].filter(({ atMs }) => atMs < CYCLE_MS);
  return { ...(rest as Omit<Recording, 'steps'>), game, cycle };
}

export class ReplayedHall {
  readonly #client: ReturnType<typeof plainHttp>;
  readonly #token: string;
  readonly #recordedAt: number;
  /** The fields of every answer so far, of which later requests quote some. */
  #known = {
    gameId: '',
    calledNumbers: [],
    winningCard: 0,
    seedHash: undefined,
    stamp: '',
    createdAt: '',
  };

  constructor(
    client: ReturnType<typeof plainHttp>,
    token: string,
    { startedAt }: { startedAt: string },
  ) {
    this.#client = client;
    this.#token = token;
    this.#recordedAt = Date.parse(startedAt);
  }

  async send({ method, path, body, hasKey }: Step): Promise<void> {
    const { gameId, calledNumbers, winningCard, seedHash, stamp, createdAt } = this.#known;
    const ownEvent = ({ ball, card, at, ...event }) => ({
      ...event,
      ball: ball && calledNumbers[event.calls - 1],
      card: card && winningCard,
      at: new Date(Date.parse(at) - this.#recordedAt + Date.parse(createdAt)).toISOString(),
    });
    const ownPath = path.replace(/[\da-f-]{36}/, gameId).replace(/have=.*/, `have=${stamp}`);
    const ownBody = body && {
      ...body,
      ...('seedHash' in body && { seedHash }),
      ...('events' in body && { events: (body.events as []).map(ownEvent) }),
    };
    const key = hasKey ? randomUUID() : undefined;
    const answer = JSON.parse(await this.#client.send(this.#token, method, ownPath, ownBody, key));
    // A start's own commitment is spent, and setup gives the next.
    Object.assign(this.#known, answer, 'calledNumbers' in answer && { seedHash: undefined });
  }
}
