import { onDemand } from '../kit/on-demand.tsx';

export const DailyPage = onDemand(async () => (await import('./page.tsx')).DailyPage);
