offline-update = A new version of Cairn is ready.
offline-update-apply = Update now
offline-language = This language could not be loaded. Check your connection and reload.
