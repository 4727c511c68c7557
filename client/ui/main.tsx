import './opening/connect.ts';
import './tokens.css';
import './base.css';
import './kit/controls.css';
import './kit/surfaces.css';
import './kit/overlays.css';
import './kit/board-view.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followPreferences } from './browser/theme.ts';
import { guardDoubleClicks } from './kit/double-click.ts';

followPreferences();
guardDoubleClicks();
render(<App />, document.getElementById('app') as HTMLElement);
