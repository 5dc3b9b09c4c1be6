import { ApiError } from '@bingo-hall/shared/client';
import type { GameStatus } from '@bingo-hall/shared/games';
import { t } from '../i18n/text';

export class GameEndedError extends Error {
  constructor(status: GameStatus) {
    super(status === 'void' ? t().live.voided : t().live.alreadyEnded);
  }
}

/** The game was ended or played on somewhere else, so the copy here no longer counts. */
export function isSuperseded(error: unknown): boolean {
  const code = error instanceof ApiError && error.refusal?.code;
  return code === 'recordDiverged' || code === 'takenOver' || error instanceof GameEndedError;
}
