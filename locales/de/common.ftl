language-name = Deutsch
list-and = { $first } und { $last }

name-has-control-character = ein Name darf keine Steuerzeichen enthalten
name-too-long = ein Name hat höchstens { $limit } Zeichen
seat-count = eine Partie hat 2 bis 5 Plätze, diese hat { $count }
notice-next = Nächster Hinweis
