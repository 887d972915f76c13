// Starts the page, and takes over the screen when the page cannot run or has failed.
// This file is ES5, so that a browser too old for the rest can still say so.
(function () {
  "use strict";

  var root = document.documentElement;
  var folder = root.getAttribute("data-app") || "";
  var catalogue = /** @type {HTMLScriptElement} */ (document.getElementById("boot-words"));
  /** @type {Record<string, Record<string, string>>} */
  var words = JSON.parse(catalogue.text);
  var started = false;
  var stopped = false;
  /** @type {string | undefined} */
  var record;

  /** @returns {unknown} The language in the settings, where they can be read. */
  function chosenLanguage() {
    try {
      return JSON.parse(localStorage.getItem("cairn.settings.1") || "{}").language;
    } catch (error) {
      return void error;
    }
  }

  /** The language that the page speaks or will speak. */
  function language() {
    var wishes = [started && root.lang, chosenLanguage()].concat(navigator.languages || [], navigator.language);
    var tags = wishes.map(function (wish) {
      return String(wish).split("-")[0].toLowerCase();
    });
    return tags.filter(Object.prototype.hasOwnProperty, words)[0] || "en";
  }

  /**
   * @param {HTMLElement} parent
   * @param {string} tag
   * @param {string} [key] The message that is its text.
   */
  function add(parent, tag, key) {
    var element = parent.appendChild(document.createElement(tag));
    if (key) element.textContent = words[language()][key];
    return element;
  }

  /**
   * @param {HTMLElement} parent
   * @param {string} key
   * @param {() => void} action
   */
  function addButton(parent, key, action) {
    add(parent, "button", key).addEventListener("click", action);
  }

  /**
   * Replaces all that is on the screen by a heading and a sentence.
   * @param {string} key
   */
  function stop(key) {
    stopped = true;
    root.lang = language();
    document.body.textContent = "";
    var screen = add(document.body, "main");
    screen.className = "boot";
    var card = add(screen, "div");
    card.className = "boot-card";
    var heading = add(card, "h1", key + "-title");
    add(card, "p", key);
    heading.tabIndex = -1;
    heading.focus();
    return card;
  }

  /** @param {File} file */
  function download(file) {
    var link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    link.click();
  }

  /** In an app installed on iOS, a download saves nothing or leaves no way back. */
  function saveRecord() {
    var file = new File([record || ""], "game.cairn", { type: "application/octet-stream" });
    var isInstalledOnIos = "standalone" in navigator && navigator.standalone;
    if (!isInstalledOnIos || !navigator.canShare || !navigator.canShare({ files: [file] })) return download(file);
    // If the sheet is closed or refused, the button is still there.
    navigator.share({ files: [file] }).catch(function () {});
  }

  function reload() {
    location.reload();
  }

  function goHome() {
    history.pushState(null, "", "#/");
    reload();
  }

  /**
   * @param {string} key
   * @param {string} details
   */
  function fail(key, details) {
    if (stopped) return;
    var card = stop(key);
    var buttons = add(card, "div");
    buttons.className = "boot-buttons";
    if (record) addButton(buttons, "boot-download", saveRecord);
    addButton(buttons, "boot-reload", reload);
    if (key === "boot-fault") addButton(buttons, "boot-home", goHome);
    add(card, "h2", "boot-details");
    add(card, "pre").textContent = details;
  }

  function canRun() {
    // An empty module with a data count section, which came with bulk memory in Safari 15.
    var probe = [0, 97, 115, 109, 1, 0, 0, 0, 12, 1, 0];
    return (
      typeof WebAssembly === "object" &&
      typeof BigInt64Array === "function" &&
      WebAssembly.validate(new Uint8Array(probe))
    );
  }

  /** Container queries came no earlier than 'wasm-unsafe-eval' in any browser. */
  function forbidEval() {
    if (!CSS.supports("container-type", "size")) return;
    var policy = document.createElement("meta");
    policy.httpEquiv = "Content-Security-Policy";
    policy.content = "script-src 'self' 'wasm-unsafe-eval'";
    document.head.appendChild(policy);
  }

  /**
   * A trap, such as running out of memory, passes no panic hook. Nor does a script that is broken.
   * @param {unknown} error
   * @param {string} [script] Where it was thrown, which may be in a browser extension.
   */
  function notice(error, script) {
    if (error instanceof WebAssembly.RuntimeError) fail("boot-fault", String(error));
    else if (!started && script && script.indexOf(location.origin) === 0) fail("boot-incomplete", String(error));
  }

  /** A link scanner may have escaped a link's "#". In a path, 404.html and sw.js see to that first. */
  function mendAddress() {
    var parts = /^([^#]*?)%(?:25)*23([^#]*)/.exec(location.href);
    // A query's own value, such as a hashtag, does not start as a link's fragment does.
    if (!parts || (parts[1].indexOf("=") >= 0 && !/^([a-z]+\d|[/%])/i.test(parts[2]))) return;
    history.replaceState(null, "", parts[1] + "#" + parts[2].replace(/%(25)*2F/gi, "/").split(/[?&]/)[0]);
  }

  /** Once it is known, the splash speaks only the reader's language. */
  function narrowSplash() {
    Array.prototype.forEach.call(document.querySelectorAll("#slow p"), function (/** @type {HTMLElement} */ line) {
      line.hidden = line.lang !== language();
    });
  }

  if (!canRun()) {
    stop("boot-unsupported");
    return;
  }
  mendAddress();
  narrowSplash();
  // Not a <link rel="preload">, after which Safari would fetch the file a second time.
  var wasm = fetch(folder + "cairn-app_bg.wasm");
  wasm.catch(function (error) {
    fail("boot-incomplete", String(error));
  });

  window.cairnBoot = {
    wasm: wasm,
    firstLanguage: language(),
    begin: function () {
      started = true;
    },
    fault: function (details) {
      fail("boot-fault", details);
    },
    showIncomplete: function (details) {
      fail("boot-incomplete", details);
    },
    showSplash: function (shown) {
      var splash = document.getElementById("splash");
      if (splash) splash.style.display = shown ? "" : "none";
    },
    keepRecord: function (text) {
      record = text;
    },
  };

  forbidEval();
  window.addEventListener("error", function (event) {
    notice(event.error, event.filename);
  });
  window.addEventListener("unhandledrejection", function (event) {
    notice(event.reason);
  });
  var script = document.createElement("script");
  script.type = "module";
  script.src = folder + "start.js";
  script.onerror = function () {
    fail("boot-incomplete", script.src);
  };
  document.head.appendChild(script);
})();
