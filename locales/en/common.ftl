language-name = English
list-and = { $first } and { $last }

name-has-control-character = a name cannot hold control characters
name-too-long = a name has at most { $limit } characters
seat-count = a game has 2 to 5 seats, and this one has { $count }
notice-next = Next notice
