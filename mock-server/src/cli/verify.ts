import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { checkProof, PROOF_CHECK_NAMES, PROOF_FAULTS } from '@bingo-hall/shared/draw';
import { Command } from 'commander';
import { typedPath } from './typed-path';

/** The proof of a game of 1,000 cards is under 1 MB, however it is indented. */
const MAX_PROOF_MB = 5;

async function readAnswer(file: string): Promise<unknown> {
  const limit = MAX_PROOF_MB * 1e6;
  const bytes = await buffer(createReadStream(typedPath(file), { end: limit })).catch(
    (cause: unknown) => {
      throw new Error(`${file} cannot be read. ${(cause as Error).message}`, { cause });
    },
  );
  if (bytes.length > limit) throw new Error(`${file} is over ${MAX_PROOF_MB} MB, and no proof is.`);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new Error(`${file} is not JSON in UTF-8. Save it from the proof page.`, { cause });
  }
}

async function verify(file: string): Promise<void> {
  const answer = await readAnswer(file);
  const checked = checkProof(answer);
  if (checked.fault) {
    const { check, explain } = checked.fault;
    const { message } = Object(answer) as { message?: unknown };
    throw new Error(
      typeof message === 'string'
        ? `${file} holds the server's refusal, not a proof: ${JSON.stringify(message.slice(0, 200))}`
        : `Check failed: ${PROOF_CHECK_NAMES[check]}.\n${explain(PROOF_FAULTS)}`,
    );
  }
  const { proof, draw } = checked;
  console.log(`The proof holds.
Commitment   ${proof.seedHash}
Client seed  ${JSON.stringify(proof.clientSeed)}
Game         ${proof.kind}, ${proof.cards.length} cards sold
First        ${draw.houseWin ? 'house card' : 'card'} ${draw.winningCard}, at call ${draw.winningCalls}
Compare the commitment with the one that was shown before the game.`);
}

export const verifyCommand = new Command('verify')
  .description('Draw a game again from its saved proof. Exits 0 if the proof holds, and 1 if not.')
  .argument('<file>', 'a proof, as saved from the proof page or the proof route')
  .action(verify);
