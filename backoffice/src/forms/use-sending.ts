import { useEffect, useRef, useState } from 'react';
import { useRefresh } from 'react-admin';
import { flushSync } from 'react-dom';
import { sendUntilKnown, UnfinishedWriteError, type KeyedWrite } from '../api';
import { useTranslate } from '../i18n';
import { useHoldDialogOpen, useLeaveWarning, useToasts } from '../ui';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;

function pauseMsAfter(tries: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS);
}

export interface Unfinished {
  readonly error: UnfinishedWriteError;
  readonly isRepeating: boolean;
  readonly repeat: () => void;
  readonly stop: () => void;
}

interface SendingOptions {
  /** Says what failed, if the user has left by then. */
  readonly failureText?: string;
  readonly warnsOnLeaving?: boolean;
  /** Called when the user stops waiting for an unfinished write. */
  readonly onStop?: () => void;
}

interface Sending {
  /** True from the press until the outcome is known. Nothing may be edited meanwhile. */
  readonly isBusy: boolean;
  readonly unfinished: Unfinished | undefined;
  /** Throws only a failure that is certain. A second press while it is busy does nothing. */
  readonly send: (write: KeyedWrite) => Promise<void>;
}

/**
 * Sends the write of a form or a button, finds out its outcome when the answer is lost, and then
 * fetches the page again.
 */
export function useSending(options: SendingOptions = {}): Sending {
  const { failureText, warnsOnLeaving = true, onStop } = options;
  const t = useTranslate();
  const toasts = useToasts();
  const refresh = useRefresh();
  const [isBusy, setBusy] = useState(false);
  const [unfinished, setUnfinished] = useState<Unfinished>();
  // A ref as well, because two presses can come before the next render.
  const isRunning = useRef(false);
  const isMounted = useRef(false);
  const stopWaiting = useRef<() => void>(undefined);

  useHoldDialogOpen(isBusy);
  // A write may open its result, so links are allowed while it is on its way. Its answer can come
  // before the next render, which is why the state is flushed before each try.
  useLeaveWarning(
    warnsOnLeaving && isBusy && t('common.leaving.sending'),
    unfinished?.isRepeating !== false,
  );
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
      stopWaiting.current?.();
    };
  }, []);

  /** Stopping ends it at once, even while a repeat is on its way. */
  function sendUntilKnownOrStopped(write: KeyedWrite): Promise<unknown> {
    return new Promise((resolve, reject) => {
      let isStopped = false;
      async function shouldRepeat(error: UnfinishedWriteError, tries: number): Promise<boolean> {
        if (isStopped || !isMounted.current) return false;
        function stop(): void {
          isStopped = true;
          reject(error);
        }
        stopWaiting.current = stop;
        await new Promise<void>((repeat) => {
          if (error.repeatsByItself) setTimeout(repeat, pauseMsAfter(tries));
          setUnfinished({ error, isRepeating: false, repeat: () => repeat(), stop });
        });
        flushSync(() =>
          setUnfinished((shown) =>
            shown?.error === error ? { ...shown, isRepeating: true } : shown,
          ),
        );
        return !isStopped;
      }
      sendUntilKnown(write, shouldRepeat).then(resolve, reject);
    });
  }

  async function send(write: KeyedWrite): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    flushSync(() => setBusy(true));
    try {
      await sendUntilKnownOrStopped(write);
      refresh();
    } catch (error) {
      if (isMounted.current && !(error instanceof UnfinishedWriteError)) throw error;
      toasts.failed(failureText, error);
      refresh();
      if (isMounted.current) onStop?.();
    } finally {
      isRunning.current = false;
      setBusy(false);
      setUnfinished(undefined);
    }
  }

  return { isBusy, unfinished, send };
}
