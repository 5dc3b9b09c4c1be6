import { PROOF_CHECKS, type CheckedProof } from '@bingo-hall/shared/draw';
import { KINDS } from '@bingo-hall/shared/games';
import { Check, Minus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { proofText } from '../i18n/sections/proof';

const ICONS = { passed: Check, failed: X, skipped: Minus };

export function Checks({ checked }: { checked: CheckedProof }): JSX.Element {
  const { fault } = checked;
  const failedAt = fault ? PROOF_CHECKS.indexOf(fault.check) : Infinity;
  const hasNoHouse = !checked.fault && !KINDS[checked.proof.kind].hasHouseCards;
  const text = proofText();
  return (
    <section class="stack">
      <div class={`proof-verdict ${fault ? 'fails' : ''}`} role="alert">
        <h2>{fault ? text.fails : text.holds}</h2>
        <p>{fault ? fault.explain(text.faults) : text.holdsBecause}</p>
      </div>
      <ul class="proof-checks">
        {PROOF_CHECKS.map((check, place) => {
          if (check === 'houseCards' && hasNoHouse) return null;
          const outcome = place < failedAt ? 'passed' : place === failedAt ? 'failed' : 'skipped';
          const Icon = ICONS[outcome];
          return (
            <li key={check} class={outcome}>
              <Icon role="img" aria-label={text.outcomes[outcome]} /> {text.checks[check]}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
