import type { Language } from '@bingo-hall/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { language, t } from '../../i18n/text';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { clientSeed } from '../commitment';
import { useSetup } from '../setup';

const MAX_SEED_LENGTH = 64;

const english = {
  explanation:
    'This is the fingerprint of the secret that the next draw comes from. A player who notes it now can check after the game that the secret was not changed.',
  seedHint:
    'Any word or number from a player is mixed into the draw. It is best given once the cards are sold. Left empty, a random one is used.',
  tooLong: (length: number) =>
    `The seed has ${length} characters, and may have ${MAX_SEED_LENGTH}.`,
};

const TEXTS: Record<Language, typeof english> = {
  en: english,
  am: {
    explanation:
      'ይህ ቀጣዩ ዕጣ የሚወጣበት ሚስጥር አሻራ ነው። አሁን የመዘገበው ተጫዋች ሚስጥሩ እንዳልተቀየረ ከጨዋታው በኋላ ማረጋገጥ ይችላል።',
    seedHint:
      'ተጫዋች የሚሰጠው ማንኛውም ቃል ወይም ቁጥር ከዕጣው ጋር ይቀላቀላል። ካርቴላዎቹ ከተሸጡ በኋላ ቢሰጥ ይመረጣል። ባዶ ከሆነ በዘፈቀደ ይመረጣል።',
    tooLong: (length) => `ቃሉ ${length} ፊደላት አሉት፤ የሚፈቀደው ${MAX_SEED_LENGTH} ነው።`,
  },
};

export function CommitmentDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const hash = useSetup().hall.commitment.value.value ?? '';
  const [seed, setSeed] = useState(clientSeed.peek());
  const text = { ...t().commitment, ...TEXTS[language.value] };

  function save(): Promise<void> {
    const { length } = Array.from(seed.trim());
    if (length > MAX_SEED_LENGTH) {
      toast('error', text.tooLong(length));
    } else {
      clientSeed.value = seed.trim();
      onClose();
    }
    return Promise.resolve();
  }

  return (
    <FormDialog title={text.title} submitLabel={t().save} onSubmit={save} onClose={onClose}>
      <p class="whole-hash">{hash.replace(/.{4}(?!$)/g, '$& ')}</p>
      <p>{text.explanation}</p>
      <label class="field">
        <span class="label">{text.clientSeed}</span>
        <input
          autofocus
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={seed}
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
      </label>
      <p class="label">{text.seedHint}</p>
    </FormDialog>
  );
}
