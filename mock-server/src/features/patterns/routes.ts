import type { AnswerOf } from '@bingo-hall/shared/contract';
import { MAX_OWN_PATTERNS, refusePatternName, refuseShape } from '@bingo-hall/shared/patterns';
import { refusal } from '@bingo-hall/shared/refusals';
import type { PatternRow } from '../../db/pattern-tables';
import type { Db, Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { ContextOf, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { patternOf, patternRowsOf } from '../../domain/patterns/hall-patterns';
import { Refused, refuseIf } from '../../plumbing/http/refused';

type PatternOnWire = AnswerOf<'createPattern'>;

const onWire = (row: PatternRow): PatternOnWire => ({
  _id: row.id,
  id: row.id,
  ...patternOf(row),
  galleryId: row.gallery_id ?? undefined,
});

const notFound = (): Refused => new Refused(refusal('patternNotFound'), 404);

/** Without an id it makes a new pattern. */
async function savePattern(
  trx: Trx,
  context: ContextOf<'createPattern'>,
  id?: string,
): Promise<PatternOnWire> {
  const { hallId, body, now } = context;
  await lockHall(trx, hallId);
  const rows = await patternRowsOf(trx, hallId);
  const own = rows.filter((row) => row.gallery_id === null);
  const before = own.find((row) => row.id === id);
  if (id !== undefined && !before) throw notFound();

  const otherNames = rows.filter((row) => row !== before).map(({ name }) => name);
  if (!before && own.length >= MAX_OWN_PATTERNS) {
    throw new Refused(refusal('ownPatternsFull', MAX_OWN_PATTERNS));
  }
  refuseIf(refusePatternName(body.name, otherNames) ?? refuseShape(body));

  const definition = { ...body, boards: JSON.stringify(body.boards) };
  const row = {
    ...(before ?? { id: context.random.id(), hall_id: hallId, created_at: now.toISOString() }),
    ...definition,
    gallery_id: null,
  };
  await trx
    .insertInto('patterns')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(definition))
    .execute();
  await audit(trx, context, 'save-pattern', { id: row.id, ...body });
  return onWire(row);
}

export async function patternsOnWire(db: Db, hallId: string): Promise<AnswerOf<'patterns'>> {
  return (await patternRowsOf(db, hallId)).map(onWire);
}

export const patternRoutes = {
  patterns: ({ db, hallId }) => patternsOnWire(db, hallId),

  createPattern: (context) =>
    writeOnce(context, { createPattern: context.body }, (trx) => savePattern(trx, context)),

  updatePattern: (context) =>
    context.db.transaction().execute((trx) => savePattern(trx, context, context.params.id)),

  deletePattern: (context) =>
    writeOnce(context, { deletePattern: context.params }, async (trx) => {
      await lockHall(trx, context.hallId);
      const deleted = await trx
        .deleteFrom('patterns')
        .where('hall_id', '=', context.hallId)
        .where('id', '=', context.params.id)
        .where('gallery_id', 'is', null)
        .returning(['id', 'name'])
        .executeTakeFirst();
      if (!deleted) throw notFound();
      await audit(trx, context, 'delete-pattern', deleted);
      return { message: 'Pattern deleted' };
    }),
} satisfies Partial<Routes>;
