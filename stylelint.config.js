/** Holds the client's CSS to the oldest browsers in package.json. Biome does the linting. */

const features = [
  // A browser that ignores these loses nothing that a player needs.
  "properties.overscroll-behavior",
  "properties.text-size-adjust",
  // The plug-in cannot tell a grid, where `start` is old, from a flex box. There write `flex-start`.
  "properties.align-content.flex_context.start_end",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { partialImplementation: true, features } }],
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"], // It misses these.
  },
};
