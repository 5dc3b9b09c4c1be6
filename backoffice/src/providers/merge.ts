import { compareValues, rowOrder, type SortValue } from '@bingo-hall/shared/network';
import type { Deployment } from '@bingo-hall/shared/sites';
import { gather } from '../api/gather';

/** A thousand rows can take much longer than the other deployment's last few. */
const WALK_WAIT_MS = 15_000;

export interface MergedRow {
  readonly _id: string;
  readonly deployment?: Deployment;
}

export interface Slice<Row> {
  readonly rows: Row[];
  readonly total: number;
}

export interface Stretch {
  readonly first: number;
  readonly count: number;
  /** Counts from just after the row with this `_id`. */
  readonly after?: string;
  /** The deployment's own count from an earlier answer, which spares it counting again. */
  readonly total?: number;
}

/** One list, of which each deployment holds a part that it has filtered and sorted alike. */
export interface SplitList<Row> {
  readonly deployments: readonly Deployment[];
  readonly order: (one: Row, other: Row) => number;
  readonly read: (
    deployment: Deployment,
    stretch: Stretch,
    signal: AbortSignal,
  ) => Promise<Slice<Row>>;
}

/** The servers' own order. Rows that are equal even in id are told apart by deployment. */
export function mergedOrder<Row extends MergedRow>(
  valueOf: (row: Row) => SortValue,
  direction: 'ASC' | 'DESC',
): (one: Row, other: Row) => number {
  const order = rowOrder(valueOf, direction);
  return (one, other) => order(one, other) || compareValues(one.deployment, other.deployment);
}

const totalOf = (slices: readonly { total: number }[]): number =>
  slices.reduce((sum, { total }) => sum + total, 0);

/** `count` rows of the merged list, from row `first`. However deep the page, few rows are fetched. */
export async function mergedPage<Row>(
  list: SplitList<Row>,
  first: number,
  count: number,
): Promise<Slice<Row> & { missing: readonly Deployment[] }> {
  const { deployments, order, read } = list;
  // A single deployment has passed every row before the page.
  const start = deployments.length === 1 ? first : 0;
  const passed: Record<Deployment, number> = { 1: start, 2: start };

  for (let ahead = first - start; ;) {
    // Far from the page, look at one row of each part: the earlier is surely before the page.
    const step = ahead > count ? Math.floor(ahead / deployments.length) : 0;
    const offset = Math.max(0, step - 1);
    const length = step > 0 ? 1 : ahead + count;
    const { answers, missing } = await gather(deployments, (deployment, signal) =>
      read(deployment, { first: passed[deployment] + offset, count: length }, signal),
    );
    if (missing.length > 0 && first > count) {
      const rest = { ...list, deployments: answers.map(({ deployment }) => deployment) };
      return { ...(await mergedPage(rest, first, count)), missing };
    }

    const found = answers
      .flatMap(({ deployment, answer }) => answer.rows.map((row) => ({ deployment, row })))
      .sort((one, other) => order(one.row, other.row));
    if (step === 0 || !found[0]) {
      const rows = found.slice(ahead, ahead + count).map(({ row }) => row);
      return { rows, total: totalOf(answers.map(({ answer }) => answer)), missing };
    }
    passed[found[0].deployment] += step;
    ahead -= step;
  }
}

interface WalkOptions<Row> {
  readonly count: number;
  readonly signal: AbortSignal;
  readonly onRows: (rows: Row[], total: number) => void;
}

/** Hands over the whole merged list in order, by cursor. Gives the deployments that dropped out. */
export async function walkMerged<Row extends MergedRow>(
  { deployments, order, read }: SplitList<Row>,
  { count, signal, onRows }: WalkOptions<Row>,
): Promise<Deployment[]> {
  const lastRows = new Map<Deployment, Row>();
  const totals = new Map<Deployment, number>();
  const dropped: Deployment[] = [];
  let unfinished = deployments;
  let held: Row[] = [];
  let total: number | undefined;

  while (unfinished.length > 0 && !signal.aborted) {
    const { answers, missing } = await gather(
      unfinished,
      (deployment, giveUp) =>
        read(
          deployment,
          { first: 0, count, after: lastRows.get(deployment)?._id, total: totals.get(deployment) },
          giveUp,
        ),
      WALK_WAIT_MS,
    ).catch((error: unknown) => {
      // The last to be read has stopped, but the other's rows are all here.
      if (unfinished.length + dropped.length === deployments.length) throw error;
      return { answers: [], missing: unfinished };
    });
    dropped.push(...missing);
    total ??= totalOf(answers.map(({ answer }) => answer));
    lastRows.clear();
    for (const { deployment, answer } of answers) {
      totals.set(deployment, answer.total);
      const last = answer.rows[count - 1];
      if (last) lastRows.set(deployment, last);
    }
    unfinished = [...lastRows.keys()];

    // Past the earliest cursor, rows that are still to come may belong in between.
    const [limit] = [...lastRows.values()].sort(order);
    held = [...held, ...answers.flatMap(({ answer }) => answer.rows)].sort(order);
    onRows(held.splice(0, limit ? held.indexOf(limit) + 1 : held.length), total);
  }
  return dropped;
}
