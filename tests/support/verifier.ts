// Written from docs/draw.md alone. It must import nothing of the product's, and a test holds that.
import { createHash } from 'node:crypto';

const sha256 = (...parts) =>
  createHash('sha256')
    .update(Buffer.concat(parts.flat(9)))
    .digest();
const word = (n) => Buffer.from(n.toString(16).padStart(8, '0'), 'hex');
const text = (value) => [word(Buffer.byteLength(value)), Buffer.from(value)];
const list = (items) => [word(items.length), items];
const ascending = (a, b) => a - b;
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

const BALLS = upTo(75).map((index) => index + 1);
const labelOf = (ball) => 'BINGO'[Math.floor((ball - 1) / 15)] + ball;

function cardsOf(listed) {
  const cellsOf = ({ numbers }) => upTo(25).map((n) => numbers['BINGO'[n % 5]][Math.floor(n / 5)]);
  return listed
    .map((card) => ({
      number: card.paletteNumber,
      cells: cellsOf(card).map((cell) => (cell === 'FREE' ? 0 : cell)),
    }))
    .sort((a, b) => a.number - b.number);
}

const ballsOn = (card, board) => card.cells.filter((ball, cell) => ball && board & (1 << cell));

function linesOf({ boards, needed }, from = 0) {
  if (needed === 0) return [0];
  return upTo(boards.length)
    .slice(from)
    .flatMap((at) => linesOf({ boards, needed: needed - 1 }, at + 1).map((n) => n | boards[at]));
}

function drumOf(key) {
  let used = 0;
  function below(bound) {
    const next = sha256(key, word(Math.floor(used / 8))).readUInt32BE((used++ % 8) * 4);
    return next >= 2 ** 32 - (2 ** 32 % bound) ? below(bound) : next % bound;
  }
  return {
    pick: (items) => items[below(items.length)],
    shuffle: ([...left]) => upTo(left.length).map(() => left.splice(below(left.length), 1)[0]),
  };
}

/** What a proof's terms give, under the names of the proof's own fields, and the key. */
export function drawFromDocs(proof) {
  const seed = Buffer.from(proof.serverSeed, 'hex');
  const kind = proof.gameType;
  const sold = cardsOf(proof.cards);
  const unsold = cardsOf(proof.unsoldCards);
  const patterns = proof.patterns
    .map((pattern) => ({ ...pattern, boards: pattern.boards.toSorted(ascending) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const key = sha256(
    [text('bingo-hall draw'), word(1), seed, text(proof.clientSeed), text(kind)],
    list(patterns.map((p) => [text(p.name), word(p.needed), list(p.boards.map(word))])),
    [sold, unsold].map((cards) => list(cards.map((c) => [word(c.number), Buffer.from(c.cells)]))),
  );
  const { pick, shuffle } = drumOf(key);

  function completion(card, order) {
    const callOf = (board) => Math.max(0, ...ballsOn(card, board).map((b) => order.indexOf(b) + 1));
    return Math.min(...patterns.map((p) => p.boards.map(callOf).sort(ascending)[p.needed - 1]));
  }
  const lengthOf = (cards, order) => Math.min(...cards.map((card) => completion(card, order)));

  const house = shuffle(unsold)
    .slice(0, sold.length)
    .sort((a, b) => a.number - b.number);

  let balls;
  if (kind === 'fast' || kind === 'slow') {
    const orders = upTo(8).map(() => shuffle(BALLS));
    const lengths = orders.map((order) => lengthOf(sold, order));
    balls = orders[lengths.indexOf(Math[kind === 'fast' ? 'min' : 'max'](...lengths))];
  } else if (kind === 'strategic-six-call') {
    const card = pick(sold);
    const lines = patterns.flatMap((pattern) => linesOf(pattern));
    const early = pick(lines.map((line) => ballsOn(card, line)).filter((on) => on.length <= 6));
    const rest = shuffle(BALLS.filter((ball) => !early.includes(ball)));
    balls = [...shuffle([...early, ...rest.splice(0, 6 - early.length)]), ...rest];
  } else {
    balls = shuffle(BALLS);
  }

  const houseWin = lengthOf(house, balls) < lengthOf(sold, balls);
  const side = houseWin ? house : sold;
  const winningCalls = lengthOf(side, balls);
  return {
    key: key.toString('hex'),
    seedHash: sha256(seed).toString('hex'),
    calledNumbers: balls.map(labelOf),
    houseCards: house.map(({ number }) => number),
    winningCalls,
    winningCard: pick(side.filter((card) => completion(card, balls) === winningCalls)).number,
    houseWin,
  };
}
