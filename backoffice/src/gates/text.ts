import { translated } from '../i18n/use-text';

export const TEXT = translated(
  {
    title: "Owner's permission",
    expired: 'The permission has run out. What you entered is kept.',
    signIn: 'Sign in',
    signInExpired: (name: string) =>
      `The sign-in of ${name} has run out. What you entered is kept.`,
    username: 'Username',
    passcode: "Owner's passcode",
    password: 'Password',
    unlock: 'Unlock',
    leave: 'Leave without saving',
    passed: 'Authentication successful',
  },
  {
    title: 'የባለቤቱ ፈቃድ',
    expired: 'የፈቃዱ ጊዜ አልፏል። ያስገቡት መረጃ አልጠፋም።',
    signIn: 'ግባ',
    signInExpired: (name) => `${name} የገባበት ጊዜ አልፏል። ያስገቡት መረጃ አልጠፋም።`,
    username: 'የተጠቃሚ ስም',
    passcode: 'የባለቤቱ የሚስጥር ኮድ',
    password: 'የይለፍ ቃል',
    unlock: 'ክፈት',
    leave: 'ሳላስቀምጥ ልውጣ',
    passed: 'ተፈቅዷል',
  },
);
