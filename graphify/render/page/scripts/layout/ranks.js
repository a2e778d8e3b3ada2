// Share cards among rows of limited length, so that most arrows are short and point down.

import { total } from "../model/words.js";

/** What an arrow costs when it drops so many rows. One that is not drawn may be of any length. */
function strain(drop, isDrawn) {
  if (!isDrawn) return drop > 0 ? 0 : 0.3 - drop * 0.45;
  if (drop > 0) return (drop - 1) * 0.4;
  return drop === 0 ? 1.8 : 2.4 - drop * 0.45;
}

/** Heights at which each arrow, like a spring, would drop by one. */
function heights(cards, ties) {
  const height = new Map(cards.map((card) => [card, 0]));
  for (let round = 0; round < 40; round++) {
    for (const card of cards) {
      const own = ties.get(card);
      const pull = total(own, (tie) => tie.weight * (height.get(tie.other) - tie.sign));
      height.set(card, pull / (total(own, (tie) => tie.weight) + 0.05));
    }
  }
  return height;
}

/** Moves and swaps cards between rows for as long as that eases the arrows. */
function improve(cards, ties, rows, perRow) {
  const cost = (card) =>
    total(
      ties.get(card),
      (tie) => tie.weight * strain(tie.sign * (tie.other.rank - card.rank), tie.isDrawn),
    );
  const tryMove = (card, rank) => {
    const [before, home] = [cost(card), card.rank];
    card.rank = rank;
    if (cost(card) > before - 1e-6) card.rank = home;
    return card.rank !== home;
  };
  const swap = (a, b) => {
    [a.rank, b.rank] = [b.rank, a.rank];
  };
  const trySwap = (a, b) => {
    const before = cost(a) + cost(b);
    swap(a, b);
    const better = cost(a) + cost(b) < before - 1e-6;
    if (!better) swap(a, b);
    return better;
  };
  const passes = cards.length > 80 ? 2 : 8;
  for (let pass = 0, moved = true; moved && pass < passes; pass++) {
    moved = false;
    for (const card of cards) {
      for (let rank = 0; rank < rows; rank++) {
        if (occupancy(cards, rank) < perRow && tryMove(card, rank)) moved = true;
      }
      for (const other of cards) if (other.rank > card.rank && trySwap(card, other)) moved = true;
    }
  }
}

const occupancy = (cards, rank) => total(cards, (card) => Number(card.rank === rank));

/** Sets `rank` on every card, aiming at a picture that is `aspect` times as wide as it is high. */
export function assignRanks(cards, arrows, aspect) {
  const ties = new Map(cards.map((card) => [card, []]));
  for (const { from, to, sites, weak } of arrows) {
    const weight = 1 + sites.length ** 0.5;
    ties.get(from).push({ other: to, weight, sign: 1, isDrawn: !weak });
    ties.get(to).push({ other: from, weight, sign: -1, isDrawn: !weak });
  }
  const perRow = Math.max(2, Math.round(Math.sqrt(cards.length * aspect * 0.9)));
  const tied = cards.filter((card) => ties.get(card).length > 0);
  const rows = Math.ceil(Math.max(tied.length / perRow, 1.05 + Math.sqrt(tied.length / aspect)));
  const height = heights(tied, ties);
  tied.sort((a, b) => height.get(a) - height.get(b));
  for (const [place, card] of tied.entries()) card.rank = Math.floor((place * rows) / tied.length);
  improve(tied, ties, rows, perRow);

  // Cards without arrows fill the last row, then go below it.
  let last = Math.max(0, ...tied.map((card) => card.rank));
  for (const card of cards.filter((each) => each.rank === undefined)) {
    if (occupancy(cards, last) >= perRow + Number(card.look === "fold")) last++;
    card.rank = last;
  }
}
