import type { Deployment } from '@bingo-hall/shared/sites';
import { languageOf, type Language } from '@bingo-hall/shared/words';
import { useI18nProvider, useTranslate as useUntypedTranslate } from 'react-admin';
import { moneyText } from '../numbers';
import { catalogueOf, type Catalogue } from './languages';

type PathsTo<Node, Target> = {
  [Name in keyof Node & string]: Node[Name] extends Target
    ? Name
    : Node[Name] extends string | readonly unknown[] | ((...args: never[]) => unknown)
      ? never
      : `${Name}.${PathsTo<Node[Name], Target>}`;
}[keyof Node & string];

export type Key = PathsTo<Catalogue, string>;
export type FormName = keyof Catalogue['forms'];
export type TableName = keyof Catalogue['tables'];
/** A key of the catalogue, as react-admin's own labels are, or a text that is translated already. */
export type Label = Key | (string & {});
export type TextArgs = Readonly<Record<string, string | number>>;
export type Translate = (key: Key, args?: TextArgs) => string;

/** react-admin's own hook, typed so that a key which the catalogue lacks fails the type check. */
export const useTranslate: () => Translate = useUntypedTranslate;

export const useLabel: () => (label: Label) => string = useUntypedTranslate;

export function useLanguage(): Language {
  return languageOf(useI18nProvider().getLocale());
}

/** For a whole list of texts, such as the choices of a select. */
export function useCatalogue(): Catalogue {
  return catalogueOf(useLanguage());
}

export function deploymentName(deployment: Deployment, t: Translate): string {
  return t('common.deployment', { deployment });
}

/** Both deployments may have an account of the same name. */
export function fullName(
  account: { username: string; deployment: Deployment },
  t: Translate,
): string {
  return `${account.username} (${deploymentName(account.deployment, t)})`;
}

export function birrText(birr: number, t: Translate): string {
  return `${moneyText(birr)} ${t('words.birr')}`;
}

type FormPart = 'title' | 'about' | 'submit' | 'keep' | 'done' | 'failed';
type TablePart = 'rows' | 'file' | 'empty' | 'none' | 'failed';

/** The texts of a form or a table, by the names of their parts. A part that it does not have is undefined. */
export function useTexts(
  section: `forms.${FormName}` | `tables.${TableName}`,
  args?: TextArgs,
): (part: FormPart | TablePart) => string | undefined {
  const translate = useUntypedTranslate();
  return (part) => translate(`${section}.${part}`, { ...args, _: '' }) || undefined;
}
