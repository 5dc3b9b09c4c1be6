/** The refusals that a reseller or the super-admin can meet. */
export const NETWORK_REFUSALS = {
  usernameTaken: (name: string) => `The username ${name} is already taken.`,
  accountNotFound: () => 'Admin not found',
  wrongPassword: () => 'Invalid password',
  wrongMasterKey: () => 'The master key is wrong.',
  notYourUsername: () => 'This is neither your username nor that of the hall.',
  insufficientFunds: () => 'Insufficient funds',
  outsidePrefixes: (prefixes: string) => `The name must begin with one of: ${prefixes}.`,
  onlyPrefix: () => "This is only the prefix. Add the hall's own name after it.",
  prefixOverlaps: (prefix: string, other: string) => `The prefix ${prefix} overlaps ${other}.`,
  prefixTakesHall: (name: string) =>
    `These prefixes hand over the hall "${name}", so the master key is needed.`,
  onlyForHalls: () => 'This can be done only to a hall.',
  onlyForResellers: () => 'Only a reseller has prefixes.',
  notForSuper: () => 'This cannot be done to the super account.',
  blockedBySuper: () => 'The super-admin blocked this hall, and only they can unblock it.',
  clockStillWrong: () => "The server's date is older than this program. Set its clock first.",
  notReversible: () => 'This has been reversed already, or is itself a reversal.',
  creditSpent: (left: number) =>
    `The wallet now holds only ${left.toLocaleString('en-US')} Birr, so this cannot be taken back.`,
  requestAnswered: () => 'This request has been answered already.',
  tooManyRequests: (max: number) => `A hall can have at most ${max} such requests waiting.`,
} satisfies Record<string, (...args: never[]) => string>;
