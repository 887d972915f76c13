# What the rivals say. A line may claim only what its occasion makes true: see crates/banter.
# During play it has room for 44 letters, and at the end for 60.

banter-setting = Rivals speak
banter-setting-detail = A greeting, a word on a scoring or a raid, and one at the end.
banter-spoken = { $name }: “{ $line }”

# A seedling, to whom everything is new.
banter-pip-hello = Hello! Is it starting? It’s starting!
banter-pip-hello-glen-more = Ooh, tiles! I want all of them.
banter-pip-hello-moai = An island! Did anyone bring lunch?
banter-pip-ahead = I got the most? Is that allowed?
banter-pip-behind = Wow, so many points! Teach me?
banter-pip-raiding = Oops! Sorry! Was that yours?
banter-pip-raided = Eek! I didn’t see you there!
banter-pip-won-1 = I won? I won! Wait till I tell Bobbin!
banter-pip-won-2 = I think I grew a leaf! Can we play again?
banter-pip-lost-1 = You won! I want to be like you when I’m big.
banter-pip-lost-2 = Hooray for you! I had fun the whole time.
banter-pip-shared = A shared win! Sharing is my best thing.

# Homely, and never without its knitting.
banter-bobbin-hello = Sit down, dear. I’ll just finish this row.
banter-bobbin-hello-glen-more = I do hope there will be sheep, dear.
banter-bobbin-hello-moai = Mind the sea air, dear. Take a scarf.
banter-bobbin-ahead = Well, that knitted up nicely.
banter-bobbin-behind = Lovely work, dear. So neat!
banter-bobbin-raiding = Forgive me, dear. I needed the room.
banter-bobbin-raided = Oh my, you made me drop a stitch.
banter-bobbin-won-1 = Mine this time, dear. Stay for tea and another?
banter-bobbin-won-2 = All sewn up! Now, don’t you go away cold.
banter-bobbin-lost-1 = You won, dear! I shall knit you a medal.
banter-bobbin-lost-2 = You quite unravelled me. Well done, dear.
banter-bobbin-shared = A shared win. How very cosy.

# A good neighbour, glad to do its bit.
banter-cog-hello = Morning, neighbour! Ready to pitch in?
banter-cog-hello-glen-more = Every village needs a chief, I say.
banter-cog-hello-moai = Many hands make tall statues.
banter-cog-ahead = The whole crew earned that one.
banter-cog-behind = Your crew did you proud, neighbour.
banter-cog-raiding = No hard feelings, neighbour?
banter-cog-raided = That’s one of my crew short. Fair play.
banter-cog-won-1 = A win for the crew! Drop by again, neighbour.
banter-cog-won-2 = It all meshed today. Same again tomorrow?
banter-cog-lost-1 = Your win, neighbour. I’ll tell the whole village.
banter-cog-lost-2 = You had the better works today. Hats off!
banter-cog-shared = A shared win. That’s how a village does it.

# An alarm clock with a taste for whisky.
banter-tock-hello = Right on time! Shall we?
banter-tock-hello-glen-more = Good whisky takes time. I have plenty.
banter-tock-hello-moai = I like to go first. Early bird, you know.
banter-tock-ahead = Ding! My finest hour.
banter-tock-behind = Well timed! That scoring was yours.
banter-tock-raiding = Your alarm call. Terribly sorry.
banter-tock-raided = Brrring! That woke me up.
banter-tock-won-1 = My hour has struck. Time for another?
banter-tock-won-2 = Like clockwork! Your time will come.
banter-tock-lost-1 = You win, and not a minute late. Your health!
banter-tock-lost-2 = You’ve stopped my clock. Splendid!
banter-tock-shared = A shared win, to the very second.

# Spends no word that it can save.
banter-rivet-hello = Rivet. Let’s play.
banter-rivet-hello-glen-more = Small glen. Tight joints.
banter-rivet-hello-moai = Nice island. Watch your workers.
banter-rivet-ahead = Good scoring. It holds.
banter-rivet-behind = Your scoring. Solid.
banter-rivet-raiding = Raid. Nothing personal.
banter-rivet-raided = Dented. Still here.
banter-rivet-won-1 = Won. Thanks. Again?
banter-rivet-won-2 = Mine. Good company, though.
banter-rivet-lost-1 = You won. Respect.
banter-rivet-lost-2 = Beaten. Fair and square.
banter-rivet-shared = Shared win. Suits me.

# Excitable, and all sparks.
banter-fuse-hello = Ooh, a game! I’m fizzing already!
banter-fuse-hello-glen-more = Is there a fair? Tell me there’s a fair!
banter-fuse-hello-moai = Me, bluff? Never! Well… hee hee!
banter-fuse-ahead = Whoosh! Look at those points go!
banter-fuse-behind = Bang! What a scoring you had!
banter-fuse-raiding = Surprise! Oh dear, too loud?
banter-fuse-raided = Yikes! You made me spark!
banter-fuse-won-1 = Fireworks! I won! Light me again?
banter-fuse-won-2 = Ka-boom! Oh, that was fun. One more!
banter-fuse-lost-1 = You won! That calls for fireworks!
banter-fuse-lost-2 = Pfft, I fizzled. And you dazzled!
banter-fuse-shared = A shared win! Extra fireworks!

# An old sailor whom nothing tips over.
banter-gimbal-hello = Welcome aboard. Steady as we go.
banter-gimbal-hello-glen-more = A castle by a loch. What more is there?
banter-gimbal-hello-moai = Fine trees. I have my eye on them.
banter-gimbal-ahead = A fair wind for me, that scoring.
banter-gimbal-behind = You caught the wind there, shipmate.
banter-gimbal-raiding = Coming aboard. Pardon the boots.
banter-gimbal-raided = A bit of a swell. I’ll right myself.
banter-gimbal-won-1 = First into harbour. Sail with me again?
banter-gimbal-won-2 = The tide was mine today. Tides turn.
banter-gimbal-lost-1 = Your voyage, captain. I salute you.
banter-gimbal-lost-2 = You sailed past me. A pleasure to watch.
banter-gimbal-shared = A shared win. Perfectly balanced.

# A hearty steam engine.
banter-piston-hello = Boiler’s hot, friend. All aboard!
banter-piston-hello-glen-more = Ah, I can smell the stills from here!
banter-piston-hello-moai = Plenty to haul here. Full steam!
banter-piston-ahead = Ho ho! Full pressure on that one!
banter-piston-behind = Ho! You steamed past on that scoring!
banter-piston-raiding = Coming through! Sorry, friend!
banter-piston-raided = Oof! Right in the boiler!
banter-piston-won-1 = Toot toot! First in! Ride again, friend?
banter-piston-won-2 = Ho ho, a win! Come, warm up by the boiler.
banter-piston-lost-1 = You win, friend! Let me sound the whistle!
banter-piston-lost-2 = Out of steam! The line is yours, friend.
banter-piston-shared = A shared win! Couple up the carriages!

# A polished dealer in gems.
banter-quartz-hello = Charmed. Shall we do business?
banter-quartz-hello-glen-more = Everything in this glen has its price.
banter-quartz-hello-moai = Do try to see through me, darling.
banter-quartz-ahead = A rather brilliant return, I think.
banter-quartz-behind = A gem of a scoring. My compliments.
banter-quartz-raiding = A hostile takeover. Do forgive me.
banter-quartz-raided = How cutting! I rather admire it.
banter-quartz-won-1 = A profitable day. Do call again.
banter-quartz-won-2 = The jewel is mine. The pleasure was, too.
banter-quartz-lost-1 = The prize is yours, darling. It suits you.
banter-quartz-lost-2 = Outshone! And I so seldom say that.
banter-quartz-shared = A shared win. A most elegant bargain.

# A sporting friend, full of energy.
banter-dynamo-hello = Warmed up? Let’s go, let’s go!
banter-dynamo-hello-glen-more = Race you up the glen!
banter-dynamo-hello-moai = Sun, sea and heavy lifting. Love it!
banter-dynamo-ahead = That lap was mine! Keep coming!
banter-dynamo-behind = Yes! That’s how you score!
banter-dynamo-raiding = Tackle! Up you get, champ!
banter-dynamo-raided = Good tackle! I felt that one!
banter-dynamo-won-1 = My match! Shake it out, and let’s go again!
banter-dynamo-won-2 = Got it! Every game makes you stronger.
banter-dynamo-lost-1 = You did it, champ! High five!
banter-dynamo-lost-2 = What a charge! The match is yours!
banter-dynamo-shared = A shared win! Everyone on the podium!

# Measures everything, kindly.
banter-vector-hello = Greetings. I look forward to the data.
banter-vector-hello-glen-more = So many tiles, so many futures.
banter-vector-hello-moai = Hidden cards. How interesting.
banter-vector-ahead = That scoring pointed my way.
banter-vector-behind = Your scoring was the maximum. Noted.
banter-vector-raiding = A calculated raid. My apologies.
banter-vector-raided = A direct hit. Adjusting my course.
banter-vector-won-1 = One win is a small sample. Shall we add to it?
banter-vector-won-2 = Result: mine. Enjoyment: considerable.
banter-vector-lost-1 = You win. I am revising my model, with pleasure.
banter-vector-lost-2 = I checked it twice: the game is yours.
banter-vector-shared = A shared win. An elegant solution.

# A stargazer of few and quiet words.
banter-zenith-hello = Welcome. The sky is wide tonight.
banter-zenith-hello-glen-more = Even the glen began with one stone.
banter-zenith-hello-moai = The statues watch the stars, as I do.
banter-zenith-ahead = For a moment, the stars leaned my way.
banter-zenith-behind = That scoring shone. It was yours.
banter-zenith-raiding = A cloud passes over you. Forgive it.
banter-zenith-raided = A falling star. I shall remember it.
banter-zenith-won-1 = Tonight is mine. There are many nights.
banter-zenith-won-2 = The summit is still here. Come again.
banter-zenith-lost-1 = A new star, and it bears your name.
banter-zenith-lost-2 = You have climbed above me. Enjoy the view.
banter-zenith-shared = A shared win. The sky has room.
