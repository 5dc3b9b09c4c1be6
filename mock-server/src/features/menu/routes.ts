import type { AnswerOf } from '@bingo-hall/shared/contract';
import { GALLERY_NAMES, isGalleryId } from '@bingo-hall/shared/gallery';
import { DEFAULT_CALL_SPEEDS_MS, DEFAULT_QUICK_BETS_BIRR } from '@bingo-hall/shared/menu';
import { fromBirr } from '@bingo-hall/shared/money';
import { isPatternName } from '@bingo-hall/shared/patterns';
import { refusal } from '@bingo-hall/shared/refusals';
import { ENGLISH } from '@bingo-hall/shared/words';
import type { HallRow, Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { Routes } from '../../domain/context/context';
import { getHall, lockHall, updateHall } from '../../domain/halls/halls';
import { menuChangesOf, storedMenuOf, type StoredMenu } from '../../domain/halls/menu';
import { Refused } from '../../plumbing/http/refused';
import { addCopy, removeCopy } from './gallery-copies';

function menuOf(hall: HallRow): AnswerOf<'menu'> {
  const {
    quickBets = DEFAULT_QUICK_BETS_BIRR,
    callSpeeds = DEFAULT_CALL_SPEEDS_MS,
    hiddenPatterns = [],
    favouritePatterns = [],
  } = menuChangesOf(hall) ?? {};
  return { quickBets, callSpeeds, hiddenPatterns, favouritePatterns };
}

async function change(trx: Trx, hall: HallRow, changes: StoredMenu): Promise<AnswerOf<'menu'>> {
  const menu = JSON.stringify({ ...storedMenuOf(hall), ...changes });
  return menuOf(await updateHall(trx, hall.account_id, { menu: menu === '{}' ? null : menu }));
}

/** Undefined for an empty list. */
function withOrWithout(
  ids: readonly string[] = [],
  id: string,
  isIn: boolean,
): string[] | undefined {
  const changed = [...ids.filter((each) => each !== id), ...(isIn ? [id] : [])];
  return changed.length > 0 ? changed : undefined;
}

export const menuRoutes = {
  menu: async ({ db, hallId }) => menuOf(await getHall(db, hallId)),

  updateMenu: (context) =>
    context.db.transaction().execute(async (trx) => {
      const { quickBets, callSpeeds } = context.body;
      const menu = await change(trx, await lockHall(trx, context.hallId), {
        ...(quickBets !== undefined && { quickBets: quickBets?.map(fromBirr) }),
        ...(callSpeeds !== undefined && { callSpeeds: callSpeeds ?? undefined }),
      });
      const seconds = menu.callSpeeds.map((ms) => ms / 1000);
      await audit(trx, context, 'change-menu', { quickBets: menu.quickBets, callSeconds: seconds });
      return menu;
    }),

  pickPattern: (context) =>
    context.db.transaction().execute(async (trx) => {
      const {
        hallId,
        params: { id },
        body: { isShown, isFavourite },
      } = context;
      if (!isGalleryId(id) && !isPatternName(id))
        throw new Refused(refusal('patternNotFound'), 404);
      if (id === 'any' && isShown === false) throw new Refused(refusal('patternAlwaysShown'));
      const hall = await lockHall(trx, hallId);
      let { hiddenPatterns, favouritePatterns } = storedMenuOf(hall);
      if (isFavourite !== undefined) {
        favouritePatterns = withOrWithout(favouritePatterns, id, isFavourite);
      }
      if (isShown !== undefined) {
        if (!isGalleryId(id)) hiddenPatterns = withOrWithout(hiddenPatterns, id, !isShown);
        else if (isShown) await addCopy(trx, context, id);
        else await removeCopy(trx, hallId, id);
        const name = isGalleryId(id) ? GALLERY_NAMES.en[id] : ENGLISH.patterns[id];
        await audit(trx, context, 'change-menu', { name, isShown });
      }
      return change(trx, hall, { hiddenPatterns, favouritePatterns });
    }),
} satisfies Partial<Routes>;
