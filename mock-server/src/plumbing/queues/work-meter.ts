export interface RunningWork {
  readonly sender: string;
  /** The processor time that has been attributed to it so far. */
  ms: number;
}

/** How long the process has been working. Waiting for a slow disk, or for a busy machine, is not work. */
function readTimes(): { busyMs: number; processorMs: number } {
  const { user, system } = process.cpuUsage();
  return { busyMs: performance.eventLoopUtilization().active, processorMs: (user + system) / 1000 };
}

/** Shares the process's working time evenly among the requests that are running. */
export class WorkMeter {
  readonly #running = new Set<RunningWork>();
  #lastRead = readTimes();

  begin(sender: string): RunningWork {
    this.#shareOut();
    const work = { sender, ms: 0 };
    this.#running.add(work);
    return work;
  }

  end(work: RunningWork): number {
    this.#shareOut();
    this.#running.delete(work);
    return work.ms;
  }

  isRunningOthersThan(sender: string): boolean {
    for (const work of this.#running) if (work.sender !== sender) return true;
    return false;
  }

  #shareOut(): void {
    const before = this.#lastRead;
    const now = (this.#lastRead = readTimes());
    const ms = Math.min(now.busyMs - before.busyMs, now.processorMs - before.processorMs);
    for (const work of this.#running) work.ms += ms / this.#running.size;
  }
}
