ladder-rung = Échelon { $number }
ladder-strength = { $rung } · cote { $rating }
ladder-spoken = { $name }, ordinateur à l’échelon { $number }
ladder-next-rival = Votre prochain rival : { $name }
ladder-next = Suivant : { $name }
ladder-change = Cote { $rating } ({ $change })
ladder-unrated = Non classée
ladder-play = Jouer contre { $name }
ladder-all = Les douze rivaux de l’ordinateur
ladder-rating = Votre cote
ladder-no-rating = Terminez sans aide une partie contre l’ordinateur, et vous en aurez une.
ladder-certainty = { $state ->
    [provisional] Provisoire : à
   *[other] À
} { $margin } près, après { $count ->
    [one] { $count } partie classée
   *[other] { $count } parties classées
}
ladder-graph = Votre cote de partie en partie, de { $first } à { $last }
ladder-scale = Cette échelle est propre à Cairn, mesurée contre ses programmes et non contre des humains. La cote vient des parties sans aide de la bibliothèque où une seule personne ici a affronté l’ordinateur : une sauvegarde l’emporte donc avec elle.

ladder-glen-more-1 = Prend ce qui est tout près, et oublie que s’étendre coûte des points.
ladder-glen-more-2 = Adore moutons et bœufs, et oublie souvent de les échanger.
ladder-glen-more-3 = Bâtit des villages, et veut un chef de chacun.
ladder-glen-more-4 = Irait loin pour un tonneau de whisky.
ladder-glen-more-5 = Saute loin, et garde un petit territoire.
ladder-glen-more-6 = Amasse un peu de tout, et ne résiste à aucune foire.
ladder-glen-more-7 = Collectionne châteaux et lochs.
ladder-glen-more-8 = Un solide distillateur, à qui peu de choses échappent.
ladder-glen-more-9 = Un fin marchand, qui a l’œil sur les foires.
ladder-glen-more-10 = Ne laisse rien passer, mais joue au premier regard.
ladder-glen-more-11 = Essaie vos meilleures réponses avant de jouer.
ladder-glen-more-12 = Prévoit de nombreux tours. Cairn n’a rien de plus fort.

ladder-moai-1 = Nourrit d’abord son clan, et regarde à peine le vôtre.
ladder-moai-2 = File en forêt, et vit de manche en manche.
ladder-moai-3 = Rêve de hautes statues, et se presse au volcan.
ladder-moai-4 = Mise gros, car il aime jouer en premier.
ladder-moai-5 = Préfère les raids aux champs.
ladder-moai-6 = Bluffe en forêt avec ses ouvriers les plus faibles.
ladder-moai-7 = Se bat pour chaque arbre.
ladder-moai-8 = Prévoit bien, et lance un raid dès qu’il le peut.
ladder-moai-9 = Se trompe rarement, et bluffe peut-être.
ladder-moai-10 = Ne laisse rien passer, et vérifie comment la manche peut finir.
ladder-moai-11 = Devine vos secrets, et voit au-delà de cette manche.
ladder-moai-12 = Pèse longuement chaque coup. Cairn n’a rien de plus fort.
