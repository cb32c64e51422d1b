/** Holds the client's JavaScript to the oldest browsers in package.json. Biome does the linting. */

import { createRequire } from "node:module";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const SAFARI = 15.4;

/** The version of Safari that brought a feature, or NaN. */
const since = (feature) =>
  Number.parseFloat([feature.__compat?.support.safari_ios].flat()[0]?.version_added?.replace?.("≤", ""));

/** Such as `AbortSignal.timeout`, which the plug-ins miss. */
const newerStatics = Object.entries(api).flatMap(([object, members]) =>
  Object.entries(members)
    .filter(([name, feature]) => name.endsWith("_static") && !(since(feature) <= SAFARI))
    .map(([name]) => ({ object, property: name.replace("_static", "") })),
);

/**
 * The plug-ins see `navigator.x` but not `element.x()`, whose type they do not know. So this lists
 * from MDN's data the names that Safari got after the floor, and had on no interface before.
 */
function newerMembers() {
  const members = Object.values({ ...api, ...javascript.builtins }).flatMap(Object.entries);
  const named = (test) =>
    members
      .filter(([, feature]) => test(since(feature)))
      .map(([name]) => name.replace(/_static$/, ""));
  const old = new Set(named((version) => version <= SAFARI));
  // A single word, such as `ready`, is as likely to be the client's own.
  const newer = named((version) => version > SAFARI).filter((name) => /^[a-z]+[A-Z]\w*$/.test(name));
  return [...new Set(newer)].filter((name) => !old.has(name));
}

export default [
  { ignores: ["**/vendor/"] },
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2022"],
  {
    settings: { polyfills: ["navigator.vibrate", "navigator.wakeLock"] }, // lib/device.js guards them.
    rules: {
      "es-x/no-array-prototype-findlast-findlastindex": "off", // Of ES2023, but in Safari 15.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-properties": ["error", ...newerStatics],
      "no-restricted-syntax": [
        "error",
        {
          selector: `CallExpression[optional=false] > MemberExpression.callee > .property[name=/^(${newerMembers().join("|")})$/]`,
          message: `Safari ${SAFARI} lacks this method. Do without it, or call it with ?.()`,
        },
      ],
    },
  },
];
