import { signal, type ReadonlySignal } from '@preact/signals';
import { errorText, t } from '../i18n/text';
import { deployment, noticeExpiry } from '../session/session';
import { lastEndedGame } from '../storage/last-ended-game';
import { toast, warn } from '../ui/toasts';
import { forgetGame } from './game-store';
import { isOvertaken } from './server-record';
import type { StoredGame } from './stored-game';
import type { Sync } from './sync';

/** The two ways in which this browser is done with a game. */
export interface Ending {
  readonly isEnding: ReadonlySignal<boolean>;
  readonly end: () => Promise<void>;
  /** The server's record stands. Ours is kept only while it holds claims that could not be sent. */
  readonly giveWay: (reason: unknown) => Promise<void>;
}

interface LiveScreenExit {
  readonly stop: () => void;
  readonly leave: () => void;
}

export function createEnding(
  { id: gameId, number }: StoredGame,
  sync: Sync,
  { stop, leave }: LiveScreenExit,
): Ending {
  const isEnding = signal(false);
  let hasGivenWay = false;

  async function end(): Promise<void> {
    if (isEnding.value) return;
    isEnding.value = true;
    try {
      await sync.end();
      lastEndedGame.value = { id: gameId, number, deployment: deployment.value };
      stop();
      await forgetGame(gameId);
      leave();
    } catch (error) {
      if (isOvertaken(error)) return giveWay(error);
      toast('error', `${t().live.endFailed} ${errorText(error)}`);
      noticeExpiry(error);
      isEnding.value = false;
    }
  }

  async function giveWay(reason: unknown): Promise<void> {
    if (hasGivenWay) return;
    hasGivenWay = isEnding.value = true;
    stop();
    warn(errorText(reason));
    await sync.sendUnsentClaims().then(() => forgetGame(gameId), noticeExpiry);
    leave();
  }

  return { isEnding, end, giveWay };
}
