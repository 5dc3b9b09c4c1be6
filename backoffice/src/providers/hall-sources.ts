import { multiplierPeriods } from './multiplier-periods';
import { byDate, DAYS, PRESET_SOURCE, WALLET_SOURCE, whole } from './sources';
import type { Source, SourceRow } from './sources';

const gamesOf = ({ games }: { games: SourceRow[] }): SourceRow[] => games;

function withIds<Row extends { id: string }>(rows: Row[]): (Row & SourceRow)[] {
  return rows.map((row) => ({ ...row, _id: row.id }));
}

export const HALL_SOURCES: Readonly<Record<string, Source>> = {
  games: { list: 'myGames', one: 'gameRecord', rowsOf: gamesOf },
  daily: whole('dailyTotals', [...DAYS, 'gameType'], ({ days }) => byDate(days)),
  earnings: whole('earnings', DAYS, ({ deals }) => withIds(deals)),
  expenses: whole('tillCosts', DAYS, ({ expenses }) => withIds(expenses)),
  shortages: whole('tillCosts', DAYS, ({ shortages }) => withIds(shortages)),
  multiplier: { list: 'ownMultiplierGames', rowsOf: gamesOf },
  'multiplier-halls': whole('multiplierProfits', DAYS, ({ adminsSummary }) => adminsSummary),
  'multiplier-weeks': whole('multiplierProfits', DAYS, (all) => multiplierPeriods(all, 'week')),
  'multiplier-months': whole('multiplierProfits', DAYS, (all) => multiplierPeriods(all, 'month')),
  jackpots: { list: 'jackpotHistory' },
  board: whole('getCards', [], (cards) =>
    cards.map((card) => ({ ...card, _id: String(card.paletteNumber) })),
  ),
  wallet: WALLET_SOURCE,
  requests: { list: 'requests' },
  shifts: { list: 'shiftCloses', one: 'shiftClose', create: 'closeShift' },
  cashiers: { ...whole('staff'), create: 'addCashier', update: 'updateCashier' },
  'cashier-figures': whole('cashierReport', DAYS, ({ cashiers }) => cashiers),
  people: { ...whole('people'), create: 'addPerson', delete: 'removePerson' },
  'tax-rules': { ...whole('taxRules'), create: 'addTaxRule', delete: 'deleteTaxRule' },
  'free-games': { list: 'freeGames' },
  'free-game-history': { list: 'freeGameHistory' },
  bonuses: {
    ...whole('bonuses'),
    create: 'createBonus',
    update: 'updateBonus',
    delete: 'deleteBonus',
  },
  presets: PRESET_SOURCE,
  'bonus-games': { list: 'bonusGames' },
  'bonus-days': whole('bonusDays', DAYS, byDate),
  patterns: {
    ...whole('patterns', [], (patterns) => patterns.filter(({ galleryId }) => !galleryId)),
    create: 'createPattern',
    update: 'updatePattern',
    delete: 'deletePattern',
  },
  voices: {
    ...whole('voices'),
    create: 'createVoice',
    update: 'updateVoice',
    delete: 'deleteVoice',
  },
};
