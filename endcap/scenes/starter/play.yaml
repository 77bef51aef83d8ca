# Model-written starter scenes: children's play and learning, games and puzzles.
- title: Family Game Night @ Gather Round the Table
  context: board games and card games for families
  departments: [toys]
  not: [drinking, replacement]
  kinds:
    - {kind: board game, not: [couples, nsfw, bachelorette, expansion, solo]}
    - {kind: card game, not: [couples, nsfw, bachelorette, expansion, booster, shower, dirty]}
    - {kind: playing card, not: [marked, trick, miniature, tarot]}
    - {kind: dice game, not: [couples, sex, yard, lawn, golf]}
    - {kind: trivia game / quiz game, not: [shower, bridal, bachelorette, dirty]}
    - {kind: word game / spelling game, not: [sight, phonics, shower]}
    - {kind: dominoes / domino set / domino game, not: [train, rally]}
    - charades
    - {kind: tumbling tower / stacking game / tumble tower, not: [toddler, montessori]}
    - checkers / draughts
    - {kind: bingo game / bingo set, not: [shower, bridal, bachelorette, classroom, sight]}
    - {kind: drawing game, not: [adults only, shower]}
    - {kind: guessing game, not: [shower, bridal, birthday]}
    - tile game
    - {kind: party game, not: [shower, bridal, bachelorette, nsfw, dirty, pin, inflatable, outdoor, scratch]}
    - {kind: strategy game, not: [expansion, solo, wargame]}
    - chess set
    - backgammon
    - memory game / matching game
    - mancala
    - mahjong set
    - cribbage board
    - {kind: family game, not: [outdoor, yard, lawn, pool, beach]}
- title: Puzzle Afternoon @ Piece by Piece
  context: jigsaw puzzles and puzzling
  departments: [toys]
  not: [foam, toddler, dog]
  kinds:
    - {kind: jigsaw puzzle / jigsaw / 1000 piece puzzle / 500 piece puzzle / 300 piece puzzle, not: [blank, sublimation, blade, cordless]}
    - {kind: puzzle mat / puzzle roll, not: [play, floor, interlocking, exercise, gym, tile]}
    - {kind: puzzle board, not: [peg, montessori, busy, shape, alphabet, sudoku]}
    - puzzle sorting tray / puzzle tray / puzzle sorter
    - puzzle glue
    - 3d puzzle
    - puzzle frame
    - puzzle table
    - puzzle saver
    - puzzle storage case
    - puzzle easel
    - puzzle scoop
    - {kind: wooden puzzle, not: [peg, baby, montessori, chunky, alphabet, name, blank]}
    - floor puzzle
    - crystal puzzle
    - {kind: puzzle ball / globe puzzle, not: [treat, maze, fidget]}
- title: Brain Workout @ Think Twist Solve
  context: brain teasers and logic puzzles
  departments: [toys, books]
  kinds:
    - brain teaser / brainteaser / iq puzzle
    - {kind: speed cube / puzzle cube / magic cube, not: [infinity, photo]}
    - logic game / logic puzzle
    - sudoku
    - crossword book / crossword puzzle
    - word search book
    - {kind: puzzle box, not: [jigsaw, storage]}
    - {kind: metal puzzle / wire puzzle, not: [model]}
    - tangram
    - maze ball / labyrinth game / maze puzzle / maze game
    - sliding puzzle / slide puzzle
    - chess set / chess game
    - escape room game
    - peg solitaire
    - {kind: abstract strategy game, not: [expansion]}
    - {kind: memory game, not: [toddler, baby]}
    - 3d brain teaser puzzle / 3d interlocking puzzle
    - snake cube / magic snake
    - {kind: puzzle book / riddle book, not: [jigsaw, toddler]}
    - brain game
    - mancala
- title: Poker Night @ Deal Me In
  context: poker and casino card table games
  departments: [toys, sports, party]
  age: adult
  kinds:
    - {kind: poker chip / poker set / casino chip, not: [golf, harley, sobriety, bingo]}
    - {kind: playing card / poker card, not: [pinochle, tarot, trick, magic, mini, kids, euchre, uno, canasta, marked]}
    - card shuffler
    - poker table
    - poker mat / poker felt / poker table top / poker layout
    - dealer button
    - poker chip case / poker chip tray / poker chip rack
    - card shoe / dealing shoe
    - poker card guard
    - {kind: casino dice, not: [fuzzy, inflatable]}
    - dice cup
    - {kind: roulette wheel / roulette set, not: [drinking, shot, balloon]}
    - {kind: playing card holder, not: [kids, canasta, little hands]}
    - poker cut card / casino cut card / blackjack cut card
    - blackjack set / blackjack mat
    - {kind: casino party decoration / casino banner, not: [birthday]}
    - poker timer
    - craps set / craps layout
    - poker table cup holder
    - casino tablecloth
- title: Tabletop Adventure Night @ Roll for Initiative
  context: tabletop role playing games and dice
  departments: [toys, books]
  kinds:
    - polyhedral dice / rpg dice / dnd dice / d20 dice / metal dice set
    - {kind: dice tray / dice mat, not: [craps, shut]}
    - dice tower
    - dice bag / dice pouch
    - {kind: battle mat / battle map, not: [beyblade, pokemon, yugioh]}
    - rpg miniature / fantasy miniature / dnd miniature / unpainted miniature / wargame miniature
    - game master screen / dungeon master screen / dm screen
    - rpg rulebook / roleplaying game / role playing game / player handbook
    - tabletop terrain / dungeon tile
    - rpg character journal / dnd character journal / rpg character sheet / dnd character sheet
    - condition ring / initiative tracker
    - {kind: spell card, not: [yugioh, yu gi oh, spelling, tarot, oracle]}
    - miniature carrying case
    - {kind: dice box / dice case, not: [shut, casino, magic trick]}
    - {kind: dice cup, not: [poker, casino, bar, farkle, yahtzee, backgammon, liar]}
    - miniature paint set
    - {kind: miniature base, not: [bulb, dollhouse]}
    - rpg adventure module / dnd campaign book / rpg campaign book
    - fantasy board game
    - rpg token
- title: Trading Card Club @ Collect Swap Battle
  context: collectible trading card games and storage
  departments: [toys, office]
  kinds:
    - {kind: trading card / tcg card, not: [artist, blank]}
    - {kind: booster pack / booster box, not: [battery, jump, seat]}
    - {kind: card sleeve / deck protector / penny sleeve, not: [credit, rfid, id, business, badge, tarot, greeting, gift, key, insurance, library]}
    - {kind: deck box / deck case, not: [patio, outdoor, gallon, tarot]}
    - trading card binder / trading card album / 9 pocket binder
    - toploader
    - {kind: tcg playmat / card game playmat, not: [baby]}
    - {kind: starter deck / structure deck / theme deck / commander deck, not: [tarot]}
    - trading card box
    - trading card page
    - magnetic trading card holder / one touch card holder / 35pt magnetic card holder
    - {kind: life counter / damage counter, not: [kitchen]}
    - trading card stand
    - elite trainer box
    - trading card tin / tcg tin
    - collectible card game
    - graded card case / graded card holder
    - trading card divider
    - tcg dice
- title: Putting On a Show @ Magic Puppets and Applause
  context: magic tricks puppets and juggling toys
  departments: [toys]
  kinds:
    - {kind: magic kit / magic set, not: [clay, sand, science, gathering, painting, copybook, cube, water, track]}
    - {kind: magic trick, not: [prank]}
    - {kind: magician hat / magic top hat, not: [sorting, witch]}
    - magician wand
    - magician cape / magician costume
    - {kind: hand puppet / plush puppet / glove puppet, not: [bath, washcloth]}
    - puppet theater / puppet theatre / puppet stage
    - finger puppet
    - marionette / string puppet
    - juggling ball
    - juggling scarf
    - diabolo
    - juggling spinning plate / circus spinning plate
    - ventriloquist dummy
    - magic trick deck / svengali deck / trick card deck
    - juggling club / juggling ring
    - {kind: yo yo / yoyo, not: [stroller, balloon, water, quilt]}
    - toy microphone
    - {kind: clown nose / clown wig, not: [scary, killer, evil]}
    - shadow puppet
    - ribbon wand
- title: Little Builders @ Stack It Sky High
  context: building and construction toys
  departments: [toys]
  age: child
  kinds:
    - building block
    - building brick / toy brick
    - magnetic tile / magnetic block / magnet tile
    - marble run / marble track
    - {kind: wooden block, not: [unfinished, calendar, puzzle, knife, stamp, printing, craft, sign]}
    - {kind: baseplate / base plate / building plate, not: [skateboard, tripod, router]}
    - {kind: construction set / building set / building kit / building toy / construction toy, not: [plastic model, gundam, snowman, dollhouse]}
    - gears building toy / gears building set / interlocking gear toy
    - take apart toy
    - toy tool set / toy workbench / kid tool set / kid workbench
    - building straw / building stick
    - {kind: foam block, not: [craft, floral, yoga, polystyrene, pit, sanding]}
    - brick table / block table
    - fort building kit
    - stacking block
    - log building toy
    - bristle block
    - toy excavator / toy bulldozer
    - {kind: toy crane, not: [claw, bird, plush, origami]}
    - toy hard hat / construction worker costume
    - brick storage box
- title: Playing Chef @ Pretend Dinner Is Served
  context: pretend play kitchens and toy food
  departments: [toys]
  age: child
  kinds:
    - play kitchen / toy kitchen / kitchen playset / pretend kitchen
    - play food / toy food / pretend food / cutting fruit toy
    - {kind: toy tea set / play tea set / tea party set / tea set, not: [miniature, dollhouse, bath]}
    - {kind: toy cookware / play pot / toy pot, not: [flower, plant, gold]}
    - toy cash register / toy till / cash register
    - {kind: toy shopping cart / toy shopping trolley / shopping cart, not: [mini, miniature, cover]}
    - {kind: kid chef costume / kid apron, not: [art, painting, smock, garden, tool]}
    - toy toaster
    - toy coffee maker
    - {kind: toy mixer / toy blender, not: [cement, concrete, truck, dj]}
    - {kind: play dish, not: [satellite]}
    - {kind: ice cream playset / ice cream toy, not: [squishy, plush, sand, beach, launcher, fidget, truck]}
    - pretend baking set
    - toy microwave
    - toy utensil / play utensil
    - toy grill / bbq playset
    - {kind: toy pizza / pizza playset, not: [plush, squishy, truck, turtle]}
    - {kind: toy cake / cupcake playset, not: [topper, squishy, plush, diaper]}
    - {kind: toy sink / play sink, not: [dive, diving, pool]}
    - kid chef hat
    - toy oven / toy stove
    - toy shopping basket
- title: Let's Play Dress-Up @ Be Anyone Today
  context: kids dress up and pretend play
  departments: [toys, clothing]
  age: child
  kinds:
    - {kind: princess costume / princess dress, not: [doll, wedding]}
    - superhero cape
    - {kind: fairy wing / butterfly wing costume, not: [doll]}
    - {kind: dress up trunk / dress up set / dress up clothes, not: [doll, magnetic, sticker, puzzle]}
    - {kind: tutu, not: [doll, dog, table, newborn, running]}
    - {kind: princess tiara / princess crown / tiara, not: [bridal, wedding, bride, cake, quinceanera, prom]}
    - {kind: fairy wand / princess wand, not: [cake, cat]}
    - play jewelry / toy jewelry / pretend jewelry
    - {kind: dress up shoe, not: [doll, oxford, loafer, uniform]}
    - firefighter costume / fireman costume
    - doctor costume / toy doctor kit
    - pirate costume
    - astronaut costume
    - {kind: felt mask / superhero mask, not: [sleep, disposable]}
    - superhero costume
    - police costume
    - animal costume / dinosaur costume
    - mermaid costume
    - knight costume
    - witch costume / wizard costume
    - fairy costume
    - kid wig / princess wig
    - {kind: pretend makeup / play makeup, not: [doll]}
- title: A Day With Dolls @ Small World Big Stories
  context: dolls and dollhouse play
  departments: [toys]
  age: child
  kinds:
    - {kind: baby doll / reborn doll, not: [lingerie, voodoo, creepy]}
    - {kind: dollhouse / doll house, not: [diy]}
    - fashion doll
    - doll clothes / doll outfit / doll dress / doll clothing / doll pajama
    - dollhouse furniture / doll furniture
    - doll stroller / doll pram
    - doll bed / doll crib / doll cradle
    - {kind: rag doll / soft doll / plush doll, not: [voodoo, costume]}
    - doll high chair
    - doll shoe / doll boot
    - {kind: doll carrier, not: [pet]}
    - {kind: doll bottle / doll feeding set, not: [wine, beer]}
    - doll wardrobe / doll closet
    - doll family
    - 18 inch doll
    - princess doll
    - paper doll
    - doll playset
    - doll car / doll camper
    - doll bathtub
    - doll diaper
    - doll hair brush
    - mermaid doll
- title: Playroom Speedway @ Ready Set Vroom
  context: toy cars trains and race tracks
  departments: [toys]
  age: child
  kinds:
    - {kind: toy car / diecast car / die cast car / diecast vehicle / toy vehicle, not: [ride on, 12v, seat]}
    - {kind: race track / racetrack / track set / car track, not: [marble, penguin, duck, horse]}
    - {kind: train set, not: [potty, ornament]}
    - {kind: toy truck, not: [ride on, 12v]}
    - toy garage / parking garage playset
    - pull back car / pull back vehicle / friction car
    - road play mat / car play rug
    - wooden train track / train track
    - {kind: monster truck, not: [ride on, nitro, brushless, pinata]}
    - toy car carrier / transporter truck
    - slot car
    - {kind: toy fire truck / toy fire engine / fire truck, not: [ride on, tent, pinata, costume]}
    - toy bus
    - toy car case
    - {kind: remote control car / rc car, not: [ride on, 12v, nitro]}
    - {kind: toy train, not: [ride on]}
    - {kind: toy tractor, not: [ride on, pedal, 12v]}
    - {kind: toy motorcycle, not: [ride on, 6v, 12v]}
    - {kind: toy police car, not: [ride on, 12v]}
    - toy dump truck / toy garbage truck
    - stunt car
    - car launcher
- title: Young Scientists @ Ask Test Discover
  context: science kits and educational discovery toys
  departments: [toys]
  age: child
  kinds:
    - science kit / experiment kit / science set / science experiment
    - {kind: microscope, not: [soldering, trinocular, jeweler, industrial]}
    - chemistry set / chemistry kit
    - crystal growing kit
    - {kind: circuit kit / electronics kit / snap circuit, not: [breaker, soldering, repair]}
    - volcano kit
    - coding robot / robot kit
    - {kind: telescope, not: [pirate, spyglass]}
    - solar system model / solar system kit / planetarium
    - magnet science set
    - rock tumbler
    - {kind: anatomy model / human body model, not: [medical, dental, pelvis, acupuncture]}
    - kid lab coat
    - geode kit
    - {kind: stem kit, not: [valve, bike, flower]}
    - fossil dig kit / excavation kit
    - rock collection / mineral collection
    - {kind: magnifying glass, not: [senior, jeweler, headband, sewing]}
    - {kind: test tube set / lab set, not: [shot, halloween, vase]}
    - physics kit
    - solar robot
    - microscope slide
    - plant growing kit
- title: Learning to Read @ From ABC to Stories
  context: early literacy and alphabet learning toys
  departments: [toys, books, office]
  age: child
  kinds:
    - alphabet flash card / abc flash card / alphabet flashcard / letter flash card
    - magnetic letter / alphabet magnet
    - alphabet puzzle / abc puzzle / letter puzzle
    - sight word card / sight word game
    - phonics game / phonics card
    - phonics book / early reader book
    - letter tracing book / handwriting workbook
    - spelling game
    - {kind: alphabet block / abc block, not: [bead, stamp, cake]}
    - alphabet poster / alphabet chart
    - {kind: reading pen, not: [dyslexia, scanner, translator]}
    - alphabet book / abc book
    - {kind: letter tile, not: [craft, wall, pendant]}
    - alphabet game / letter matching game
    - talking flash card
    - {kind: foam letter, not: [sticker, adhesive, craft, floral]}
    - dry erase lapboard
    - sentence strip
    - {kind: picture book, not: [album, photo]}
    - reading game
    - letter tracing board
    - {kind: alphabet toy, not: [lore, plush]}
- title: Blast Off to Space @ For Junior Astronauts
  context: space rocket and astronaut toys
  departments: [toys, books]
  age: child
  kinds:
    - {kind: toy rocket / rocket ship / toy spaceship, not: [raccoon, league, pool, dive, balloon]}
    - space shuttle
    - {kind: astronaut figure / astronaut toy, not: [cake, topper]}
    - astronaut costume
    - astronaut helmet
    - solar system model / solar system kit
    - space puzzle / solar system puzzle
    - planetarium projector / star projector / galaxy projector
    - {kind: glow star, not: [wand, stick, putty, bracelet]}
    - {kind: kid telescope / telescope, not: [pirate, spyglass]}
    - rocket tent / spaceship tent
    - mars rover / lunar rover
    - {kind: planet ball, not: [dog, golf]}
    - {kind: space sticker, not: [parking, jam]}
    - model rocket
    - stomp rocket / air rocket
    - space station toy / space playset
    - {kind: space building set, not: [saving]}
    - astronaut plush / planet plush
    - moon lamp
    - astronomy book / solar system book
- title: Little Artists @ Make a Colorful Mess
  context: kids drawing painting and craft toys
  departments: [toys, crafts, office]
  age: child
  kinds:
    - {kind: crayon, not: [lip, lumber, marking, bath, face, hair]}
    - {kind: washable marker, not: [fabric, sewing, quilting]}
    - {kind: finger paint / washable paint, not: [face, body, hair, nail]}
    - {kind: kid easel / toddler easel / art easel, not: [display, plate, studio]}
    - {kind: coloring book / colouring book, not: [adult]}
    - art smock / painting smock / kid smock
    - construction paper
    - kid scissors / safety scissors
    - {kind: dot marker / dot dauber, not: [bingo, floor, carpet]}
    - kid paint brush
    - kid art set / kid art kit / kid painting kit
    - magnetic drawing board / doodle board
    - sticker book
    - easel paper roll
    - {kind: colored pencil / coloured pencil, not: [professional, artist, adult, eyeliner]}
    - {kind: watercolor paint / watercolour set, not: [professional, artist grade, tube]}
    - tempera paint / poster paint
    - {kind: drawing pad / sketch pad, not: [graphics, stylus, charcoal]}
    - {kind: glue stick, not: [hot, gun, melt, wig]}
    - glitter glue
    - scratch art
    - kid stamp set
    - kid craft kit
    - {kind: modeling clay, not: [professional, polymer, sulfur]}
- title: Sensory Play @ Squish Spin and Squeeze
  context: sensory and fidget toys for kids
  departments: [toys]
  kinds:
    - play dough / playdough / play doh / modeling dough / modeling compound
    - {kind: kinetic sand / sensory sand / play sand, not: [bucket, shovel]}
    - {kind: slime, not: [tire, sealant, licker, candy, plush]}
    - fidget spinner / hand spinner
    - pop fidget toy / bubble popper / push pop bubble
    - sensory bin / sensory table
    - stress ball / squeeze ball
    - {kind: putty, not: [wood, plumber, epoxy, mounting, hair, museum, scar]}
    - busy board
    - pop tube
    - squishy toy / squishies / squeeze toy
    - liquid motion timer / sensory bottle
    - fidget cube / infinity cube
    - sensory mat
    - sensory ball
    - fidget toy
    - {kind: dough tool / dough cutter, not: [pastry, bread, pizza, stainless, scraper]}
    - sensory ring / fidget ring
    - stretchy string
    - {kind: pin art, not: [enamel, brooch, lapel, safety]}
    - tangle toy
    - {kind: rain stick / rainmaker, not: [shower]}
    - sensory swing
- title: Backyard Playtime @ Go Out and Play
  context: outdoor play equipment and toys for kids
  departments: [toys, sports]
  age: child
  kinds:
    - {kind: swing set / swingset, not: [golf, doll, dollhouse, porch, bird]}
    - {kind: trampoline, not: [fitness, rebounder, exercise, finger, water]}
    - {kind: sandbox / sandpit, not: [zen, tabletop, desktop, sensory]}
    - {kind: playhouse, not: [doll, indoor, cat, dollhouse, cardboard, disney junior, pee wee]}
    - {kind: bubble machine / bubble wand / bubble blower / bubble maker, not: [bath, bathtub, wedding, dmx]}
    - sidewalk chalk
    - {kind: kid slide / toddler slide, not: [sandal, slipper, shoe]}
    - {kind: tree swing / saucer swing / swing seat / toddler swing, not: [indoor, porch, electric]}
    - {kind: water table, not: [lamp]}
    - climbing dome / jungle gym
    - seesaw / teeter totter
    - {kind: kite, not: [kiteboarding, surfing, fishing]}
    - mud kitchen
    - playground ball
    - {kind: flying disc / frisbee, not: [golf]}
    - bounce house / bouncy castle
    - kid sprinkler / splash pad
    - {kind: sand toy, not: [kinetic, art, timer]}
    - {kind: ring toss, not: [pool, hook, tabletop, drinking, handheld]}
    - {kind: hula hoop, not: [weighted, smart]}
    - pogo stick
    - water balloon
    - kid scooter
    - t ball set / tee ball set
- title: Rainy Day Indoors @ Burn Off the Wiggles
  context: active indoor play for young kids
  departments: [toys]
  age: child
  kinds:
    - {kind: play tent / teepee / kid tent / castle tent, not: [camping, beach, bed, pee]}
    - {kind: play tunnel / crawl tunnel, not: [agility, cat, rabbit, train]}
    - ball pit
    - {kind: stepping stone / balance stone, not: [garden, paint, mosaic, memorial]}
    - {kind: balance board / wobble board, not: [desk, wii, therapy, maze]}
    - climbing triangle / foam climber / climbing arch
    - {kind: toy bowling set / kid bowling set / bowling set, not: [tabletop, desktop, lawn, yard]}
    - dance mat
    - hopper ball / bouncy horse / hop ball / space hopper
    - {kind: mini basketball hoop, not: [pool, bath, trampoline, desktop, finger]}
    - fort building kit
    - hover soccer ball
    - {kind: rocking horse / rocking animal, not: [ornament, miniature, figurine]}
    - {kind: indoor swing, not: [electric, infant, bird, porch]}
    - mini trampoline / toddler trampoline
    - {kind: indoor slide, not: [sandal, slipper, shoe]}
    - ball pit ball
    - {kind: bean bag toss, not: [regulation, yard, pool]}
    - hopscotch mat
    - kid balance beam
    - play parachute
    - sit spin toy
    - velcro dart board / sticky ball dartboard
- title: Kids' Music Time @ Shake Tap and Sing
  context: toy musical instruments for children
  departments: [toys]
  age: child
  kinds:
    - xylophone / glockenspiel
    - {kind: toy piano / kid keyboard / kid piano / toy keyboard, not: [computer, typing]}
    - toy drum / kid drum set / drum set
    - {kind: toy guitar / kid ukulele / kid guitar / ukulele, not: [miniature, hero]}
    - maraca
    - tambourine
    - {kind: toy microphone / kid karaoke machine / karaoke microphone / karaoke machine, not: [prop, inflatable]}
    - egg shaker
    - harmonica
    - piano mat / music mat / keyboard mat
    - castanet
    - {kind: hand bell / wrist bell, not: [dinner, service, call]}
    - kazoo
    - toy trumpet / toy saxophone
    - musical instrument set / percussion set
    - {kind: toy flute / toy recorder, not: [voice, champagne]}
    - rhythm stick
    - {kind: toy accordion, not: [tube, fidget]}
    - toy violin
    - rain stick
    - tongue drum
- title: Dinosaur Adventure @ Stomp Dig Roar
  context: dinosaur toys and prehistoric play
  departments: [toys, books]
  age: child
  kinds:
    - dinosaur figure / dinosaur toy / dinosaur figurine / t rex figure / dino toy / dino figure
    - dinosaur plush / stuffed dinosaur / dinosaur stuffed animal / dino plush
    - fossil dig kit / dinosaur dig kit / dinosaur excavation kit
    - dinosaur puzzle
    - {kind: dinosaur egg, not: [bath bomb, candy, mold]}
    - {kind: dinosaur book, not: [guest, address]}
    - remote control dinosaur / robot dinosaur
    - dinosaur costume
    - dinosaur puppet
    - dinosaur play mat
    - {kind: dinosaur mask, not: [disposable, sleep, reusable]}
    - dinosaur truck / dinosaur car
    - dinosaur skeleton
    - {kind: dinosaur sticker, not: [wall, car, nail]}
    - dinosaur building set / dinosaur building block
    - dinosaur playset
    - {kind: dinosaur game, not: [shower]}
    - dinosaur race track
    - dinosaur painting kit
    - dinosaur tent
    - dinosaur tattoo
- title: Bedtime Stories @ One More Chapter
  context: children's storybooks and bedtime comforts
  departments: [books, toys, home, baby]
  age: child
  kinds:
    - {kind: picture book, not: [album, photo]}
    - bedtime story book / storybook / bedtime book
    - {kind: board book, not: [busy, counting, potty, erase]}
    - fairy tale book
    - {kind: teddy bear / plush bear, not: [valentine, graduation, rose, keychain, memorial]}
    - {kind: stuffed animal / plush animal / plush toy, not: [dog chew, keychain, giant, backpack, squeaky, stroller]}
    - kid night light / nursery night light
    - star projector / night light projector
    - nursery rhyme book
    - story projector / story player
    - {kind: kid blanket / toddler blanket, not: [picnic, stroller, car seat]}
    - kid bookshelf / kid book rack
    - pop up book
    - {kind: sound book, not: [potty, learning, dictionary]}
    - lift flap book
    - book light / clip reading light
    - kid reading pillow
    - security blanket / lovey
    - lullaby toy / sleep soother
- title: Little Nature Explorers @ Look Under Every Leaf
  context: kids nature exploration and bug toys
  departments: [toys, outdoors]
  age: child
  kinds:
    - {kind: bug catcher / bug catching kit / insect catcher, not: [zapper, electric, sticky, trap, fly]}
    - kid binoculars / toy binoculars
    - {kind: magnifying glass / magnifier, not: [senior, reading, jeweler, page, headband, screen, sewing]}
    - {kind: butterfly net / insect net, not: [head, hammock, mosquito]}
    - bug viewer / critter cage
    - {kind: explorer vest / explorer kit, not: [dora, space, ford]}
    - {kind: kid compass / toy compass, not: [geometry, math, drawing]}
    - kid walkie talkie
    - {kind: kid flashlight / kid torch, not: [projector, story]}
    - ant farm
    - butterfly habitat / butterfly garden kit
    - {kind: flower press, not: [nail, cookie]}
    - {kind: scavenger hunt game, not: [indoor, bridal, bachelorette, christmas, road, travel]}
    - {kind: kid camera, not: [monitor, print, projector]}
    - pocket microscope / kid microscope
    - kid gardening set / kid garden tool
    - kid metal detector
    - {kind: kid headlamp / kid lantern, not: [paper, halloween, christmas]}
    - rock collection
    - {kind: terrarium kit, not: [unicorn, reptile]}
    - insect figure
    - birdhouse kit
- title: Back Seat Fun @ Are We There Yet
  context: travel games and activities for kids
  departments: [toys, books, baby, electronics]
  age: child
  kinds:
    - {kind: travel game / road trip game, not: [toss, outdoor, lawn, drinking]}
    - kid travel tray / car seat tray
    - lcd writing tablet / lcd drawing tablet
    - {kind: activity book / activity pad, not: [wedding]}
    - water reveal pad / water coloring book
    - kid headphone / children headphone
    - sticker book
    - travel bingo / road trip bingo
    - busy book / quiet book
    - {kind: magnetic puzzle, not: [wall, fridge, refrigerator]}
    - magnetic drawing board / doodle board
    - kid tablet
    - handheld game
    - {kind: kid card game, not: [shower, classroom]}
    - {kind: coloring book / colouring book, not: [adult, giant]}
    - fidget toy
    - {kind: busy board, not: [wall]}
    - brain teaser
    - maze book
    - {kind: magnetic play set, not: [fishing, fridge, refrigerator, tile]}
    - headrest tablet holder
