import { Command } from 'commander';
import type { UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { generatePassword } from '@api/features/auth/password-changes';
import { resetTwoStep } from '@api/features/auth/two-step';
import { findUserByName } from '@api/features/members/queries';
import { grantRole } from '@api/features/members/roles';
import { withDatabase } from '../with-database';

function withMember(work: (user: UserRecord) => Promise<string>): (name: string) => Promise<void> {
  return (name) =>
    withDatabase(async () => {
      const user = await findUserByName(name);
      if (!user) throw new Error(`No member has the username or e-mail address "${name}".`);
      console.log(await work(user));
    });
}

export const userCommand = new Command('user').description('manage a member’s account');

userCommand
  .command('grant-admin')
  .description('make a member an admin')
  .argument('<name>', 'a username or e-mail address')
  .action(
    withMember(async ({ _id, username, isAdmin }) => {
      await transaction([], (tx) => grantRole(tx, _id, 'admin', null));
      return `${username} is ${isAdmin ? 'already' : 'now'} an admin.`;
    }),
  );

userCommand
  .command('reset-password')
  .description('print a new password for a member, and end their sessions and API tokens')
  .argument('<name>', 'a username or e-mail address')
  .action(
    withMember(
      async (user) => `New password for ${user.username}: ${await generatePassword(user)}`,
    ),
  );

userCommand
  .command('reset-two-step')
  .description('turn off a member’s two-step sign-in, and end their sessions')
  .argument('<name>', 'a username or e-mail address')
  .action(
    withMember(async ({ _id, username }) => {
      await resetTwoStep(_id);
      return `Two-step sign-in is off for ${username}, who can now sign in with the password alone.`;
    }),
  );
