import { Section } from './controls.tsx';

export type KeyRow = [action: string, ...keys: string[]];

export function KeyList({ title, rows }: { title: string; rows: KeyRow[] }) {
  return (
    <Section title={title}>
      <dl class="stack tight">
        {rows.map(([action, ...keys]) => (
          <div key={action} class="row">
            <dt class="grow">{action}</dt>
            <dd class="row">
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
