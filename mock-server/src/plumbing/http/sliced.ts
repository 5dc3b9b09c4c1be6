/** A list that is read and sent a slice at a time, so that its length stalls nobody. */
export class Sliced<Item> {
  /** A slice may be empty, where a step of the reading has nothing to show yet. */
  readonly slices: AsyncIterable<readonly Item[]>;

  constructor(slices: AsyncIterable<readonly Item[]>) {
    this.slices = slices;
  }

  map<Result>(change: (item: Item) => Result): Sliced<Result> {
    const { slices } = this;
    async function* changed(): AsyncGenerator<Result[]> {
      for await (const slice of slices) yield slice.map((item) => change(item));
    }
    return new Sliced(changed());
  }
}

export type List<Item> = Item[] | Sliced<Item>;

type OrSliced<Value> = Value extends readonly (infer Item)[] ? Value | Sliced<Item> : Value;

/** An answer in which the whole, or one field, may be sliced. */
export type Sliceable<Answer> = Answer extends readonly unknown[]
  ? OrSliced<Answer>
  : { [Field in keyof Answer]: OrSliced<Answer[Field]> };

export async function* inSlices<Key, Item>(
  keys: readonly Key[],
  size: number,
  read: (some: Key[]) => Promise<Item[]>,
): AsyncGenerator<Item[]> {
  for (let first = 0; first < keys.length; first += size) {
    yield await read(keys.slice(first, first + size));
  }
}

/** Reads `size` rows at a time, each time from beyond the last row, until there are no more. */
export async function* byCursor<Row>(
  size: number,
  read: (last: Row | undefined, size: number) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let rows: Row[] = [];
  do {
    rows = await read(rows.at(-1), size);
    yield rows;
  } while (rows.length === size);
}

export function slicesOf<Item>(list: List<Item>): AsyncIterable<readonly Item[]> | Item[][] {
  return list instanceof Sliced ? list.slices : [list];
}

/** For items that each take queries of their own: every item is a slice. */
export function mapSlowly<Item, Result>(
  list: List<Item>,
  read: (item: Item) => Promise<Result>,
): Sliced<Result> {
  async function* results(): AsyncGenerator<Result[]> {
    for await (const slice of slicesOf(list)) for (const item of slice) yield [await read(item)];
  }
  return new Sliced(results());
}
