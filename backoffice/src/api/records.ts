import type { Deployment } from '@bingo-hall/shared/sites';

/** A record belongs to a deployment. Its `id` names both, and `_id` is its id there. */
export type Located<Row> = Row & { id: string; _id: string; deployment: Deployment };

export function recordId(deployment: Deployment, id: string): string {
  return `${deployment}_${id}`;
}

export function locate<Row extends { _id: string }>(
  deployment: Deployment,
  row: Row,
): Located<Row> {
  return { ...row, id: recordId(deployment, row._id), deployment };
}

export function splitRecordId(id: string | number): { deployment: Deployment; _id: string } {
  const text = String(id);
  return { deployment: text.startsWith('2_') ? '2' : '1', _id: text.slice(2) };
}
