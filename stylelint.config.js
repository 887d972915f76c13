export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    // Sheets are ordered by component, not by specificity.
    "no-descending-specificity": null,
    // By package.json's browserslist.
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          // Each is for a mouse or for a touch screen, and the Safari that has one knows it.
          "css-touch-action",
          "css-resize",
          "css3-cursors",
          "css3-cursors-grab",
          "css3-cursors-newer",
          // Refinements that Safari 15.0 skips with no harm: base.css rings every focus there.
          "css-containment",
          "css-focus-visible",
          "css-overscroll-behavior",
          "css-scroll-behavior",
        ],
      },
    ],
  },
};
