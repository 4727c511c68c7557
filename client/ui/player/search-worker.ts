import '../browser/polyfills.ts';
import { serveCalls } from '../kit/worker.ts';
import { runJob } from './jobs.ts';

serveCalls({ runJob });
