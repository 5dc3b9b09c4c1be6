import { DEFAULT_RULES, type HallRules } from '@bingo-hall/shared/games';
import type { Deployment } from '@bingo-hall/shared/sites';

export interface DemoHall {
  readonly username: string;
  readonly deployment: Deployment;
  readonly gamesPerDay: number;
  readonly rules: HallRules;
  /** Its laptop keeps a reserve, and played through an outage yesterday. */
  readonly hasReserve?: true;
  /** At made-up rates. */
  readonly hasTax?: true;
}

export const DEMO_HALLS: readonly DemoHall[] = [
  { username: 'demo-lion', deployment: '1', gamesPerDay: 14, rules: DEFAULT_RULES },
  {
    username: 'demo-ibex',
    deployment: '1',
    gamesPerDay: 3,
    rules: { ...DEFAULT_RULES, wholeBirrPrizes: true, multiplierRule: 'cards-less-commission' },
    hasTax: true,
  },
  {
    username: 'demo-zebra',
    deployment: '2',
    gamesPerDay: 4,
    rules: { ...DEFAULT_RULES, lastBallOnly: true },
    hasReserve: true,
  },
];

export const DEMO_RESELLER = { username: 'demo-agent', prefixes: ['demo-ibex', 'demo-z'] };

export const DEMO_PEOPLE = { owner: 'demo-owner', accountant: 'demo-books' };

export const DEMO_CASHIERS = ['Demo Cashier A', 'Demo Cashier B', 'የሙከራ ገንዘብ ያዥ'];
