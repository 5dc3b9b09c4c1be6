import { audit } from '../../domain/audit/audit';
import type { Routes } from '../../domain/context/context';
import { getHall, rulesOf, rulesToColumns, updateHall } from '../../domain/halls/halls';

export const operatorRoutes = {
  hallRules: async ({ db, hallId }) => rulesOf(await getHall(db, hallId)),

  updateHallRules: (context) =>
    context.db.transaction().execute(async (trx) => {
      const hall = await updateHall(trx, context.hallId, rulesToColumns(context.body));
      await audit(trx, context, 'change-rules', context.body);
      return rulesOf(hall);
    }),
} satisfies Partial<Routes>;
