import type { SetupLayout } from '.';
import './phone.css';

export default {
  class: 'setup-phone light',
  regions: {
    header: ['brand', 'phone', 'wallet', 'tools', 'layoutSwitch', 'menu'],
    open: ['openGames'],
    form: [
      'kinds',
      'voice',
      'speed',
      'bet',
      'betSuggestions',
      'patternPicker',
      'preview',
      'jackpot',
    ],
    entry: ['entry', 'selectionTools'],
    grid: ['grid'],
    extras: ['print', 'mobileNotice'],
    checkout: ['summary', 'startGame'],
  },
} satisfies SetupLayout;
