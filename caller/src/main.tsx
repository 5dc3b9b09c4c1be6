import './ui/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App';
import { language, signInText } from './i18n/sign-in/text';

effect(() => {
  document.documentElement.lang = language.value;
  document.title = signInText().productName;
});

render(<App />, document.getElementById('app') ?? document.body);
