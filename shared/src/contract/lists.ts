import { z } from 'zod';
import { digits, isInOrder, oneOf, REVERSED } from './fields';

const MAX_LIST_ROWS = 1000;

function jsonText<Value>(value: z.ZodType<Value>): z.ZodType<Value, string> {
  return z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue('must be JSON');
        return z.NEVER;
      }
    })
    .pipe(value);
}

const range = z
  .tuple([z.int().min(0), z.int().min(0)])
  .refine(([first, last]) => first <= last, 'must not end before it starts')
  .refine(
    ([first, last]) => last - first < MAX_LIST_ROWS,
    `must span at most ${MAX_LIST_ROWS} rows`,
  );

type Filtered<Filter extends z.ZodRawShape> = Partial<z.output<z.ZodObject<Filter>>>;
type JsonParameter<Value> = z.ZodOptional<z.ZodType<Value, string>>;

/**
 * The `filter`, `sort` and `range` of ra-data-simple-rest. An export adds `after`, the id of the last
 * row it has, since walking a list by offset is quadratic. It also hands back the `total` of its
 * first page, which spares a count on each later one.
 */
export function listQuery<Filter extends z.ZodRawShape, const SortField extends string>(
  filter: Filter,
  sortFields: readonly [SortField, ...SortField[]],
): z.ZodObject<{
  filter: JsonParameter<Filtered<Filter>>;
  sort: JsonParameter<[SortField, 'ASC' | 'DESC']>;
  range: JsonParameter<[number, number]>;
  after: z.ZodOptional<z.ZodUUID>;
  total: z.ZodOptional<typeof digits>;
}> {
  const filters: z.ZodType = z
    .strictObject(filter)
    .partial()
    .refine((given) => isInOrder(given), REVERSED);
  const sort: z.ZodType = z.tuple([oneOf(sortFields), oneOf(['ASC', 'DESC'])]);
  return z.object({
    filter: jsonText(filters as z.ZodType<Filtered<Filter>>).optional(),
    sort: jsonText(sort as z.ZodType<[SortField, 'ASC' | 'DESC']>).optional(),
    range: jsonText(range).optional(),
    after: z.uuid().optional(),
    total: digits.optional(),
  });
}
