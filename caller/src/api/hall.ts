// The terms on which the hall plays, as setup asks for them.
import type { BonusOffer, WinOffer } from '@bingo-hall/shared/bonuses';
import type { AnswerOf, ClockWarning } from '@bingo-hall/shared/contract';
import { DEFAULT_COMMISSION_RATE, DEFAULT_RULES } from '@bingo-hall/shared/games';
import type { HallRules, Jackpot } from '@bingo-hall/shared/games';
import {
  fromBirr,
  rateFromFraction,
  type BasisPoints,
  type Santim,
} from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import { room } from '../session/room';
import { api } from '../session/session';
import { fetchSetup } from './setup';

/** The terms on which the hall's next game would start. */
export interface NextGame {
  readonly wallet: Santim;
  /** In Birr: what is set aside for outages, beside the wallet. */
  readonly reserve?: number;
  readonly commissionRate: BasisPoints;
  readonly rules: HallRules;
  readonly freeGameDeadline: string | null;
  readonly bonuses: readonly BonusOffer[];
  readonly winOffers?: readonly WinOffer[];
  readonly menu?: AnswerOf<'nextGame'>['menu'];
  readonly clockWarning?: ClockWarning;
  /** Only a hall that has cashiers or shifts has one. */
  readonly till?: AnswerOf<'nextGame'>['till'];
}

export async function fetchNextGame(): Promise<NextGame> {
  if (await api().supports('next-game')) {
    const next = (await fetchSetup())?.nextGame ?? (await api().call('nextGame'));
    const commissionRate = rateFromFraction(next.commissionRate);
    room.value = next.room;
    return { ...next, wallet: fromBirr(next.wallet), commissionRate };
  }
  return {
    wallet: fromBirr((await api().call('stats')).wallet),
    commissionRate: DEFAULT_COMMISSION_RATE,
    rules: DEFAULT_RULES,
    freeGameDeadline: null,
    bonuses: [],
  };
}

export async function fetchJackpot(): Promise<Jackpot> {
  const info = (await fetchSetup())?.jackpot ?? (await api().call('jackpotInfo'));
  return {
    isEnabled: info.jackpotEnabled,
    rate: rateFromFraction(info.jackpotContributionRate),
    pool: fromBirr(info.jackpotPool),
  };
}

export function areDrawsProvable(): Promise<boolean> {
  return api().supports('draw-proof');
}

export function areShiftsOffered(): Promise<boolean> {
  return api().supports('shifts');
}

export function areReservesOffered(): Promise<boolean> {
  return api().supports('reserves');
}

/** Undefined on a backend whose draws cannot be checked. */
export async function fetchCommitment(): Promise<string | undefined> {
  if (!(await areDrawsProvable())) return undefined;
  return ((await fetchSetup()) ?? (await api().call('commitment'))).seedHash;
}

export type OwnVoice = AnswerOf<'voices'>[number];

export interface PatternsAndVoices {
  /** Null when only the original built-in patterns can be played, and so no line patterns either. */
  readonly patterns: readonly Pattern[] | null;
  readonly voices: readonly OwnVoice[];
}

export async function fetchPatternsAndVoices(): Promise<PatternsAndVoices> {
  const setup = await fetchSetup();
  if (setup) return { patterns: setup.patterns, voices: setup.voices };
  const client = api();
  const [patterns, voices] = await Promise.all([
    (await client.supports('own-patterns')) ? client.call('patterns') : null,
    (await client.supports('own-voices')) ? client.call('voices') : [],
  ]);
  return { patterns, voices };
}
