export default function DeckSettings(): null {
  return null;
}
