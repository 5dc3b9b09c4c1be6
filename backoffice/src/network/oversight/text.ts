import { translated } from '../../i18n/use-text';

export const TEXT = translated(
  {
    who: 'Who',
    what: 'What',
    account: 'Account',
    details: 'Details',
    method: 'Detected by',
    browser: 'Browser',
    inspectionsFailed: 'Failed to fetch inspect attempts',
    until: 'Until',
    everyName: 'Every name',
    lift: 'Lift',
    liftFailed: 'The lockout could not be lifted',
    noLockouts: 'Nobody is locked out.',
  },
  {
    who: 'ማን',
    what: 'ምን',
    account: 'መለያ',
    details: 'ዝርዝር',
    method: 'የታወቀበት መንገድ',
    browser: 'ብራውዘር',
    inspectionsFailed: 'የመሰለል ሙከራዎቹን ማምጣት አልተቻለም',
    until: 'እስከ',
    everyName: 'ሁሉም ስሞች',
    lift: 'አንሳ',
    liftFailed: 'እገዳውን ማንሳት አልተቻለም',
    noLockouts: 'የታገደ የለም።',
  },
);
