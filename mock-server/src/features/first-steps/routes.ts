import { BUILT_IN_DECK_ID } from '@bingo-hall/shared/cards';
import { FIRST_STEPS, type AnswerOf, type FirstStep } from '@bingo-hall/shared/contract';
import { flag, type Db, type HallRow } from '../../db/tables';
import type { Routes } from '../../domain/context/context';
import { getHall, lockHall, updateHall } from '../../domain/halls/halls';
import { cashiersOf } from '../../domain/staff/cashiers';

async function hasClip(db: Db, hallId: string): Promise<boolean> {
  const clip = await db
    .selectFrom('voices')
    .innerJoin('voice_clips', 'voice_clips.voice_id', 'voices.id')
    .select('voices.id')
    .where('voices.hall_id', '=', hallId)
    .limit(1)
    .executeTakeFirst();
  return clip !== undefined;
}

const skippedIn = (hall: HallRow): FirstStep[] =>
  JSON.parse(hall.skipped_steps ?? '[]') as FirstStep[];

/** A step is done when the hall has the thing, by whatever way it came. */
async function stepsOf(
  db: Db,
  hall: HallRow,
  skipped: readonly FirstStep[],
): Promise<AnswerOf<'firstSteps'>> {
  const isDone: Record<FirstStep, boolean> = {
    cards: hall.deck_id !== BUILT_IN_DECK_ID,
    voice: await hasClip(db, hall.account_id),
    cashiers: (await cashiersOf(db, hall.account_id)).length > 0,
    reserve: hall.reserve_id !== null,
    television: hall.room_code !== null,
  };
  return FIRST_STEPS.map((step) => ({
    step,
    state: isDone[step] ? 'done' : skipped.includes(step) ? 'skipped' : 'open',
  }));
}

export const firstStepRoutes = {
  async firstSteps({ db, hallId }) {
    const hall = await getHall(db, hallId);
    return stepsOf(db, hall, skippedIn(hall));
  },

  skipFirstSteps: ({ db, hallId, body }) =>
    db.transaction().execute(async (trx) => {
      const hall = await lockHall(trx, hallId);
      const skipped = [...new Set([...skippedIn(hall), ...body.steps])];
      const steps = await stepsOf(trx, hall, skipped);
      const isShown = hall.has_first_steps === 1 && steps.some(({ state }) => state === 'open');
      await updateHall(trx, hallId, {
        skipped_steps: JSON.stringify(skipped),
        has_first_steps: flag(isShown),
      });
      return steps;
    }),
} satisfies Partial<Routes>;
