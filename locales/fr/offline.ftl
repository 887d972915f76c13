offline-update = Une nouvelle version de Cairn est prête.
offline-update-apply = Mettre à jour
offline-language = Cette langue n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez.
