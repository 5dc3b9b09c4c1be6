import { addisDay } from '@bingo-hall/shared/calendar';
import { useState, type ReactNode } from 'react';
import { Confirm } from 'react-admin';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useHallData } from '../providers/use-api';
import { SOONEST_FIRST, type FreeGame } from './free-game';
import type { GameTime } from './FutureTimeInput';
import { TEXT } from './text';

interface TakenTimeQuestion {
  /** Resolves to true at once for a free time, and otherwise to the user's answer. */
  readonly confirm: (time: GameTime) => Promise<boolean>;
  readonly question: ReactNode;
}

/** `moved` is the game whose time is being changed, which does not stand in its own way. */
export function useTakenTimeQuestion(moved?: FreeGame): TakenTimeQuestion {
  const text = useText(TEXT);
  const common = useText(COMMON);
  const dataProvider = useHallData();
  const [asking, setAsking] = useState<{ resolve: (isWanted: boolean) => void }>();

  async function confirm({ scheduledDateTime }: GameTime): Promise<boolean> {
    const time = new Date(scheduledDateTime);
    const { data } = await dataProvider.getList<FreeGame>(RESOURCES.freeGames, {
      filter: { startDate: addisDay(time), endDate: addisDay(time) },
      sort: SOONEST_FIRST,
      pagination: { page: 1, perPage: 1000 },
    });
    const isTaken = data.some(
      (game) => game.id !== moved?.id && Date.parse(game.scheduledDateTime) === time.getTime(),
    );
    return !isTaken || new Promise((resolve) => setAsking({ resolve }));
  }

  function answer(isWanted: boolean): void {
    asking?.resolve(isWanted);
    setAsking(undefined);
  }

  const question = asking && (
    <Confirm
      isOpen
      title={text.taken.title}
      content={text.taken.content}
      confirm={text.taken.confirm}
      cancel={common.cancel}
      onConfirm={() => answer(true)}
      onClose={() => answer(false)}
    />
  );
  return { confirm, question };
}
