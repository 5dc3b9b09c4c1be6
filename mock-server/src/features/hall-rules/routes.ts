import { audit } from '../../domain/audit/audit';
import type { Routes } from '../../domain/context/context';
import { getHall, rulesOf, rulesToColumns, updateHall } from '../../domain/halls/halls';

export const operatorRoutes = {
  hallRules: async ({ db, hallId }) => rulesOf(await getHall(db, hallId)),

  updateHallRules: (call) =>
    call.db.transaction().execute(async (trx) => {
      const hall = await updateHall(trx, call.hallId, rulesToColumns(call.body));
      await audit(trx, call, 'change-rules', call.body);
      return rulesOf(hall);
    }),
} satisfies Partial<Routes>;
