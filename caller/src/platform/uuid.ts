/** The version 4 UUID that a random key of 32 hex digits stands for. */
export function uuidOf(key: string): string {
  return key.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}
