import { canAccess, isPersonRole } from '@bingo-hall/shared/access';
import type { Endpoint } from '@bingo-hall/shared/contract';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import { isId } from '../db/ids';
import type { SignIn } from '../domain/auth/tokens';
import type { Actor } from '../domain/context/actor';
import { Refused } from '../plumbing/http/refused';

/** Who acts, and the hall that their request is about. */
export interface Session {
  readonly actor: Actor;
  /** For a request that is about no hall, it is the person's own id. */
  readonly hallId: string;
  /** What counts against that hall's storage allowance. */
  readonly storedBytes: number;
  /** That hall's televisions and phones follow what it does. */
  readonly hasRoom?: boolean;
}

/**
 * `named` is the request's `adminId`. An owner or an accountant picks a hall with it, and then
 * touches no other. The routes of a reseller and the super-admin read it themselves.
 */
export function chooseHall({ actor, halls }: SignIn, endpoint: Endpoint, named: unknown): Session {
  const { role, person } = actor;
  const isAboutHall = endpoint.right !== 'public' && !endpoint.needsNoHall;
  if (!isPersonRole(role)) {
    // A client of the base API may send anything here, so only another hall's id is refused.
    const namesOther = typeof named === 'string' && isId(named) && named !== person.id;
    const readsItself = role !== 'operator' && canAccess('reseller', endpoint.right);
    if (isAboutHall && namesOther && !readsItself && endpoint.right !== 'manage-network') {
      throw new Refused(refusal('notAllowed'), 403);
    }
    const { storedBytes = 0, hasRoom } = halls[0] ?? {};
    return { actor, hallId: person.id, storedBytes, hasRoom };
  }
  if (!isAboutHall) return { actor, hallId: person.id, storedBytes: 0 };

  if (!named && halls.length > 1) throw new Refused(fieldRefusal('adminId', 'hallNeeded'));
  const hall = halls.find(({ id }) => !named || id === named);
  if (!hall) throw new Refused(refusal('notAllowed'), 403);
  const { id, isBlocked, storedBytes, hasRoom } = hall;
  return {
    actor: { ...actor, isBlocked, halls: { ...actor.halls, ownIds: [id] } },
    hallId: id,
    storedBytes,
    hasRoom,
  };
}
