import type { Role } from '../access';
import type { Santim } from '../money';

/** The super-admin issues credit, so only its wallet may go below zero. */
export function mayOverdraw(role: Role): boolean {
  return role === 'super';
}

export interface Wallet {
  readonly balance: Santim;
  readonly mayOverdraw: boolean;
}

export function canPay(wallet: Wallet, amount: Santim): boolean {
  return amount === 0 || wallet.mayOverdraw || amount <= wallet.balance;
}
