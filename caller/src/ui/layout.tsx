import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { errorText } from '../i18n/text';
import { loadChunk } from './chunks';
import { dropStrayClicks } from './stray-clicks';
import { toast } from './toasts';

/** Which parts a screen shows, region by region. Its stylesheet places and dresses them. */
export interface Layout<Part extends string> {
  readonly class: string;
  readonly regions: Readonly<Record<string, readonly Part[]>>;
}

export type LayoutLoaders<Name extends string, Descriptor> = Readonly<
  Record<Name, () => Promise<{ default: Descriptor }>>
>;

/** Loaded layouts, by loader. They can be drawn in the first render, which `import()` would miss. */
const arrived = new Map<unknown, unknown>();

export async function loadLayout<Descriptor>(
  loader: () => Promise<{ default: Descriptor }>,
): Promise<Descriptor> {
  const { default: layout } = await loader();
  arrived.set(loader, layout);
  return layout;
}

/** Loads a layout when it is chosen. The last one stays up until then, and if the load fails. */
export function useLayout<Name extends string, Descriptor>(
  loaders: LayoutLoaders<Name, Descriptor>,
  name: Name,
): Descriptor | undefined {
  const [{ layout, error }, setState] = useState<{ layout?: Descriptor; error?: Error }>({
    layout: arrived.get(loaders[name]) as Descriptor | undefined,
  });

  // Not useEffect, which would wait for a frame before it even asks.
  useLayoutEffect(() => {
    let isWanted = true;
    loadChunk(name, () => loadLayout(loaders[name])).then(
      (loaded) =>
        isWanted && setState((state) => (state.layout === loaded ? state : { layout: loaded })),
      (failure: unknown) => {
        toast('error', errorText(failure));
        setState((state) => ({ ...state, error: failure as Error }));
      },
    );
    return () => {
      isWanted = false;
    };
  }, [loaders, name]);

  if (error && !layout) throw error;
  return layout;
}

interface RegionsProps<Part extends string> {
  readonly layout: Layout<Part>;
  readonly parts: Readonly<Record<Part, ComponentType>>;
}

export function Regions<Part extends string>({ layout, parts }: RegionsProps<Part>): JSX.Element {
  useLayoutEffect(dropStrayClicks, []);
  return (
    <>
      {Object.entries(layout.regions).map(([region, names]) => (
        <div key={region} class={`region region-${region}`} style={{ gridArea: region }}>
          {names.map((name) => {
            const Shown: ComponentType = parts[name];
            return <Shown key={name} />;
          })}
        </div>
      ))}
    </>
  );
}
