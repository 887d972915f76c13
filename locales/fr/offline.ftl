offline-update = Une nouvelle version de Cairn est prête.
offline-update-apply = Mettre à jour
