import { addDays, addisDay, addisInstant } from '@bingo-hall/shared/calendar';
import type { Deployment } from '@bingo-hall/shared/sites';
import { buildApp } from '../app';
import type { Db } from '../db/tables';
import { createFirstAccounts } from '../features/first-start/first-accounts';
import { playHistory } from './hall-history';
import { DEMO_HALLS } from './halls';
import { addNetwork } from './network';
import type { DemoSecrets } from './people';

export interface FillPlan {
  readonly secrets: DemoSecrets;
  readonly days: number;
  readonly now: Date;
  readonly onProgress: (percent: number) => void;
}

/** Plays every demo hall's past through the server's own routes. */
export async function fillWithDemo(
  databases: Record<Deployment, Db>,
  plan: FillPlan,
): Promise<void> {
  const { secrets, days, now } = plan;
  const clock = { now: addisInstant(addDays(addisDay(now), -days)) };
  for (const db of Object.values(databases)) await createFirstAccounts(db, secrets, clock.now);

  const app = await buildApp({ databases, clock: () => clock.now });
  const allGames = DEMO_HALLS.reduce((games, hall) => games + hall.gamesPerDay * days, 0);
  let played = 0;
  try {
    for (const hall of DEMO_HALLS) {
      const onDay = (): void => {
        played += hall.gamesPerDay;
        plan.onProgress(Math.floor((100 * played) / allGames));
      };
      await playHistory({ app, clock }, hall, { secrets, days, now, onDay });
    }
    await addNetwork({ app, clock }, secrets, now);
  } finally {
    await app.close();
  }
}
