# The challenges of the journey. Their ideas and conditions load later, from challenges-table.ftl.

challenge-market-day = Market day
challenge-market-day-goal = You own a fair. Score { $count } points at fairs before the game ends.
challenge-less-is-more = Less is more
challenge-less-is-more-goal = Pip takes every tile in sight. Win with a smaller territory than Pip’s.
challenge-prime-cuts = Prime cuts
challenge-prime-cuts-goal = Bobbin only admires its herds. Score { $count } points at your butchers.
challenge-first-statues = The first statues
challenge-first-statues-goal = Four rounds are left. Carve { $count } statues.
