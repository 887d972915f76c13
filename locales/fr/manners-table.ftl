resign = Abandonner
resign-as = { $name } abandonne
resign-question = Abandonner cette partie ?
resign-cancel = Continuer à jouer
resign-ends = La partie se termine aussitôt et compte comme une défaite. C’est définitif.
resign-goes-on = L’ordinateur continue à cette place, qui finira dernière quels que soient ses points. Cela compte comme une défaite, et c’est définitif.
resign-ended = { $name } a abandonné.
resign-played-on = { $name } a abandonné. L’ordinateur continue à sa place.
resign-standing-in = L’ordinateur joue pour { $name }
resign-won = { $name } gagne par abandon
resign-no-final-scoring = Ce sont les points au moment de l’abandon. La partie n’a pas eu de décompte final.
resigned-name = { $name } (abandon)

fair-seats = Tant que la partie n’est pas finie, la place d’un ami ne peut pas être jouée sur cet appareil. Si vous vous êtes trompé de place, supprimez définitivement la partie dans la bibliothèque, puis rouvrez le lien.
fair-undo = Avec des amis à distance, un coup est définitif dès qu’un tirage, un lancer ou un secret l’a suivi.
fair-computer = Seul votre ami peut confier sa place à l’ordinateur, qui jouerait ses cartes.
fair-no-branch = Cette partie entre amis n’est pas finie, et une copie montrerait leurs secrets. Vous pourrez jouer à partir d’ici une fois qu’elle sera terminée.
fair-branched = Ceci est une nouvelle partie, avec d’autres tirages à venir, car celle avec vos amis n’est pas finie.
