import { allOrders, directionsIn } from '../../../shared/solvers/order.ts';
import { raceWords } from '../../i18n/race.ts';
import { ratWords as t } from '../../i18n/race-games.ts';
import { Select } from '../kit/controls.tsx';

const spelled = (order: string) =>
  t.spell(
    directionsIn(order)
      .slice(0, 4)
      .map((direction) => raceWords.directions[direction]),
  );

/** The order in which a puzzle's solver tries the directions. Null is the solver's own. */
export function OrderField({
  order = null,
  onChange,
}: {
  order?: string | null;
  onChange(order: string | null): void;
}) {
  const options = [null, ...allOrders].map((one) => [one, one ? spelled(one) : t.usualOrder] as const);
  return <Select label={t.order} value={order} options={options} onChange={onChange} />;
}
