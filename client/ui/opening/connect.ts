// The first script of the page, which `scripts/opening.js` puts in the HTML, so keep what it imports small. It opens the
// socket while the page's files are on their way, and retries any that fail.
import '../browser/polyfills.ts';
import { dialAhead } from '../../sdk/connection/dial.ts';
import { here, routeOf } from '../browser/route.ts';
import { retryFailedFiles } from './failed-files.ts';

export { dial } from '../../sdk/connection/dial.ts';

retryFailedFiles();
const { room, code } = routeOf(location);
if (room || code) dialAhead(here);
