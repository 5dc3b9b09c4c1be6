/** How one request takes its turns. */
export interface Turns {
  readonly run: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** One step of a long request. */
  readonly step: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** Waits for the sender's other long lists, which would each hold their rows meanwhile. */
  readonly beginList: () => Promise<() => void>;
}
