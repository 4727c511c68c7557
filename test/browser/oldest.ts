// What the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from 'node:module';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const OLDEST = { chrome: 87, safari_ios: 15 };

function hasIt(statements, version) {
  return [statements].flat().some(({ version_added: added, version_removed: removed, flags, alternative_name }) => {
    const since = Number.parseFloat(String(added).replace('≤', ''));
    return since <= version && !(Number.parseFloat(removed) <= version) && !flags && !alternative_name;
  });
}

/** The names under `parent` that one of `browsers` lacks, and those that all have. */
export function sort(parent, browsers = Object.keys(OLDEST)) {
  const features = Object.entries(parent).filter(([, feature]) => feature.__compat);
  const isOld = ([, { __compat }]) => browsers.every((name) => hasIt(__compat.support[name], OLDEST[name]));
  const names = (list) => list.map(([name]) => name);
  return { old: names(features.filter(isOld)), newer: names(features.filter((feature) => !isOld(feature))) };
}

export const { css } = data;
/** The language's classes and the browser's, by name. */
export const classes = { ...data.api, ...data.javascript.builtins };

/** A script that takes away every class and method that this old browser lacks. */
export function agingScript(browser) {
  const members = Object.entries(classes).map(([name, owner]) => [name, sort(owner, [browser]).newer]);
  const age = (globals, members) => {
    for (const [name, newer] of members) {
      const owner = { Window: self, TypedArray: Object.getPrototypeOf(Int8Array) }[name] ?? self[name];
      for (const member of owner ? newer : []) {
        if (member === name) continue;
        Reflect.deleteProperty(owner, member.replace('_static', ''));
        if (owner.prototype) Reflect.deleteProperty(owner.prototype, member);
      }
    }
    for (const name of globals) Reflect.deleteProperty(self, name);
  };
  return `(${age})(${JSON.stringify(sort(classes, [browser]).newer)}, ${JSON.stringify(members)})`;
}
