// A hall's books, from the written rules alone: it imports nothing of the product's.
// Amounts are santim.

const MINUTE = 60_000;
const STANDARD = ['regular', 'fast', 'slow', 'strategic-six-call'];
const FIVE = [0, 1, 2, 3, 4];
const ANY_LINE = [
  ...FIVE.map((row) => FIVE.map((column) => [row, column])),
  ...FIVE.map((column) => FIVE.map((row) => [row, column])),
  FIVE.map((step) => [step, step]),
  FIVE.map((step) => [step, 4 - step]),
  [0, 4].flatMap((row) => [0, 4].map((column) => [row, column])),
  [1, 3].flatMap((row) => [1, 3].map((column) => [row, column])),
];

export const MARKS = 'open unclaimed redraw withdrawnWin lateWin claimAfterEnd free bonus'.split(
  ' ',
);

const inAddis = (at) => new Date(at.getTime() + 180 * MINUTE);
export const dayOf = (at) => inAddis(at).toISOString().slice(0, 10);
export const total = (items, amountOf) => items.reduce((sum, item) => sum + amountOf(item), 0);

/** The call at which each of a card's lines completes. */
export function lineCalls({ numbers }, calledNumbers) {
  const callOf = ([row, column]) => {
    const letter = 'BINGO'[column];
    return calledNumbers.indexOf(`${letter}${numbers[letter][row]}`) + 1;
  };
  return ANY_LINE.map((cells) => Math.max(...cells.map(callOf)));
}

/** An amount above the threshold is taxed whole, and rounded down. */
const taxOn = (amount, rule) =>
  rule && amount > rule.threshold * 100
    ? Math.floor((amount * Math.round(rule.rate * 10_000)) / 10_000)
    : 0;

/** What a game's winners are handed. */
export const cashOf = (game) => total(game.winners, ({ amount, tax }) => amount - tax);

/** One game's part of the daily table. */
export function figuresOf(game) {
  const { kind, stakes, commission, isOpen, isUnclaimed, prize } = game;
  const shares = total(game.winners, ({ amount }) => amount);
  const prizesPaid = isOpen ? 0 : shares;
  const owed = kind === 'multiplierBingo' ? shares : game.houseWin ? 0 : prize;
  const remainder = isOpen || isUnclaimed ? 0 : owed - shares;
  const totalBonus = isUnclaimed ? 0 : game.bonus;
  const houseSponsor = game.isFree ? commission : 0;
  const regularProfit = kind === 'house' || kind === 'multiplierBingo' ? 0 : commission;
  const multiplierProfit = kind === 'multiplierBingo' ? stakes - commission - shares : 0;
  const houseProfit = kind === 'house' ? stakes - owed : 0;
  const jackpotSetAside = kind === 'jackpot' && isUnclaimed ? stakes - commission : game.toPool;
  const share = {
    house: houseProfit,
    multiplierBingo: stakes - shares,
    jackpot: commission,
  }[kind];
  return {
    stakes,
    commission,
    regularProfit,
    multiplierProfit,
    houseSponsor,
    totalBonus,
    netProfit: regularProfit + multiplierProfit - houseSponsor - totalBonus,
    houseProfit,
    jackpotSetAside,
    jackpotPaid: isUnclaimed ? 0 : game.poolTaken,
    hallShare: (share ?? commission - houseSponsor - totalBonus - game.toPool) + remainder,
    prizesPaid,
    tillCash: stakes - prizesPaid,
    openPrizes: isOpen ? owed : 0,
    unclaimedPrizes: isUnclaimed && kind !== 'jackpot' ? owed - game.bonus : 0,
    taxWithheld: isOpen ? 0 : shares - cashOf(game),
    taxOwed: taxOn(stakes, game.taxes.stakes) + taxOn(commission, game.taxes.commission),
  };
}

export const sumOf = (games, figure) => total(games, (game) => figuresOf(game)[figure]);
export const profitOf = (games) =>
  total(['regularProfit', 'multiplierProfit', 'houseProfit'], (figure) => sumOf(games, figure));

export function marksOf(game) {
  const has = {
    open: game.isOpen,
    unclaimed: game.isUnclaimed,
    redraw: game.isRedraw,
    withdrawnWin: game.wasWithdrawn,
    lateWin: game.winners.length > 0 && game.wonAt > game.length,
    claimAfterEnd: game.wasClaimedAfterEnd,
    free: game.isFree,
    bonus: figuresOf(game).totalBonus > 0,
  };
  return MARKS.filter((mark) => has[mark]);
}

export class HallModel {
  games = [];
  voided = [];
  closes = [];
  bonuses = [];
  presets = [];
  freeGames = [];
  /** As they were sent, the earliest day first. */
  taxRules = [];
  pool = 0;
  /** The commission. */
  percent = 20;
  jackpotPercent = 0;
  rules = { lastBallOnly: false, multiplierRule: 'cards', wholeBirrPrizes: false };
  /** Cash taken less cash paid since the last close. */
  drawer = 0;

  /** A bonus pool pays at random, so `drawFromPool` is asked what it paid, between two bounds. */
  start(
    { kind, cards, bets, at, houseWin, length, isOffline = false, percent = this.percent },
    drawFromPool?,
  ) {
    const stakes = total(bets, (bet) => bet * 100);
    const commission = (stakes * percent) / 100;
    const playersPart = stakes - commission;
    const takesPromotions = STANDARD.includes(kind) && !isOffline;
    const freeGame = this.freeGames.find(
      ({ time, usedBy }) => takesPromotions && !usedBy && time <= at && at - time < 30 * MINUTE,
    );
    const isPlain = takesPromotions && !freeGame;
    const awards = isPlain ? this.awardsFor(at, bets, playersPart, drawFromPool) : [];
    const bonus = total(awards, ({ amount }) => amount);
    const poolTaken = kind === 'jackpot' ? this.pool : 0;
    const base =
      { house: 2 * playersPart, jackpot: poolTaken + playersPart, multiplierBingo: 0 }[kind] ??
      (freeGame ? stakes : playersPart);
    const isTwin = (other) => other.kind === kind && String(other.cards) === String(cards);
    const last = this.games.at(-1);

    const game = {
      ...{ kind, cards, bets, at, houseWin, length, stakes, commission, awards, bonus, poolTaken },
      number: this.games.length + 1,
      day: dayOf(at),
      rules: this.rules,
      taxes: Object.fromEntries(
        this.taxRules.filter(({ from }) => from <= dayOf(at)).map((rule) => [rule.base, rule]),
      ),
      prize: base + bonus,
      toPool: isPlain ? Math.floor((commission * this.jackpotPercent) / 100) : 0,
      isFree: Boolean(freeGame),
      isOffline,
      isRedraw:
        this.games.some((other) => other.isOpen && isTwin(other)) ||
        Boolean(last?.isUnclaimed && isTwin(last)),
      isOpen: true,
      isUnclaimed: false,
      winners: [],
    };
    if (freeGame) freeGame.usedBy = game;
    this.pool += game.toPool - poolTaken;
    this.drawer += stakes;
    this.games.push(game);
    return game;
  }

  awardsOf(bonus, games = this.games) {
    return games
      .filter((game) => !game.isUnclaimed)
      .flatMap(({ awards }) => awards.filter(({ name }) => name === bonus.name));
  }

  poolLeft(bonus) {
    return bonus.bonusPool * 100 - total(this.awardsOf(bonus), ({ amount }) => amount);
  }

  awardsFor(at, bets, base, drawFromPool) {
    const today = this.games.filter(({ day }) => day === dayOf(at));
    const voidToday = this.voided.filter(({ day }) => day === dayOf(at));
    const slot = `${inAddis(at).toISOString().slice(11, 13)}:00`;
    const hasPlayers = ({ minPlayers = 0 }) => bets.length >= minPlayers;
    const triggers = {
      'time-based': () => true,
      'games-count': ({ triggerValue }) =>
        (today.length + voidToday.length + 1) % triggerValue === 0,
      'bet-amount': ({ triggerValue }) => bets[0] >= triggerValue,
      'profit-threshold': ({ triggerValue }) => sumOf(today, 'netProfit') >= triggerValue * 100,
      'bonus-pool': (bonus) => this.poolLeft(bonus) >= bonus.minBonusAmount * 100,
    };
    const due = this.bonuses.filter(
      (bonus) =>
        at >= new Date(`${bonus.startDateTime}+03:00`) &&
        at <= new Date(`${bonus.endDateTime}+03:00`) &&
        (bonus.selectedDays?.includes(inAddis(at).getUTCDay()) ?? true) &&
        (bonus.selectedTimeSlots?.includes(slot) ?? true) &&
        hasPlayers(bonus) &&
        this.awardsOf(bonus, today).length < (bonus.dailyBonusLimit ?? Infinity) &&
        triggers[bonus.triggerType](bonus),
    );
    const presets = this.presets
      .filter((preset) => preset.isActive && hasPlayers(preset))
      .sort((a, b) => b.presetPriority - a.presetPriority);

    return [...due, ...presets.slice(0, 1)].map((bonus) => {
      const { name, bonusType, maxBonusAmount = Infinity } = bonus;
      const cap = maxBonusAmount * 100;
      if (bonus.triggerType === 'bonus-pool') {
        const most = Math.min(cap, this.poolLeft(bonus));
        return { name, amount: drawFromPool(name, bonus.minBonusAmount * 100, most) };
      }
      const hundredths = Math.round(bonus.bonusValue * 100);
      const amount = {
        fixed: hundredths,
        percentage: Math.floor((base * hundredths) / 10_000),
        multiplier: Math.floor((base * (hundredths - 100)) / 100),
      }[bonusType];
      return { name, amount: Math.min(amount, cap) };
    });
  }

  win(game, cards, calls) {
    const { multiplierRule, wholeBirrPrizes } = game.rules;
    const percent = multiplierRule === 'cards' ? 100 : 80;
    const unit = wholeBirrPrizes ? 100 : 1;
    game.wonAt = calls;
    game.winners = cards.map((card) => {
      const bet = game.bets[game.cards.indexOf(card)];
      const prize =
        game.kind === 'multiplierBingo' ? bet * game.cards.length * percent : game.prize;
      const amount = Math.floor(prize / cards.length / unit) * unit;
      return { card, amount, tax: taxOn(amount, game.taxes.prize) };
    });
  }

  end(game) {
    game.isOpen = false;
    game.isUnclaimed = game.winners.length === 0 && !game.houseWin;
    if (game.isUnclaimed && game.kind === 'jackpot') this.pool += game.prize - (game.owed ?? 0);
    this.drawer -= cashOf(game);
  }

  closeShift(at, countedCash) {
    const sinceLast = (figure) =>
      sumOf(this.games, figure) - total(this.closes, ({ money }) => money[figure]);
    const figures =
      'stakes prizesPaid taxWithheld totalBonus jackpotSetAside jackpotPaid unclaimedPrizes';
    this.closes.push({
      at,
      games: this.games.length - (this.closes.at(-1)?.lastGameNumber ?? 0),
      lastGameNumber: this.games.length,
      money: {
        ...Object.fromEntries(figures.split(' ').map((figure) => [figure, sinceLast(figure)])),
        openPrizes: sumOf(this.games, 'openPrizes'),
        expectedCash: this.drawer,
        countedCash,
        // A loss says nothing of the count, since the close gives no opening cash.
        difference: this.drawer < 0 ? 0 : countedCash - this.drawer,
      },
    });
    this.drawer = 0;
  }
}
