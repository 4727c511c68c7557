/**
 * A Vite plugin. A module goes whole into one chunk, so a first visit that needs one function of it also gets all that
 * later code needs. Each `{ of, importer }` gives the importers that match a copy, which keeps only what they use.
 */
export function ownCopies(rules) {
  return {
    name: 'own-copies',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!rules.some((rule) => source.endsWith(rule.of) && rule.importer.test(importer))) return null;
      return `${(await this.resolve(source, importer)).id}?copy`;
    },
  };
}
