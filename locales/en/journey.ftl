journey-challenge = Challenge
journey-next-challenge = Stop { $number } · { $name }’s challenge
journey-next-game = Stop { $number } · a whole game
journey-stars = { $count } of { $of } stars
achievements-title = Achievements
