import type { MultiplierLayout } from '.';
import './styled.css';

export default {
  class: 'multiplier-styled',
  regions: {
    header: ['brand', 'phone', 'wallet', 'tools', 'layoutSwitch', 'menu'],
    open: ['openGames'],
    kinds: ['kinds'],
    form: ['bet', 'patternPicker', 'preview', 'voice', 'speed'],
    entry: ['entry', 'selectionTools'],
    grid: ['grid'],
    bets: ['betList', 'summary', 'startGame'],
  },
} satisfies MultiplierLayout;
