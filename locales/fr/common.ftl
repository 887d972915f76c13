language-name = Français
list-and = { $first } et { $last }

name-has-control-character = un nom ne peut pas contenir de caractères de contrôle
name-too-long = un nom compte au plus { $limit } caractères
seat-count = une partie compte 2 à 5 places, et celle-ci en a { $count }
notice-next = Message suivant
