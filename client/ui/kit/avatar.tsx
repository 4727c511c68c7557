const COLOURS = 10;

/** The token of a person's colour. It follows from their id, so it is the same on every screen and after a reload. */
export const colourOf = (person: number): string => `person-${person % COLOURS}`;

/** A default name in Chinese differs from others most in its last word. */
const initial = (name: string) => [...name.replace(/^.+的(?=.)/, '')][0]?.toUpperCase();

export function Avatar({ id, name }: { id: number; name: string }) {
  return (
    <span
      class="avatar"
      style={{ background: `var(--${colourOf(id)})` }}
      data-initial={initial(name)}
      aria-hidden="true"
    />
  );
}
