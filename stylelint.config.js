export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    // Sheets are ordered by component, not by specificity.
    "no-descending-specificity": null,
    // By package.json's browserslist.
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true }],
  },
};
