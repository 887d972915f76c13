offline-update = A new version of Cairn is ready.
offline-update-apply = Update now
