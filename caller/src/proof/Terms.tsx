import type { Proof } from '@bingo-hall/shared/draw';
import type { JSX } from 'preact';
import { proofText } from '../i18n/sections/proof';
import { patternText, t } from '../i18n/text';
import { PatternBoard } from '../ui/PatternBoard';

/** The boards are drawn as well as named, since it is they that the draw follows from. */
export function Terms({ proof }: { proof: Proof }): JSX.Element {
  const { kind, patterns, cards, houseCards, clientSeed, serverSeed } = proof;
  const text = proofText();
  return (
    <section class="stack">
      <h2>{text.terms}</h2>
      <dl class="proof-terms">
        <dt>{t().commitment.clientSeed}</dt>
        <dd>{clientSeed === '' ? text.none : <q>{clientSeed}</q>}</dd>
        <dt>{t().setup.kinds}</dt>
        <dd>
          {t().kinds[kind]} · {t().kindHints[kind]}
        </dd>
        <dt>{t().fields.patterns}</dt>
        {patterns.map(({ name, boards, needed }) => (
          <dd key={name}>
            {patternText(name)} {needed > 1 && `· ${text.needed(needed)}`}
            <span class="row">
              {boards.map((board) => (
                <PatternBoard key={board} board={board} />
              ))}
            </span>
          </dd>
        ))}
        <dt>
          {text.soldCards} ({cards.length})
        </dt>
        <dd>{cards.map(({ number }) => number).join(', ')}</dd>
        {houseCards.length > 0 && (
          <>
            <dt>{t().live.houseCards}</dt>
            <dd>{houseCards.join(', ')}</dd>
          </>
        )}
        <dt>{text.serverSeed}</dt>
        <dd>
          <code>{serverSeed}</code>
        </dd>
      </dl>
    </section>
  );
}
