import { audit } from '../../domain/audit/audit';
import type { Routes } from '../../domain/context/context';
import { getHall, lockHall, rulesOf, rulesToColumns, updateHall } from '../../domain/halls/halls';

export const operatorRoutes = {
  hallRules: async ({ db, hallId }) => rulesOf(await getHall(db, hallId)),

  updateHallRules: (context) =>
    context.db.transaction().execute(async (trx) => {
      const { hallId, body } = context;
      const rules = { ...rulesOf(await lockHall(trx, hallId)), ...body };
      const columns = rulesToColumns({ ...rules, allowedKinds: rules.allowedKinds ?? undefined });
      await audit(trx, context, 'change-rules', body);
      return rulesOf(await updateHall(trx, hallId, columns));
    }),
} satisfies Partial<Routes>;
