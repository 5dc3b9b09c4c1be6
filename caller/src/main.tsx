import './ui/base.css';
import { render } from 'preact';
import { App } from './app/App';
import { followLanguage } from './app/follow-language';

followLanguage();
render(<App />, document.getElementById('app') ?? document.body);
