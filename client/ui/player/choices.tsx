import './choices.css';
// Picking solvers and their direction order.
import { type SolverName, solverFacts, solverNames } from '../../../shared/solvers/names.ts';
import { allOrders } from '../../../shared/solvers/order.ts';
import { shortTitles, learnWords as t } from '../../i18n/learn.ts';
import { solverTitles } from '../../i18n/maze.ts';
import { Button, Select } from '../kit/controls.tsx';

/** In the order of a course, so the room's default, which builds on the others, is last. */
const taught = [...solverNames.filter((name) => name !== 'shortest'), 'shortest' as const];

const FEWEST_COMPARED = 2;
const MOST_COMPARED = 4;

export function SolverSelect(props: { label: string; solver: SolverName; onChange(solver: SolverName): void }) {
  const options = taught.map((name) => [name, solverTitles[name]] as const);
  return <Select label={props.label} value={props.solver} options={options} onChange={props.onChange} />;
}

export function SolverToggles({ solvers, onChange }: { solvers: SolverName[]; onChange(solvers: SolverName[]): void }) {
  // At either limit, a press does the nearest thing that keeps within it.
  const toggle = (name: SolverName) => {
    if (!solvers.includes(name)) onChange([...solvers.slice(0, MOST_COMPARED - 1), name]);
    else if (solvers.length > FEWEST_COMPARED) onChange(solvers.filter((other) => other !== name));
  };
  return (
    <fieldset>
      <legend class="caption legend">{t.pickSolvers}</legend>
      <div class="solver-toggles row wrap">
        {taught.map((name) => (
          <Button key={name} aria-pressed={solvers.includes(name)} onClick={() => toggle(name)}>
            {shortTitles[name]}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

interface OrderSelectProps {
  solvers: SolverName[];
  order: string | null;
  onChange(order: string | null): void;
}

/** It shows only if one of the solvers heeds the order. */
export function OrderSelect({ solvers, order, onChange }: OrderSelectProps) {
  const usual = solvers.flatMap((solver) => solverFacts[solver].defaultOrder ?? []);
  if (usual.length === 0) return null;
  // Null leaves each solver to its own order.
  const own = usual.length > 1 ? null : usual[0];
  const options = (own ? allOrders : [null, ...allOrders]).map(
    (one) => [one, one ? t.order(one) : t.ownOrders] as const,
  );
  const pick = (picked: string | null) => onChange(picked === own ? null : picked);
  return <Select label={t.directionOrder} value={order ?? own} options={options} onChange={pick} />;
}

/** What a solver promises. */
export function Facts({ solver }: { solver: SolverName }) {
  const { optimal, fewestSteps, heedsCosts } = solverFacts[solver];
  return (
    <p class="row wrap solver-facts">
      <span class={`tag ${optimal || fewestSteps ? 'arrived' : ''}`}>
        {optimal ? t.optimal : fewestSteps ? t.fewestSteps : t.notOptimal}
      </span>
      <span class={`tag ${heedsCosts ? 'arrived' : ''}`}>
        {heedsCosts ? t.heedsCosts : optimal ? t.needsEqualCosts : t.ignoresCosts}
      </span>
    </p>
  );
}
