export default function PatternSettings(): null {
  return null;
}
