export function up(): Promise<void> {
  return Promise.resolve();
}
