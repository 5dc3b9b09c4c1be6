import { canAccess, type GatedFeature, type Role } from '@bingo-hall/shared/access';

/** Who signed in. Tokens, idempotency keys and the `actor_id` of audit rows carry this id. */
export interface Person {
  readonly id: string;
  readonly username: string;
}

/** A cashier signs in on top of the hall's own sign-in, which is then the person. */
export interface Cashier {
  readonly id: string;
  readonly name: string;
}

/** The halls that an actor may touch. */
export interface HallAccess {
  readonly ownIds: readonly string[];
  /** `by-prefix` is the halls whose usernames begin with one of the person's prefixes. */
  readonly managed: 'none' | 'by-prefix' | 'all';
}

/** A feature that the owner's passcode has unlocked. */
export interface Gate {
  readonly feature: GatedFeature;
  readonly jackpotHoldGameId: string | null;
}

/** Who is asking. The hall that a request is about is its `hallId`, and never the person's id. */
export interface Actor {
  readonly person: Person;
  readonly role: Role;
  readonly halls: HallAccess;
  readonly isBlocked: boolean;
  readonly tokenHash: string;
  readonly gate: Gate | undefined;
  readonly cashier: Cashier | undefined;
  /** The hall requires cashiers, and this is its laptop with no owner's passcode given. */
  readonly isHeldToTill: boolean;
}

/** The owner's own sign-in, or the hall's with the passcode of its settings. */
export function actsAsOwner({ role, gate }: Pick<Actor, 'role' | 'gate'>): boolean {
  return canAccess(role, 'settings', gate?.feature);
}
