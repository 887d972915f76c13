# Shown when the wasm cannot run, so without Fluent: one line each, and no placeables.
boot-no-script = Cairn needs JavaScript. Please switch it on for this page.
boot-unsupported-title = Cairn cannot run here
boot-unsupported = This browser is too old or has WebAssembly switched off: Cairn needs Safari 15 or later, or a current Chrome, Edge or Firefox.
boot-incomplete-title = Cairn did not load
boot-incomplete = A part of the page did not arrive. Check your connection and reload. Your saved games are untouched.
boot-fault-title = Something went wrong
boot-fault = Cairn met a fault of its own and had to stop. Your saved games are still on this device.
boot-download = Download this game
boot-reload = Reload
boot-home = Go to the start page
boot-details = What happened
boot-slow = Cairn is taking long to load. If nothing happens, check your connection and reload the page.
boot-not-found = There is no page at this address. If it was a link to a game, paste it into Cairn’s library.
