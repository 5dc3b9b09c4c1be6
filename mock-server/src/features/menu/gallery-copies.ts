import { GALLERY, GALLERY_NAMES, unusedName, type GalleryId } from '@bingo-hall/shared/gallery';
import type { Trx } from '../../db/tables';
import type { ContextOf } from '../../domain/context/context';
import { patternRowsOf } from '../../domain/patterns/hall-patterns';

/**
 * A gallery pattern is offered as a copy among the hall's patterns. So it is played, proved and
 * kept for an outage as they are, by callers that know nothing of the gallery.
 */
export async function addCopy(
  trx: Trx,
  context: ContextOf<'pickPattern'>,
  id: GalleryId,
): Promise<void> {
  const { hallId, body, random, now } = context;
  const rows = await patternRowsOf(trx, hallId);
  if (rows.some((row) => row.gallery_id === id)) return;
  const { boards, needed } = GALLERY[id];
  await trx
    .insertInto('patterns')
    .values({
      id: random.id(),
      hall_id: hallId,
      gallery_id: id,
      name: unusedName(
        GALLERY_NAMES[body.language][id],
        rows.map(({ name }) => name),
      ),
      boards: JSON.stringify(boards),
      needed,
      created_at: now.toISOString(),
    })
    .execute();
}

export async function removeCopy(trx: Trx, hallId: string, id: GalleryId): Promise<void> {
  await trx
    .deleteFrom('patterns')
    .where('hall_id', '=', hallId)
    .where('gallery_id', '=', id)
    .execute();
}
