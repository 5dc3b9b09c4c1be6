import './old-browsers';
import '@bingo-hall/shared/fonts.css';
import { language } from '../i18n/languages';
import { openRoom } from '../room-page/open-room';
import { Television } from './Television';

const watching = openRoom('tv', Television);
// Nobody stands at a television to choose its language, so it follows the cashier's.
watching?.view.subscribe((view) => (language.value = view?.language ?? language.peek()));
