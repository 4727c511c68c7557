import type { SymbolUse, Unsettled } from '../../../shared/formats/errors.ts';
import { type Legend, type Role, roles, rolesOf } from '../../../shared/formats/text/legend.ts';
import { limits } from '../../../shared/limits.ts';
import { settleWords as t } from '../../i18n/formats.ts';
import { Segments } from '../kit/controls.tsx';

const shown = (symbol: string) => (/\s/.test(symbol) ? '␣' : symbol);

function canBe({ symbol, count }: SymbolUse, role: Role): boolean {
  if (role === 'start') return count === 1;
  if (role === 'goal') return count <= limits.goals;
  return role !== 'cost' || /^[1-9]$/.test(symbol);
}

interface LegendPickerProps {
  symbols: SymbolUse[];
  /** The roles picked so far. Conventions give the others. */
  legend?: Legend;
  onChange(legend: Legend): void;
}

export function LegendPicker({ symbols, legend, onChange }: LegendPickerProps) {
  const picked = rolesOf(legend);
  const pick = (symbol: string, role: Role) => {
    const next = [...new Map(picked).set(symbol, role)];
    onChange(
      Object.fromEntries(roles.map((each) => [each, next.filter((entry) => entry[1] === each).map(([name]) => name)])),
    );
  };
  return (
    <div class="stack tight">
      <p>{t.pickRoles}</p>
      <ul class="symbol-roles">
        {symbols.map((use) => {
          const role = picked.get(use.symbol) ?? use.role;
          return (
            <li key={use.symbol} class="row">
              <span class={`symbol as-${role ?? 'unknown'}`}>{shown(use.symbol)}</span>
              <span class="symbol-count muted">×{use.count}</span>
              <Segments
                label={t.roleOf(shown(use.symbol))}
                hideLabel
                value={role}
                options={roles.filter((each) => canBe(use, each)).map((each) => [each, t.roles[each]])}
                onChange={(next) => next && pick(use.symbol, next)}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** The top left of the file's grid, coloured by the roles known so far. */
export function SampleGrid({ symbols, sample }: Unsettled) {
  const roleOf = new Map(symbols.map(({ symbol, role }) => [symbol, role]));
  const cols = sample[0].length;
  const style = {
    gridTemplateColumns: `repeat(${cols}, 1fr)`,
    maxWidth: `${cols * Math.min(32, 300 / sample.length)}px`,
  };
  return (
    <div
      class={`sample-grid ${Math.max(cols, sample.length) > 12 ? 'dense' : ''}`}
      style={style}
      role="img"
      aria-label={t.sample}
    >
      {sample.flat().map((symbol, index) => (
        <span key={index} class={`symbol as-${roleOf.get(symbol) ?? 'unknown'}`}>
          {symbol}
        </span>
      ))}
    </div>
  );
}
