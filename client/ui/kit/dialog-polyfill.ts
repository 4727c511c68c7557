import './dialog-polyfill.css';
import polyfill from 'dialog-polyfill';

// Its types describe the CommonJS build, and the page gets the module.
export const { registerDialog } = polyfill as unknown as typeof polyfill.default;
