export interface DeckTables {
  decks: { id: string; cards: string };
}
