menu = Menu
undo = Annuler le coup
redo = Rétablir le coup
skip = Accélérer
share = Partager
seats = Places
log = Journal
log-earlier = Voir les coups précédents
announcements = Ce qui se passe
status-turn = { $name } joue
status-turns = { $names } jouent
status-many-turns = { $count } personnes jouent
status-thinking = { $name } réfléchit…
status-chance = Tirage…
status-unnamed = Les coups en attente se jouent…
status-over = Partie terminée
winners = { $count ->
    [one] { $names } gagne
   *[other] { $names } se partagent la victoire
}
worker-failed = L’ordinateur n’a pas pu réfléchir en arrière-plan. La partie continue avec un remplaçant plus simple, et n’est pas classée.
worker-stalled = L’ordinateur n’a pas pu réfléchir. Votre partie est conservée et attend son coup.
worker-again = Réessayer
coach-failed = Impossible de lancer le conseiller. Recharger la page peut aider ; votre partie est conservée.

question-title = Jouer quand même ?
question-confirm = Jouer

undo-question = Revenir en arrière ?
undo-confirm = Revenir en arrière
undo-past-chance = Cela revient avant un tirage, un lancer ou un secret dévoilé. Le hasard ne change pas, et la partie sera marquée « avec aide ».
undo-friends = Cela annule ce qu’a joué { $names }.
undo-sent = Ces coups ont déjà été envoyés ou reçus : vos amis auraient une autre partie que vous.
undo-queues = Les coups mis en attente par { $names } seront abandonnés.
undo-others-decision = Cela annule la dernière décision du joueur précédent, qui choisira de nouveau.

curtain-pass = Passez l’appareil à { $name }
curtain-lift = Je suis { $name }
curtain-send-link = Envoyer plutôt un lien
seat-choice = Quelle est votre place ?
seat-choice-one = Je suis { $name }
seat-choice-pending = Personne n’a dit qui est sur cet appareil
seat-choice-open = Choisir une place
seat-choice-next = doit jouer
seat-choice-none = Je ne fais que regarder
seat-choice-all = Nous sommes tous là
seats-assisted = Si une place change de mains, la partie est marquée « avec aide ».
seats-choose-again = Changer qui joue sur cet appareil
waiting-for = À { $name } de jouer, par lien
waiting-close = Ranger ce bandeau
send-link = Envoyer le lien
share-after-computers = L’ordinateur termine son tour…

history = Revoir la partie
history-first = Au début
history-previous = Tour précédent
history-next = Tour suivant
history-last = Au dernier coup
history-place = Après le tour { $turn } sur { $turns }
history-branch = Jouer à partir d’ici
history-branched = Ceci est une nouvelle partie. L’originale est dans la bibliothèque.
history-close = Fermer l’historique

hint = Conseil
hint-thinking = Recherche de bons coups…
hint-play = Jouer ce coup
hint-to-win = de gagner
hint-chance = { $percent ->
    [0] <1 %
    [100] >99 %
   *[other] { $percent } %
}
hint-close = Fermer le conseil
win-chance = { $percent ->
    [0] Moins de 1 % de chances de gagner
    [100] Plus de 99 % de chances de gagner
   *[other] { $percent } % de chances de gagner
}

review = Bilan
review-progress = Le conseiller passe la partie en revue…
review-chances = Chances de gagner
review-chart = Les chances de gagner de chacun en pourcentage, tour après tour
