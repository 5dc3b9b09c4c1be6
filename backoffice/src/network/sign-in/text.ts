import { translated } from '../../i18n/use-text';

const INCORRECT = 'Incorrect passcode or username. Please try again.';
const INCORRECT_IN_AMHARIC = 'የይለፍ ኮዱ ወይም የተጠቃሚ ስሙ ትክክል አይደለም። እባክዎ እንደገና ይሞክሩ።';

export const TEXT = translated(
  {
    desks: {
      admin: { title: 'Admin Dashboard', refused: 'Invalid password' },
      hosts: { title: 'Admin Dashboard', refused: INCORRECT },
      reseller: { title: 'Reseller Dashboard', refused: INCORRECT },
    },
    username: 'Username',
    password: 'Password',
    submit: 'Submit',
    signIn: 'Sign in',
    signOut: 'Sign out',
    prompts: {
      idle: (name: string) =>
        `Locked after 3 idle minutes. Sign in as ${name} to go on where you were.`,
      expired: (name: string) =>
        `The sign-in has run out. Sign in as ${name} to go on where you were.`,
      wanted: (name: string) => `Sign in as ${name} to the other deployment.`,
    },
    blockedOn: (deployments: string) =>
      `Your account is blocked on ${deployments}, so your halls there are left out. Ask the super-admin.`,
    notSignedIn: (deployment: string) =>
      `You are not signed in to ${deployment}, so its halls are left out.`,
  },
  {
    desks: {
      admin: { title: 'የአስተዳዳሪ ዳሽቦርድ', refused: 'የይለፍ ቃሉ ትክክል አይደለም' },
      hosts: { title: 'የአስተዳዳሪ ዳሽቦርድ', refused: INCORRECT_IN_AMHARIC },
      reseller: { title: 'የወኪል ዳሽቦርድ', refused: INCORRECT_IN_AMHARIC },
    },
    username: 'የተጠቃሚ ስም',
    password: 'የይለፍ ቃል',
    submit: 'አስገባ',
    signIn: 'ግባ',
    signOut: 'ውጣ',
    prompts: {
      idle: (name) => `ለ3 ደቂቃ ስላልተነካ ተቆልፏል። ካቆሙበት ለመቀጠል እንደ ${name} ይግቡ።`,
      expired: (name) => `የገቡበት ጊዜ አልፏል። ካቆሙበት ለመቀጠል እንደ ${name} ይግቡ።`,
      wanted: (name) => `ወደ ሌላኛው ሰርቨር እንደ ${name} ይግቡ።`,
    },
    blockedOn: (deployments) =>
      `መለያዎ በ${deployments} ስለታገደ እዚያ ያሉት ቤቶችዎ አልተካተቱም። ዋናውን አስተዳዳሪ ያነጋግሩ።`,
    notSignedIn: (deployment) => `ወደ ${deployment} ስላልገቡ ቤቶቹ አልተካተቱም።`,
  },
);
