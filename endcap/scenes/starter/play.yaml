# Model-written starter scenes: children's play and learning, games and puzzles.
- title: Family Game Night @ Gather Round the Table
  context: board games and card games for families
  departments: [toys]
  not: [drinking, replacement, bachelorette, nsfw]
  kinds:
    - {kind: board game, doubt: 2, not: [couples, expansion, solo, storage, organizer, sleeve, insert, wargame]}
    - {kind: card game, doubt: 2, not: [couples, expansion, booster, shower, dirty, trading, tcg, sleeve, starter deck, adults only]}
    - {kind: playing card, doubt: 2, not: [marked, trick, miniature, tarot, magic, cardistry, nude]}
    - {kind: dice game, doubt: 1, not: [couples, sex, yard, lawn, golf]}
    - {kind: trivia game / quiz game, doubt: 2, not: [shower, bridal, dirty]}
    - {kind: word game / spelling game, doubt: 1, not: [sight, phonics, shower]}
    - {kind: dominoes / domino set / domino game, not: [train, rally]}
    - charades
    - {kind: tumbling tower / stacking game / tumble tower, doubt: 1, not: [toddler, montessori]}
    - checkers / draughts
    - {kind: bingo game / bingo set, doubt: 2, not: [shower, bridal, classroom, sight]}
    - {kind: drawing game, doubt: 1, not: [adults only, shower]}
    - {kind: guessing game, doubt: 1, not: [shower, bridal, birthday]}
    - {kind: tile game, doubt: 1, not: [rack, mahjong]}
    - {kind: party game, doubt: 4, not: [shower, bridal, dirty, pin, inflatable, outdoor, scratch, birthday, hen, adults only]}
    - {kind: strategy game, doubt: 2, not: [expansion, solo, wargame]}
    - {kind: chess set, doubt: 2, not: [tournament]}
    - backgammon
    - {kind: memory game / matching game, doubt: 2}
    - mancala
    - {kind: mahjong set, doubt: 2}
    - {kind: cribbage board, doubt: 1}
    - {kind: family game, not: [outdoor, yard, lawn, pool, beach]}
- title: Puzzle Afternoon @ Piece by Piece
  context: jigsaw puzzles and puzzling
  departments: [toys]
  not: [foam, toddler, dog]
  kinds:
    - {kind: jigsaw puzzle / jigsaw / 1000 piece puzzle / 500 piece puzzle / 300 piece puzzle, not: [blank, sublimation, blade, cordless]}
    - {kind: puzzle mat / puzzle roll, not: [play, floor, interlocking, exercise, gym, tile]}
    - {kind: puzzle board, doubt: 1, not: [peg, montessori, busy, shape, alphabet, sudoku]}
    - puzzle sorting tray / puzzle tray / puzzle sorter
    - puzzle glue
    - {kind: 3d puzzle, doubt: 2}
    - {kind: puzzle frame, doubt: 1, not: [autism, photo collage]}
    - {kind: puzzle table, not: [picnic, activity table]}
    - puzzle saver
    - puzzle storage case
    - puzzle easel
    - puzzle scoop
    - {kind: wooden puzzle, doubt: 3, not: [peg, baby, montessori, chunky, alphabet, name, blank, brain teaser, secret box]}
    - {kind: floor puzzle, doubt: 3}
    - {kind: crystal puzzle, doubt: 2}
    - {kind: puzzle ball / globe puzzle, doubt: 4, not: [treat, maze, fidget]}
- title: Brain Workout @ Think Twist Solve
  context: brain teasers and logic puzzles
  departments: [toys, books]
  kinds:
    - brain teaser / brainteaser / iq puzzle
    - {kind: speed cube / puzzle cube / magic cube, not: [infinity, photo, lube, lubricant, stand, fidget]}
    - logic game / logic puzzle
    - sudoku
    - crossword book / crossword puzzle
    - word search book
    - {kind: puzzle box, doubt: 1, not: [jigsaw, storage, 1000, 500, dog]}
    - {kind: metal puzzle / wire puzzle, not: [model]}
    - {kind: tangram, doubt: 1}
    - {kind: maze ball / labyrinth game / maze puzzle / maze game, doubt: 1, not: [baby, toddler, hamster]}
    - sliding puzzle / slide puzzle
    - {kind: chess set / chess game, doubt: 2}
    - escape room game
    - peg solitaire
    - {kind: abstract strategy game, doubt: 1, not: [expansion]}
    - {kind: memory game, doubt: 5, not: [toddler, baby, preschool]}
    - 3d brain teaser puzzle / 3d interlocking puzzle
    - {kind: snake cube / magic snake, doubt: 1, not: [firework]}
    - {kind: puzzle book / riddle book, doubt: 1, not: [jigsaw, toddler, baby]}
    - {kind: brain game, doubt: 1}
    - {kind: mancala, doubt: 3}
- title: Poker Night @ Deal Me In
  context: poker and casino card table games
  departments: [toys, sports, party]
  age: adult
  kinds:
    - {kind: poker chip / poker set / casino chip, not: [golf, harley, sobriety, bingo, marker, keychain, chocolate, fireplace]}
    - {kind: playing card / poker card, doubt: 2, not: [pinochle, tarot, trick, magic, mini, kids, euchre, uno, canasta, marked, giant, miniature, round, bridge]}
    - card shuffler
    - {kind: poker table, not: [fireplace, dollhouse]}
    - poker mat / poker felt / poker table top / poker layout
    - dealer button
    - poker chip case / poker chip tray / poker chip rack
    - {kind: card shoe / dealing shoe, doubt: 4, not: [greeting, birthday]}
    - poker card guard
    - {kind: casino dice, doubt: 5, not: [fuzzy, inflatable]}
    - {kind: roulette wheel / roulette set, doubt: 5, not: [drinking, shot, balloon]}
    - {kind: playing card holder, doubt: 4, not: [kids, canasta, little hands]}
    - poker cut card / casino cut card / blackjack cut card
    - {kind: blackjack set / blackjack mat, doubt: 5}
    - {kind: casino party decoration / casino banner, doubt: 3, not: [birthday]}
    - poker timer
    - poker table cup holder
    - {kind: casino tablecloth, doubt: 2}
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
    - {kind: tabletop terrain / dungeon tile, not: [railroad, railway]}
    - rpg character journal / dnd character journal / rpg character sheet / dnd character sheet
    - condition ring / initiative tracker
    - {kind: spell card, not: [yugioh, yu gi oh, spelling, tarot, oracle, witchcraft, wicca]}
    - {kind: miniature carrying case, doubt: 1, not: [doll, liquor, perfume]}
    - {kind: dice box / dice case, doubt: 2, not: [shut, casino, magic trick, yahtzee, farkle, poker]}
    - {kind: dice cup, doubt: 4, not: [poker, casino, bar, farkle, yahtzee, backgammon, liar]}
    - {kind: miniature paint set, doubt: 3}
    - {kind: miniature base, doubt: 2, not: [bulb, dollhouse]}
    - rpg adventure module / dnd campaign book / rpg campaign book
    - {kind: fantasy board game, doubt: 2, not: [football]}
    - {kind: rpg token, doubt: 1}
- title: Trading Card Club @ Collect Swap Battle
  context: collectible trading card games and storage
  departments: [toys, office]
  kinds:
    - {kind: trading card / tcg card, doubt: 1, not: [artist, blank]}
    - {kind: booster pack / booster box, not: [battery, jump, seat, power, signal, protein, laundry]}
    - {kind: card sleeve / deck protector / penny sleeve, not: [credit, rfid, id, business, badge, tarot, greeting, gift, key, insurance, library, board game, sd, hotel, phone]}
    - {kind: deck box / deck case, not: [patio, outdoor, gallon, tarot]}
    - trading card binder / trading card album / 9 pocket binder
    - {kind: toploader, not: [washer, washing, transmission]}
    - {kind: tcg playmat / card game playmat, not: [baby]}
    - {kind: starter deck / structure deck / theme deck / commander deck, not: [tarot, skateboard, mower, fingerboard]}
    - trading card box
    - trading card page
    - magnetic trading card holder / one touch card holder / 35pt magnetic card holder
    - {kind: life counter / damage counter, not: [kitchen, shelf]}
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
    - {kind: magic kit / magician kit / magic set, doubt: 2, not: [clay, sand, science, gathering, painting, copybook, cube, water, track, marker, pen, spray, paint, coloring, wizard, tool]}
    - {kind: magic trick, not: [prank]}
    - {kind: magician hat / magic top hat, not: [sorting, witch]}
    - magician wand
    - magician cape / magician costume
    - {kind: hand puppet / plush puppet / glove puppet, not: [bath, washcloth, golf, dog chew]}
    - puppet theater / puppet theatre / puppet stage
    - finger puppet
    - {kind: marionette / string puppet, not: [nightmare, fnaf]}
    - juggling ball
    - juggling scarf
    - {kind: diabolo, not: [pellet]}
    - juggling spinning plate / circus spinning plate
    - ventriloquist dummy
    - magic trick deck / svengali deck / trick card deck
    - juggling club / juggling ring
    - {kind: yo yo / yoyo, doubt: 4, not: [stroller, balloon, water, quilt]}
    - {kind: toy microphone, doubt: 3}
    - {kind: clown nose / clown wig, doubt: 3, not: [scary, killer, evil]}
    - shadow puppet
    - {kind: ribbon wand, doubt: 4, not: [wedding, cat]}
- title: Little Builders @ Stack It Sky High
  context: building and construction toys
  departments: [toys]
  age: child
  kinds:
    - {kind: building block, doubt: 1, not: [adult]}
    - {kind: building brick / toy brick, doubt: 1, not: [adult, military, wwii]}
    - magnetic tile / magnetic block / magnet tile
    - marble run / marble track
    - {kind: wooden block, doubt: 2, not: [unfinished, calendar, puzzle, knife, stamp, printing, craft, sign, yoga, carving, decor]}
    - {kind: baseplate / base plate / building plate, not: [skateboard, tripod, router]}
    - {kind: construction set / building set / building kit / building toy / construction toy, doubt: 2, not: [plastic model, gundam, snowman, dollhouse, architecture, scale, gauge, railway, paper, adult]}
    - gears building toy / gears building set / interlocking gear toy
    - {kind: take apart toy, doubt: 1}
    - {kind: toy tool set / toy workbench / kid tool set / kid workbench, doubt: 1, not: [garden, gardening, beach, dough]}
    - building straw / stick building toy
    - {kind: foam block, doubt: 2, not: [craft, floral, yoga, polystyrene, pit, sanding, packing, upholstery, carving]}
    - brick table / block table
    - fort building kit
    - stacking block
    - log building toy
    - bristle block
    - {kind: toy excavator / toy bulldozer, doubt: 3, not: [ride on, hydraulic]}
    - {kind: toy crane, doubt: 4, not: [claw, bird, plush, origami]}
    - {kind: toy hard hat / construction worker costume, doubt: 4}
    - brick storage box
- title: Playing Chef @ Pretend Dinner Is Served
  context: pretend play kitchens and toy food
  departments: [toys]
  age: child
  kinds:
    - {kind: play kitchen / toy kitchen / kitchen playset / pretend kitchen, not: [dollhouse]}
    - {kind: play food / toy food / pretend food / cutting fruit toy, not: [dog, cat, squishy, dollhouse]}
    - {kind: toy tea set / play tea set / tea party set / kid tea set / pretend tea set, doubt: 2, not: [miniature, dollhouse, bath, doll house]}
    - {kind: toy cookware / play pot / toy pot, not: [flower, plant, gold, dollhouse]}
    - {kind: toy cash register / toy till / pretend cash register, doubt: 4}
    - {kind: toy shopping cart / toy shopping trolley / kid shopping cart, doubt: 4, not: [mini, miniature, cover]}
    - {kind: kid chef costume / kid apron, not: [art, painting, smock, garden, tool]}
    - toy toaster
    - toy coffee maker
    - {kind: toy mixer / toy blender, not: [cement, concrete, truck, dj]}
    - {kind: play dish, not: [satellite]}
    - {kind: ice cream playset / ice cream toy, doubt: 2, not: [squishy, plush, sand, beach, launcher, fidget, truck]}
    - pretend baking set
    - toy microwave
    - toy utensil / play utensil
    - toy grill / bbq playset
    - {kind: toy pizza / pizza playset, doubt: 1, not: [plush, squishy, truck, turtle]}
    - {kind: toy cake / cupcake playset, doubt: 2, not: [topper, squishy, plush, diaper]}
    - {kind: toy sink / play sink, doubt: 1, not: [dive, diving, pool]}
    - kid chef hat
    - toy oven / toy stove
    - {kind: toy shopping basket, doubt: 3}
- title: Let's Play Dress-Up @ Be Anyone Today
  context: kids dress up and pretend play
  departments: [toys, clothing]
  age: child
  not: [women, woman, men, ladies, sexy]
  kinds:
    - {kind: princess costume / princess dress, doubt: 1, not: [doll, wedding, dog]}
    - {kind: superhero cape, not: [dog, doll]}
    - {kind: fairy wing / butterfly wing costume, not: [doll]}
    - {kind: dress up trunk / dress up set / dress up clothes, not: [doll, magnetic, sticker, puzzle]}
    - {kind: tutu, doubt: 1, not: [doll, dog, table, newborn, running]}
    - {kind: princess tiara / princess crown / dress up tiara, doubt: 2, not: [bridal, wedding, bride, cake, quinceanera, prom]}
    - {kind: fairy wand / princess wand, doubt: 1, not: [cake, cat]}
    - play jewelry / toy jewelry / pretend jewelry
    - {kind: dress up shoe, doubt: 2, not: [doll, oxford, loafer, uniform, lace, leather]}
    - {kind: firefighter costume / fireman costume, doubt: 1}
    - {kind: doctor costume / toy doctor kit, doubt: 1}
    - {kind: pirate costume, doubt: 3}
    - {kind: astronaut costume, doubt: 1}
    - {kind: felt mask / superhero mask, doubt: 2, not: [sleep, disposable]}
    - {kind: superhero costume, doubt: 2}
    - {kind: police costume, doubt: 3}
    - {kind: animal costume / dinosaur costume, doubt: 2}
    - {kind: mermaid costume, doubt: 3}
    - {kind: knight costume, doubt: 3}
    - {kind: witch costume / wizard costume, doubt: 3}
    - {kind: fairy costume, doubt: 2}
    - {kind: kid wig / princess wig, doubt: 2}
    - {kind: pretend makeup / play makeup, not: [doll]}
- title: A Day With Dolls @ Small World Big Stories
  context: dolls and dollhouse play
  departments: [toys]
  age: child
  kinds:
    - {kind: baby doll / reborn doll, not: [lingerie, voodoo, creepy, nightgown, chemise, nightie, unpainted]}
    - {kind: dollhouse / doll house, doubt: 1, not: [diy, wallpaper, wiring]}
    - {kind: fashion doll, doubt: 1, not: [collector]}
    - {kind: doll clothes / doll outfit / doll dress / doll clothing / doll pajama, not: [pattern, women, lingerie, nightgown]}
    - {kind: dollhouse furniture / doll furniture, doubt: 1}
    - doll stroller / doll pram
    - doll bed / doll crib / doll cradle
    - {kind: rag doll / soft doll / plush doll, doubt: 1, not: [voodoo, costume, anime, keychain, horror]}
    - doll high chair
    - {kind: doll shoe / doll boot, not: [women]}
    - {kind: doll carrier, not: [pet]}
    - {kind: doll bottle / doll feeding set, not: [wine, beer, miniature, perfume]}
    - doll wardrobe / doll closet
    - {kind: doll family, not: [nesting, russian, matryoshka]}
    - {kind: 18 inch doll, not: [porcelain]}
    - princess doll
    - {kind: paper doll, doubt: 1}
    - doll playset
    - {kind: doll car / doll camper, not: [hanging, dashboard, ornament]}
    - doll bathtub
    - doll diaper
    - doll hair brush
    - mermaid doll
- title: Playroom Speedway @ Ready Set Vroom
  context: toy cars trains and race tracks
  departments: [toys]
  age: child
  not: [collector, adult]
  kinds:
    - {kind: toy car / diecast car / die cast car / diecast vehicle / toy vehicle, doubt: 1, not: [ride on, 12v, seat, display]}
    - {kind: race track / racetrack / track set / car track, doubt: 1, not: [marble, penguin, duck, horse]}
    - {kind: train set, doubt: 3, not: [potty, ornament, gauge, ho scale, n scale, christmas]}
    - {kind: toy truck, not: [ride on, 12v]}
    - toy garage / parking garage playset
    - pull back car / pull back vehicle / friction car
    - road play mat / car play rug
    - {kind: wooden train track / train track, doubt: 2, not: [gauge, ho scale, n scale]}
    - {kind: monster truck, doubt: 1, not: [ride on, nitro, brushless, pinata]}
    - toy car carrier / toy transporter truck
    - {kind: slot car, doubt: 2, not: [tire, braid, motor, chassis]}
    - {kind: toy fire truck / toy fire engine / fire truck, doubt: 2, not: [ride on, tent, pinata, costume]}
    - {kind: toy bus, doubt: 1}
    - toy car case
    - {kind: remote control car / rc car, doubt: 2, not: [ride on, 12v, nitro, brushless, servo, esc, tire, body shell]}
    - {kind: toy train, doubt: 2, not: [ride on, gauge, ho scale, n scale]}
    - {kind: toy tractor, doubt: 3, not: [ride on, pedal, 12v]}
    - {kind: toy motorcycle, doubt: 1, not: [ride on, 6v, 12v]}
    - {kind: toy police car, not: [ride on, 12v]}
    - {kind: toy dump truck / toy garbage truck, doubt: 1}
    - stunt car
    - car launcher
- title: Young Scientists @ Ask Test Discover
  context: science kits and educational discovery toys
  departments: [toys]
  age: child
  kinds:
    - science kit / experiment kit / science set / science experiment
    - {kind: microscope, doubt: 1, not: [soldering, trinocular, jeweler, industrial, eyepiece, objective, coin, repair]}
    - chemistry set / chemistry kit
    - crystal growing kit
    - {kind: circuit kit / electronics kit / snap circuit, not: [breaker, soldering, repair, arduino, smd, raspberry]}
    - volcano kit
    - {kind: coding robot / robot kit, doubt: 2, not: [arduino, gundam, raspberry]}
    - {kind: telescope, doubt: 2, not: [pirate, spyglass, eyepiece, rifle]}
    - {kind: solar system model / solar system kit / planetarium, not: [watt, inverter, off grid]}
    - {kind: magnet science set, doubt: 1}
    - {kind: rock tumbler, doubt: 1}
    - {kind: anatomy model / human body model, doubt: 2, not: [medical, dental, pelvis, acupuncture]}
    - kid lab coat
    - geode kit
    - {kind: stem kit, not: [valve, bike, flower, faucet, shower, tire]}
    - fossil dig kit / excavation kit
    - {kind: rock collection / mineral collection, not: [cd, music, guitar]}
    - {kind: magnifying glass, doubt: 3, not: [senior, jeweler, headband, sewing, reading, lamp]}
    - {kind: test tube set / lab set, doubt: 2, not: [shot, halloween, vase]}
    - physics kit
    - solar robot
    - {kind: microscope slide, doubt: 1}
    - {kind: plant growing kit, doubt: 2}
- title: Learning to Read @ From ABC to Stories
  context: early literacy and alphabet learning toys
  departments: [toys, books, office]
  age: child
  kinds:
    - alphabet flash card / abc flash card / alphabet flashcard / letter flash card
    - {kind: magnetic letter / alphabet magnet, not: [sign, marquee, mailbox]}
    - alphabet puzzle / abc puzzle / letter puzzle
    - sight word card / sight word game
    - phonics game / phonics card
    - phonics book / early reader book
    - {kind: letter tracing book / handwriting workbook, doubt: 1}
    - {kind: spelling game, doubt: 1}
    - {kind: alphabet block / abc block, doubt: 1, not: [bead, stamp, cake]}
    - {kind: alphabet poster / alphabet chart, not: [sign language, greek, phonetic]}
    - {kind: reading pen, doubt: 1, not: [dyslexia, scanner, translator]}
    - {kind: alphabet book / abc book, not: [calligraphy, stitch, lettering]}
    - {kind: letter tile, doubt: 2, not: [craft, wall, pendant, scrapbook, jewelry]}
    - alphabet game / letter matching game
    - {kind: talking flash card, doubt: 1}
    - {kind: foam letter, doubt: 1, not: [sticker, adhesive, craft, floral]}
    - {kind: dry erase lapboard, doubt: 4}
    - {kind: sentence strip, doubt: 1}
    - {kind: picture book, doubt: 3, not: [album, photo]}
    - {kind: reading game, doubt: 1}
    - {kind: letter tracing board, doubt: 1}
    - {kind: alphabet toy, doubt: 1, not: [lore, plush, fidget]}
- title: Blast Off to Space @ For Junior Astronauts
  context: space rocket and astronaut toys
  departments: [toys, books]
  age: child
  kinds:
    - {kind: toy rocket / rocket ship / toy spaceship, doubt: 1, not: [raccoon, league, pool, dive, balloon, nerf, firework, bazooka]}
    - {kind: space shuttle, doubt: 1}
    - {kind: astronaut figure / astronaut toy, doubt: 2, not: [cake, topper, decor, resin, dashboard]}
    - astronaut costume
    - astronaut helmet
    - solar system model / solar system kit
    - {kind: space puzzle / solar system puzzle, doubt: 1, not: [saving, saver]}
    - {kind: planetarium projector / star projector / galaxy projector, doubt: 1}
    - {kind: glow star, doubt: 1, not: [wand, stick, putty, bracelet, nail, bead, earring]}
    - {kind: kid telescope / telescope, doubt: 2, not: [pirate, spyglass, eyepiece, rifle]}
    - rocket tent / spaceship tent
    - mars rover / lunar rover
    - {kind: planet ball, doubt: 1, not: [dog, golf]}
    - {kind: space sticker, doubt: 1, not: [parking, jam, bumper]}
    - {kind: model rocket, doubt: 3}
    - {kind: stomp rocket / air rocket, doubt: 1}
    - space station toy / space playset
    - {kind: space building set, doubt: 1, not: [saving]}
    - astronaut plush / planet plush
    - {kind: moon lamp, doubt: 4}
    - {kind: astronomy book / solar system book, doubt: 4}
- title: Little Artists @ Make a Colorful Mess
  context: kids drawing painting and craft toys
  departments: [toys, crafts, office]
  age: child
  kinds:
    - {kind: crayon, doubt: 1, not: [lip, lumber, marking, bath, face, hair, sketching, conte, professional, tire, repair, eye]}
    - {kind: washable marker, not: [fabric, sewing, quilting]}
    - {kind: finger paint / washable paint, not: [face, body, hair, nail]}
    - {kind: kid easel / toddler easel / art easel, doubt: 2, not: [display, plate, studio]}
    - {kind: coloring book / colouring book, not: [adult]}
    - art smock / painting smock / kid smock
    - construction paper
    - {kind: kid scissors / safety scissors, not: [hair, nail, food, medical]}
    - {kind: dot marker / dot dauber, doubt: 1, not: [bingo, floor, carpet]}
    - {kind: kid paint brush, not: [face]}
    - kid art set / kid art kit / kid painting kit
    - magnetic drawing board / doodle board
    - {kind: sticker book, not: [planner, adult, aesthetic]}
    - {kind: easel paper roll, doubt: 1}
    - {kind: colored pencil / coloured pencil, doubt: 2, not: [professional, artist, adult, eyeliner, lip, mechanical]}
    - {kind: watercolor paint / watercolour set, doubt: 3, not: [professional, artist grade, tube]}
    - {kind: tempera paint / poster paint, doubt: 1}
    - {kind: drawing pad / sketch pad, doubt: 3, not: [graphics, stylus, charcoal, professional, tablet, marker, mixed media]}
    - {kind: glue stick, doubt: 2, not: [hot, gun, melt, wig]}
    - {kind: glitter glue, not: [tattoo, body, cosmetic, eye, nail, hot]}
    - {kind: scratch art, doubt: 1}
    - {kind: kid stamp set, doubt: 1}
    - {kind: kid craft kit, doubt: 1}
    - {kind: modeling clay, doubt: 2, not: [professional, polymer, sulfur]}
- title: Sensory Play @ Squish Spin and Squeeze
  context: sensory and fidget toys for kids
  departments: [toys]
  kinds:
    - play dough / playdough / play doh / modeling dough / modeling compound
    - {kind: kinetic sand / sensory sand / play sand, not: [bucket, shovel, sandbox, sandpit]}
    - {kind: slime, not: [tire, sealant, licker, candy, plush, aquarium, remover, rancher]}
    - fidget spinner / hand spinner
    - pop fidget toy / bubble popper / push pop bubble
    - sensory bin / sensory table
    - {kind: stress ball / squeeze ball, doubt: 1}
    - {kind: putty toy / thinking putty / sensory putty / fidget putty / bouncing putty, not: [wood, plumber, epoxy, mounting, hair, museum, scar, knife]}
    - busy board
    - pop tube
    - squishy toy / squishies / squeeze toy
    - liquid motion timer / sensory bottle
    - fidget cube / infinity cube
    - sensory mat
    - sensory ball
    - fidget toy
    - {kind: play dough tool / play dough cutter / kid dough tool, not: [pastry, bread, pizza, stainless, scraper]}
    - {kind: sensory ring / fidget ring, doubt: 3, not: [sterling, stainless, women, men]}
    - stretchy string
    - {kind: pin art, not: [enamel, brooch, lapel, safety, hair, rolling, push]}
    - tangle toy
    - {kind: rain stick / rainmaker, doubt: 1, not: [shower]}
    - {kind: sensory swing, doubt: 1}
- title: Backyard Playtime @ Go Out and Play
  context: outdoor play equipment and toys for kids
  departments: [toys, sports]
  age: child
  kinds:
    - {kind: swing set / swingset, not: [golf, doll, dollhouse, porch, bird, bracket, replacement]}
    - {kind: trampoline, not: [fitness, rebounder, exercise, finger, water, replacement]}
    - {kind: sandbox / sandpit, not: [zen, tabletop, desktop, sensory]}
    - {kind: playhouse, doubt: 1, not: [doll, indoor, cat, dollhouse, cardboard, disney junior, pee wee]}
    - {kind: bubble machine / bubble wand / bubble blower / bubble maker, doubt: 1, not: [bath, bathtub, wedding, dmx]}
    - sidewalk chalk
    - {kind: kid slide / toddler slide, not: [sandal, slipper, shoe]}
    - {kind: tree swing / saucer swing / swing seat / toddler swing, not: [indoor, porch, electric]}
    - {kind: water table, not: [lamp, fountain]}
    - climbing dome / jungle gym
    - seesaw / teeter totter
    - {kind: kite, doubt: 2, not: [kiteboarding, surfing, fishing, power, traction, stunt]}
    - mud kitchen
    - playground ball
    - {kind: flying disc / frisbee, doubt: 1, not: [golf, dog]}
    - {kind: bounce house / bouncy castle, doubt: 1, not: [commercial]}
    - kid sprinkler / splash pad
    - {kind: sand toy, doubt: 2, not: [kinetic, art, timer, motion, magic, sensory, moon]}
    - {kind: ring toss, doubt: 1, not: [pool, hook, tabletop, drinking, handheld]}
    - {kind: hula hoop, doubt: 1, not: [weighted, smart, fitness, exercise]}
    - {kind: pogo stick, doubt: 1}
    - water balloon
    - {kind: kid scooter, doubt: 2}
    - t ball set / tee ball set
- title: Rainy Day Indoors @ Burn Off the Wiggles
  context: active indoor play for young kids
  departments: [toys]
  age: child
  kinds:
    - {kind: play tent / teepee / kid tent / castle tent, doubt: 1, not: [camping, beach, bed, pee]}
    - {kind: play tunnel / crawl tunnel, not: [agility, cat, rabbit, train]}
    - ball pit
    - {kind: stepping stone / balance stone, doubt: 1, not: [garden, paint, mosaic, memorial, concrete, mold, outdoor decor]}
    - {kind: balance board / wobble board, doubt: 2, not: [desk, wii, therapy, maze, surf, skate, trainer, fitness]}
    - climbing triangle / foam climber / climbing arch
    - {kind: toy bowling set / kid bowling set / bowling set, not: [tabletop, desktop, lawn, yard]}
    - {kind: dance mat, not: [pole, tap, ballet]}
    - hopper ball / bouncy horse / hop ball / space hopper
    - {kind: mini basketball hoop, not: [pool, bath, trampoline, desktop, finger]}
    - fort building kit
    - hover soccer ball
    - {kind: rocking horse / rocking animal, doubt: 1, not: [ornament, miniature, figurine, dollhouse]}
    - {kind: indoor swing, not: [electric, infant, bird, porch, hammock chair, macrame]}
    - {kind: mini trampoline / toddler trampoline, not: [fitness, rebounder, exercise, finger]}
    - {kind: indoor slide, not: [sandal, slipper, shoe]}
    - ball pit ball
    - {kind: bean bag toss, doubt: 3, not: [regulation, yard, pool, cornhole, lawn]}
    - hopscotch mat
    - kid balance beam
    - {kind: play parachute, doubt: 3, not: [soldier, throw, army]}
    - sit spin toy
    - velcro dart board / sticky ball dartboard
- title: Kids' Music Time @ Shake Tap and Sing
  context: toy musical instruments for children
  departments: [toys]
  age: child
  not: [inflatable, miniature, professional, ornament]
  kinds:
    - {kind: xylophone / glockenspiel, not: [orchestra, concert]}
    - {kind: toy piano / kid keyboard / kid piano / toy keyboard, not: [computer, typing]}
    - {kind: toy drum / kid drum set / junior drum set / toddler drum, not: [puzzle, brake]}
    - {kind: toy guitar / kid ukulele / kid guitar / toy ukulele, not: [hero]}
    - maraca
    - {kind: tambourine, not: [hi hat, mountable, pedal]}
    - {kind: toy microphone / kid karaoke machine / kid karaoke microphone, doubt: 1, not: [prop]}
    - egg shaker
    - {kind: harmonica, doubt: 1, not: [chromatic, holder, microphone]}
    - {kind: piano mat / music mat / keyboard mat, not: [desk, mouse, door]}
    - castanet
    - {kind: hand bell / wrist bell, not: [dinner, service, call]}
    - kazoo
    - toy trumpet / toy saxophone
    - {kind: musical instrument set / percussion set, not: [cleaning, repair]}
    - {kind: toy flute / toy recorder, not: [voice, champagne]}
    - rhythm stick
    - {kind: toy accordion, not: [tube, fidget]}
    - toy violin
    - rain stick
    - {kind: tongue drum, doubt: 3}
- title: Dinosaur Adventure @ Stomp Dig Roar
  context: dinosaur toys and prehistoric play
  departments: [toys, books]
  age: child
  kinds:
    - {kind: dinosaur figure / dinosaur toy / dinosaur figurine / t rex figure / dino toy / dino figure, not: [cake, dog, aquarium]}
    - {kind: dinosaur plush / stuffed dinosaur / dinosaur stuffed animal / dino plush, not: [dog, slipper, backpack]}
    - fossil dig kit / dinosaur dig kit / dinosaur excavation kit
    - dinosaur puzzle
    - {kind: dinosaur egg, not: [bath bomb, candy, mold, oatmeal]}
    - {kind: dinosaur book, not: [guest, address]}
    - remote control dinosaur / robot dinosaur
    - dinosaur costume
    - dinosaur puppet
    - dinosaur play mat
    - {kind: dinosaur mask, not: [disposable, sleep, reusable]}
    - {kind: dinosaur truck / dinosaur car, not: [seat, decal, sticker, shirt]}
    - {kind: dinosaur skeleton, doubt: 1, not: [aquarium, earring, necklace]}
    - {kind: dinosaur sticker, doubt: 1, not: [wall, car, nail]}
    - dinosaur building set / dinosaur building block
    - dinosaur playset
    - {kind: dinosaur game, not: [shower]}
    - dinosaur race track
    - dinosaur painting kit
    - dinosaur tent
    - {kind: dinosaur tattoo, doubt: 2}
- title: Bedtime Stories @ One More Chapter
  context: children's storybooks and bedtime comforts
  departments: [books, toys, home, baby]
  age: child
  kinds:
    - {kind: picture book, doubt: 2, not: [album, photo]}
    - {kind: bedtime story book / storybook / bedtime book, not: [doll, ornament, frame]}
    - {kind: board book, doubt: 3, not: [busy, counting, potty, erase]}
    - {kind: fairy tale book, doubt: 1}
    - {kind: teddy bear / plush bear, doubt: 2, not: [valentine, graduation, rose, keychain, memorial]}
    - {kind: stuffed animal / plush animal / plush toy, doubt: 4, not: [dog chew, keychain, giant, backpack, squeaky, stroller]}
    - kid night light / nursery night light
    - {kind: star projector / night light projector, doubt: 1, not: [car, dj, christmas]}
    - nursery rhyme book
    - story projector / story player
    - {kind: kid blanket / toddler blanket, doubt: 2, not: [picnic, stroller, car seat]}
    - {kind: kid bookshelf / kid book rack, doubt: 2}
    - {kind: pop up book, doubt: 4}
    - {kind: sound book, doubt: 4, not: [potty, learning, dictionary]}
    - {kind: lift flap book, doubt: 3}
    - {kind: book light / clip reading light, doubt: 1}
    - kid reading pillow
    - {kind: security blanket / lovey, doubt: 2}
    - {kind: lullaby toy / sleep soother, doubt: 2}
- title: Little Nature Explorers @ Look Under Every Leaf
  context: kids nature exploration and bug toys
  departments: [toys, outdoors]
  age: child
  kinds:
    - {kind: bug catcher / bug catching kit / insect catcher, not: [zapper, electric, sticky, trap, fly]}
    - kid binoculars / toy binoculars
    - {kind: magnifying glass / magnifier, doubt: 2, not: [senior, reading, jeweler, page, headband, screen, sewing, lamp, desk, coin]}
    - {kind: butterfly net / insect net, not: [head, hammock, mosquito]}
    - bug viewer / critter cage
    - {kind: explorer vest / explorer kit, doubt: 1, not: [dora, space, ford]}
    - {kind: kid compass / toy compass, doubt: 1, not: [geometry, math, drawing]}
    - {kind: kid walkie talkie, doubt: 5}
    - {kind: kid flashlight / kid torch, doubt: 2, not: [projector, story]}
    - ant farm
    - butterfly habitat / butterfly garden kit
    - {kind: flower press, not: [nail, cookie]}
    - {kind: scavenger hunt game, doubt: 1, not: [indoor, bridal, bachelorette, christmas, road, travel]}
    - {kind: pocket microscope / kid microscope, doubt: 1}
    - {kind: kid gardening set / kid garden tool, doubt: 2}
    - {kind: kid metal detector, doubt: 2}
    - {kind: kid headlamp / kid lantern, doubt: 1, not: [paper, halloween, christmas]}
    - {kind: rock collection, doubt: 1, not: [cd, music, guitar]}
    - {kind: terrarium kit, doubt: 1, not: [unicorn, reptile]}
    - {kind: insect figure, doubt: 1, not: [transformers, robot]}
    - {kind: birdhouse kit, doubt: 2}
    - {kind: life cycle figure / life cycle kit, doubt: 1}
- title: Back Seat Fun @ Are We There Yet
  context: travel games and activities for kids
  departments: [toys, books, baby, electronics]
  age: child
  kinds:
    - {kind: travel game / road trip game, doubt: 1, not: [toss, outdoor, lawn, drinking, poker, console]}
    - {kind: kid travel tray / car seat tray, not: [steering wheel]}
    - {kind: lcd writing tablet / lcd drawing tablet, doubt: 1}
    - {kind: activity book / activity pad, doubt: 3, not: [wedding]}
    - water reveal pad / water coloring book
    - kid headphone / children headphone
    - {kind: sticker book, doubt: 2}
    - travel bingo / road trip bingo
    - busy book / quiet book
    - {kind: magnetic puzzle, doubt: 2, not: [wall, fridge, refrigerator, map]}
    - {kind: magnetic drawing board / doodle board, doubt: 1}
    - {kind: kid tablet, doubt: 1}
    - {kind: handheld game, doubt: 2, not: [replacement, protector]}
    - {kind: kid card game, doubt: 4, not: [shower, classroom]}
    - {kind: coloring book / colouring book, doubt: 3, not: [adult, giant]}
    - {kind: fidget toy, doubt: 3}
    - {kind: busy board, doubt: 3, not: [wall]}
    - {kind: brain teaser, doubt: 4}
    - {kind: maze book, doubt: 1}
    - {kind: magnetic play set, doubt: 2, not: [fishing, fridge, refrigerator, tile]}
    - headrest tablet holder
