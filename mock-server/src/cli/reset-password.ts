import { Command } from 'commander';
import { readSettings } from './settings';

async function resetPassword(username: string, flags: { masterKey?: boolean }): Promise<void> {
  const { withDatabases } = await import('../plumbing/stores/open');
  const { rescueAccount } = await import('../features/sign-in/rescue');
  const { readableSecret } = await import('../plumbing/crypto/secrets');
  const secrets = {
    password: readableSecret(),
    masterKey: flags.masterKey ? readableSecret() : undefined,
  };

  await withDatabases(readSettings(process.env), async (databases) => {
    let isKnown = false;
    for (const [deployment, db] of Object.entries(databases)) {
      if (!(await rescueAccount(db, username, secrets, new Date()))) continue;
      isKnown = true;
      // Printed for each deployment as it is done, in case the next one cannot be reached.
      console.log(
        `Cartella ${deployment}  username: ${username.trim()}  password: ${secrets.password}`,
      );
      if (secrets.masterKey)
        console.log(`Cartella ${deployment}  master key: ${secrets.masterKey}`);
    }
    if (!isKnown) throw new Error(`There is no account named '${username}'. Nothing was changed.`);
    console.log(
      'Write this down: it is shown only once. Every device of the account is signed out.',
    );
  });
}

export const resetPasswordCommand = new Command('reset-password')
  .description('Give an account a new random password, and lift its lockouts')
  .argument('[username]', 'the account, in each deployment that has it', 'super')
  .option('--master-key', 'renew the master key too')
  .action(resetPassword);
