import { language } from '../i18n/languages';
import { openRoom } from '../room-page/open-room';
import { plainText, readStored } from '../storage/stored';
import { PlayerPage } from './PlayerPage';

const watching = openRoom('play', PlayerPage);
// Most phones are set to English, whatever their owner reads, so the hall's language comes first.
watching?.view.subscribe((view) => {
  if (view?.language && !readStored('language', plainText)) language.value = view.language;
});
