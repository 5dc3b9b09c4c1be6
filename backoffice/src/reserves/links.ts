import type { Deployment } from '@bingo-hall/shared/sites';
import { recordLink } from '../ui';

/** A hall, as its reseller or the super-admin names it. */
export interface ManagedHall {
  readonly _id: string;
  readonly username: string;
  readonly deployment: Deployment;
}

export function reserveTabLink({ deployment, _id }: ManagedHall): string {
  return `${recordLink('halls', deployment, _id)}?tab=reserve`;
}

export function gamesTabLink(
  { deployment, _id }: ManagedHall,
  first: number,
  last: number,
): string {
  return `${recordLink('halls', deployment, _id)}?tab=games&firstNumber=${first}&lastNumber=${last}`;
}
