import { useSearchParams } from 'react-router-dom';

type Changes = Readonly<Record<string, string>>;

/** The choices that the address holds. Any change but that of the page returns to the first page. */
export function useAddress(): readonly [URLSearchParams, (changes: Changes) => void] {
  const [params, setParams] = useSearchParams();
  function change(changes: Changes): void {
    const kept = [...new URLSearchParams(location.search)].filter(([name]) => name !== 'page');
    setParams({ ...Object.fromEntries(kept), ...changes }, { replace: true });
  }
  return [params, change];
}
