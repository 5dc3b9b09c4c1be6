/** `crypto.randomUUID` is missing on plain http, as on a hall's own network. */
export function randomKey(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
