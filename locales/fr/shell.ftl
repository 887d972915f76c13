game-glen-more = Glen More
game-glen-more-blurb = Faites grandir un clan des Highlands tuile après tuile. Commercez, distillez, sans trop vous étaler.
game-glen-more-note = À deux ou trois, le dé joue toujours.
game-moai = Moai
game-moai-blurb = Misez, bluffez et sculptez des statues sur l’île de Pâques, tandis que bois et vivres s’épuisent.
game-moai-note = La manche, le décompte et le contenu de la boîte sont ceux publiés. Les faces des cartes, la hauteur des statues et le nombre de cases sont une création de Cairn.
page-title = { $page } · Cairn
close = Fermer
cancel = Renoncer
rules = Règles
new-game = Nouvelle partie
player-unnamed = Joueur { $seat }
computer-unnamed = Ordinateur { $seat }

home-link = Accueil
home-tagline = Deux jeux de plateau. Hors ligne, entre amis ou contre l’ordinateur.
home-library = Bibliothèque
home-stats = Statistiques
home-learn = Apprendre
home-friends = Jouer entre amis
home-credit = Un projet de fans non officiel, aux illustrations originales. Glen More est un jeu de Matthias Cramer, édité par alea. Moai est un jeu d’Adrian Dinu, édité par Face 2 Face Games.

daily-play = Donne du jour
daily-share = Partager mon score : { $points ->
    [one] { $points } point
   *[other] { $points } points
}
daily-share-earlier = Partager ce résultat : { $points ->
    [one] { $points } point
   *[other] { $points } points
}
daily-result = Donne du jour de Cairn, { $game }, { $date } : { $points ->
    [one] { $points } point
   *[other] { $points } points
}, place { $place } sur { $players }, { $help ->
    [assisted] avec aide
   *[other] sans aide
}. { $address }

setup-title = Nouvelle partie de { $game }
setup-players = Joueurs
setup-name = Nom à la place { $seat }
setup-kind = Qui joue la place { $seat }
setup-computer = Ordinateur
setup-by-link = Après chacun de vos tours, vous envoyez un lien. Pour vous en passer, ouvrez plutôt une table en direct.
setup-shuffle = Ordre des places au hasard
setup-start = Commencer
kind-human = Quelqu’un ici
kind-friend = Ami à distance
kind-random = Aléatoire
kind-greedy = Glouton
kind-flat = Monte-Carlo
kind-easy = Facile
kind-medium = Moyen
kind-hard = Difficile
kind-expert = Expert
option-die = Toujours jouer avec le dé
option-die-detail = Règle maison : le dé retire des tuiles aussi à quatre ou cinq.
option-hidden-points = Points cachés
option-hidden-points-detail = Les totaux adverses restent cachés jusqu’à la fin, comme autour d’une vraie table.
option-open-workers = Ouvriers visibles
option-open-workers-detail = Règle maison : tous les ouvriers sont posés face visible.
option-mercy = Clémence
option-mercy-detail = Règle maison : aucun clan ne subit deux catastrophes dans la même manche.

settings-title = Réglages
settings-language = Langue
settings-automatic = Automatique
settings-theme = Thème
settings-light = Clair
settings-dark = Sombre
settings-pace = Rythme
settings-slow = Lent
settings-normal = Normal
settings-fast = Rapide
settings-instant = Immédiat
settings-free-gains = Prendre les gains gratuits pour moi
settings-free-gains-detail = Dans Glen More : production, tavernes et points de déplacement, sauf si cela peut coûter quelque chose.
settings-version = Cairn { $version }
settings-relays = Relais des tables en direct
settings-relays-label = Vos propres relais, un par ligne
settings-relays-refused = Cette liste n’a pas été enregistrée : { $cause }.
settings-relays-detail = Si la liste est vide, Cairn utilise les relais publics affichés en gris. Elle vaut pour les nouvelles tables ; une table que vous rejoignez indique les siens. Aucun relais n’est contacté avant que vous en ouvriez ou en rejoigniez une.
