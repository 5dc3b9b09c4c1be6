import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { PatternCarousel, patternsTitle } from '../../ui/PatternCarousel';
import { useSetup } from '../setup';

export function PatternPicker(): JSX.Element {
  const { patterns, dialog } = useSetup();
  const names = patternsTitle(patterns.value);
  return (
    <div class="field pattern-picker">
      <span class="label">{t().fields.patterns}</span>
      <button
        type="button"
        aria-label={`${t().fields.patterns}: ${names}`}
        aria-haspopup="dialog"
        onClick={() => (dialog.value = 'patterns')}
      >
        <span>{names}</span>
        <ChevronDown aria-hidden />
      </button>
    </div>
  );
}

export function PatternPreview(): JSX.Element {
  const patterns = useSetup().patterns.value;
  return <PatternCarousel key={patterns.map(({ name }) => name).join()} patterns={patterns} />;
}
