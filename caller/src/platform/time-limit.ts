/** Gives undefined when the work takes longer. The work itself goes on. */
export function withTimeLimit<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, ms, undefined));
  return Promise.race([work, timeout]);
}
