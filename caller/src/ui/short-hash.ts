/** Short enough to note by hand, and 64 bits: too many to find a second seed that fits. */
export function shortHash(hash: string): string {
  return hash.slice(0, 16).replace(/.{4}(?!$)/g, '$& ');
}
