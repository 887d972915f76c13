## The cards' names

moai-kind-calm = Calme
moai-kind-boat = Pirogue
moai-kind-fire = Incendie
moai-kind-sickness = Maladie
moai-kind-erosion = Érosion
moai-kind-topple = Chute
moai-kind-admiral = Amiral
moai-kind-numbered = Carte { $value }
moai-kind-raid = Raid

## What a card does

moai-help-calm = Il n’arrive rien à personne.
moai-help-boat = À la fin de cette manche, vous pouvez payer un bois pour une pirogue, qui porte un pêcheur.
moai-help-fire = Un adversaire perd un bois ou une pirogue ; s’il a alors un pêcheur de trop, le plus faible retourne en réserve.
moai-help-sickness = Un adversaire perd un ouvrier de son choix sur la case que vous désignez.
moai-help-erosion = Un champ est ruiné pour de bon : un champ vide, ou celui d’un fermier adverse, qui retourne en réserve.
moai-help-topple = Une statue adverse tombe, et ne vaut plus { $fallen ->
    [nothing] rien
   *[half] que la moitié de sa hauteur, arrondie à l’inférieur
}.
moai-help-admiral = Des voiles à l’horizon : la manche où cette carte est piochée est la dernière.
moai-help-symbols = { $wood ->
    [0] Aucun bois ne pousse.
   *[other] La forêt gagne { $wood } bois.
} Qui la prend reçoit { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} et reprend { $withdraw ->
    [one] { $withdraw } ouvrier
   *[other] { $withdraw } ouvriers
}.
moai-help-numbered = Vaut { $value } dans une enchère. Deux cartes numérotées font naître un ouvrier de la plus petite valeur ; avec un raid, elle désigne la force de la victime.
moai-help-raid = Quand la nourriture manque, jouez-la avec une carte numérotée : à votre place, un adversaire perd un ouvrier de cette force dans la forêt ou au volcan, s’il en a un.
