import './opening/connect.ts';
import './tokens.css';
import './base.css';
import './kit/controls.css';
import './kit/surfaces.css';
import './kit/overlays.css';
import './kit/board-view.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { sendLeftWork } from './browser/left-work.ts';
import { followPreferences } from './browser/theme.ts';
import { guardDoubleClicks } from './kit/double-click.ts';

followPreferences();
guardDoubleClicks();
sendLeftWork();
// If the script that joins failed on its first fetch, a notice has taken this element's place.
const app = document.getElementById('app');
if (app) render(<App />, app);
