status-suspense = Voyons voir…
victory-counting = On compte les points…
victory-skip = Passer
victory-picture-short = Image
victory-picture = Image du résultat
victory-picture-failed = L’image n’a pas pu être dessinée. Rechargez la page et réessayez.
victory-save = Enregistrer
victory-share = Partager
