# Model-written starter scenes: children's play and learning, games and puzzles.
- title: Family Game Night @ Gather Round the Table
  context: board games and card games for families
  departments: [toys]
  not: [drinking, replacement]
  kinds:
    - board game
    - card game
    - playing card
    - dice game
    - trivia game / quiz game
    - word game / spelling game
    - {kind: dominoes / domino set / domino game, not: [train, rally]}
    - charades
    - tumbling tower / stacking game / tumble tower
    - checkers / draughts
    - bingo game / bingo set
    - drawing game
    - guessing game
    - tile game
    - party game
    - strategy game
    - chess set
    - backgammon
    - memory game / matching game
    - mancala
    - mahjong set
    - cribbage board
    - family game
- title: Puzzle Afternoon @ Piece by Piece
  context: jigsaw puzzles and puzzling
  departments: [toys]
  not: [foam, toddler, dog]
  kinds:
    - jigsaw puzzle / jigsaw / 1000 piece puzzle / 500 piece puzzle / 300 piece puzzle
    - {kind: puzzle mat / puzzle roll, not: [play, floor, interlocking]}
    - puzzle board
    - puzzle sorting tray / puzzle tray / puzzle sorter
    - puzzle glue
    - 3d puzzle
    - puzzle frame
    - puzzle table
    - puzzle saver
    - puzzle storage case
    - puzzle easel
    - puzzle scoop
    - {kind: wooden puzzle, not: [peg, baby, montessori]}
    - floor puzzle
    - crystal puzzle
    - puzzle ball / globe puzzle
    - magnifying lamp
- title: Brain Workout @ Think Twist Solve
  context: brain teasers and logic puzzles
  departments: [toys, books]
  kinds:
    - brain teaser / brainteaser / iq puzzle
    - speed cube / puzzle cube / magic cube
    - logic game / logic puzzle
    - sudoku
    - crossword book / crossword puzzle
    - word search book
    - puzzle box
    - metal puzzle / wire puzzle
    - tangram
    - maze ball / labyrinth game / maze puzzle / maze game
    - sliding puzzle / slide puzzle
    - chess set / chess game
    - escape room game
    - peg solitaire
    - strategy game
    - memory game
    - 3d puzzle
    - snake cube / magic snake
    - puzzle book / riddle book
    - brain game
    - mancala
    - pattern block game
- title: Poker Night @ Deal Me In
  context: poker and casino card table games
  departments: [toys, sports, party]
  age: adult
  kinds:
    - poker chip / poker set / casino chip
    - playing card / poker card
    - card shuffler
    - poker table
    - poker mat / poker felt / poker table top / poker layout
    - dealer button
    - poker chip case / poker chip tray / poker chip rack
    - card shoe / dealing shoe
    - poker card guard
    - casino dice
    - dice cup
    - roulette wheel / roulette set
    - playing card holder
    - cut card
    - blackjack set / blackjack mat
    - casino party decoration / casino banner
    - poker timer
    - craps set / craps layout
    - poker table cup holder
    - casino tablecloth
- title: Tabletop Adventure Night @ Roll for Initiative
  context: tabletop role playing games and dice
  departments: [toys, books]
  kinds:
    - polyhedral dice / rpg dice / dnd dice / d20 dice / metal dice set
    - dice tray / dice mat
    - dice tower
    - dice bag / dice pouch
    - battle mat / battle map
    - rpg miniature / fantasy miniature / dnd miniature / unpainted miniature / wargame miniature
    - game master screen / dungeon master screen / dm screen
    - rpg rulebook / roleplaying game / role playing game / player handbook
    - tabletop terrain / dungeon tile
    - character journal / character sheet
    - condition ring / initiative tracker
    - spell card
    - miniature carrying case
    - dice box / dice case
    - dice cup
    - miniature paint set
    - miniature base
    - adventure module / campaign book
    - fantasy board game
    - rpg token
- title: Trading Card Club @ Collect Swap Battle
  context: collectible trading card games and storage
  departments: [toys, office]
  kinds:
    - trading card / tcg card
    - booster pack / booster box
    - {kind: card sleeve / deck protector / penny sleeve, not: [credit, rfid, id, business, badge]}
    - deck box / deck case
    - trading card binder / trading card album / 9 pocket binder
    - toploader
    - {kind: tcg playmat / card game playmat, not: [baby]}
    - starter deck / structure deck / theme deck / commander deck
    - trading card box
    - trading card page
    - magnetic card holder
    - life counter / damage counter
    - trading card stand
    - elite trainer box
    - trading card tin / collector tin
    - collectible card game
    - graded card case / graded card holder
    - trading card divider
    - tcg dice
- title: Putting On a Show @ Magic Puppets and Applause
  context: magic tricks puppets and juggling toys
  departments: [toys]
  kinds:
    - magic kit / magic set
    - magic trick
    - magician hat / magic hat
    - magician wand
    - magician cape / magician costume
    - hand puppet / plush puppet / glove puppet
    - puppet theater / puppet theatre / puppet stage
    - finger puppet
    - marionette / string puppet
    - juggling ball
    - juggling scarf
    - diabolo
    - spinning plate
    - ventriloquist dummy
    - magic card deck / trick deck
    - juggling club / juggling ring
    - yo yo / yoyo
    - toy microphone
    - clown nose / clown wig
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
    - {kind: wooden block, not: [unfinished, calendar]}
    - baseplate / base plate / building plate
    - construction set / building set / building kit / building toy / construction toy
    - gear toy
    - take apart toy
    - toy tool set / toy workbench / kid tool set / kid workbench
    - building straw / building stick
    - foam block
    - brick table / block table
    - fort building kit
    - stacking block
    - log building toy
    - bristle block
    - toy excavator / toy bulldozer
    - toy crane
    - toy hard hat / construction worker costume
    - brick storage box
- title: Playing Chef @ Pretend Dinner Is Served
  context: pretend play kitchens and toy food
  departments: [toys]
  age: child
  kinds:
    - play kitchen / toy kitchen / kitchen playset / pretend kitchen
    - play food / toy food / pretend food / cutting fruit toy
    - toy tea set / play tea set / tea party set / tea set
    - toy cookware / play pot / toy pot
    - toy cash register / toy till / cash register
    - toy shopping cart / toy shopping trolley / shopping cart
    - kid chef costume / kid apron
    - toy toaster
    - toy coffee maker
    - toy mixer / toy blender
    - play dish
    - ice cream playset / ice cream toy
    - pretend baking set
    - toy microwave
    - toy utensil / play utensil
    - toy grill / bbq playset
    - toy pizza / pizza playset
    - toy cake / cupcake playset
    - toy sink / play sink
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
    - fairy wing / butterfly wing costume
    - dress up trunk / dress up set / dress up clothes
    - {kind: tutu, not: [doll, dog]}
    - princess tiara / princess crown / tiara
    - fairy wand / princess wand
    - play jewelry / toy jewelry / pretend jewelry
    - dress up shoe
    - firefighter costume / fireman costume
    - doctor costume / toy doctor kit
    - pirate costume
    - astronaut costume
    - felt mask / superhero mask
    - superhero costume
    - police costume
    - animal costume / dinosaur costume
    - mermaid costume
    - knight costume
    - witch costume / wizard costume
    - fairy costume
    - kid wig / princess wig
    - pretend makeup / play makeup
- title: A Day With Dolls @ Small World Big Stories
  context: dolls and dollhouse play
  departments: [toys]
  age: child
  kinds:
    - baby doll / reborn doll
    - dollhouse / doll house
    - fashion doll
    - doll clothes / doll outfit / doll dress / doll clothing / doll pajama
    - dollhouse furniture / doll furniture
    - doll stroller / doll pram
    - doll bed / doll crib / doll cradle
    - rag doll / soft doll / plush doll
    - doll high chair
    - doll shoe / doll boot
    - doll carrier
    - doll bottle / doll feeding set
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
    - toy car / diecast car / die cast car / diecast vehicle / toy vehicle
    - race track / racetrack / track set / car track
    - train set
    - toy truck
    - toy garage / parking garage playset
    - pull back car / pull back vehicle / friction car
    - road play mat / car play rug
    - wooden train track / train track
    - monster truck
    - toy car carrier / transporter truck
    - slot car
    - toy fire truck / toy fire engine / fire truck
    - toy bus
    - toy car case
    - remote control car / rc car
    - toy train
    - toy tractor
    - toy motorcycle
    - toy police car
    - toy dump truck / toy garbage truck
    - stunt car
    - car launcher
- title: Young Scientists @ Ask Test Discover
  context: science kits and educational discovery toys
  departments: [toys]
  age: child
  kinds:
    - science kit / experiment kit / science set / science experiment
    - microscope
    - chemistry set / chemistry kit
    - crystal growing kit
    - circuit kit / electronics kit / snap circuit
    - volcano kit
    - coding robot / robot kit
    - telescope
    - solar system model / solar system kit / planetarium
    - magnet science set
    - rock tumbler
    - anatomy model / human body model
    - kid lab coat
    - geode kit
    - stem kit
    - fossil dig kit / excavation kit
    - rock collection / mineral collection
    - magnifying glass
    - test tube set / lab set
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
    - alphabet block / abc block
    - alphabet poster / alphabet chart
    - reading pen
    - alphabet book / abc book
    - letter tile
    - alphabet game / letter matching game
    - talking flash card
    - foam letter
    - dry erase lapboard
    - sentence strip
    - picture book
    - reading game
    - letter tracing board
    - alphabet toy
- title: Blast Off to Space @ For Junior Astronauts
  context: space rocket and astronaut toys
  departments: [toys, books]
  age: child
  kinds:
    - toy rocket / rocket ship / toy spaceship
    - space shuttle
    - astronaut figure / astronaut toy
    - astronaut costume
    - astronaut helmet
    - solar system model / solar system kit
    - space puzzle / solar system puzzle
    - planetarium projector / star projector / galaxy projector
    - {kind: glow star, not: [wand, stick]}
    - kid telescope / telescope
    - rocket tent / spaceship tent
    - mars rover / lunar rover
    - planet ball
    - space sticker
    - model rocket
    - stomp rocket / air rocket
    - space station toy / space playset
    - space building set
    - astronaut plush / planet plush
    - moon lamp
    - astronomy book / solar system book
- title: Little Artists @ Make a Colorful Mess
  context: kids drawing painting and craft toys
  departments: [toys, crafts, office]
  age: child
  kinds:
    - crayon
    - washable marker
    - finger paint / washable paint
    - kid easel / toddler easel / art easel
    - {kind: coloring book / colouring book, not: [adult]}
    - art smock / painting smock / kid smock
    - construction paper
    - kid scissors / safety scissors
    - dot marker / dot dauber
    - kid paint brush
    - kid art set / kid art kit / kid painting kit
    - magnetic drawing board / doodle board
    - sticker book
    - easel paper roll
    - colored pencil / coloured pencil
    - watercolor paint / watercolour set
    - tempera paint / poster paint
    - drawing pad / sketch pad
    - {kind: glue stick, not: [hot, gun]}
    - glitter glue
    - scratch art
    - kid stamp set
    - kid craft kit
    - modeling clay
- title: Sensory Play @ Squish Spin and Squeeze
  context: sensory and fidget toys for kids
  departments: [toys]
  kinds:
    - play dough / playdough / play doh / modeling dough / modeling compound
    - kinetic sand / sensory sand / play sand
    - slime
    - fidget spinner / hand spinner
    - pop fidget toy / bubble popper / push pop bubble
    - sensory bin / sensory table
    - stress ball / squeeze ball
    - putty
    - busy board
    - pop tube
    - squishy toy / squishies / squeeze toy
    - liquid motion timer / sensory bottle
    - fidget cube / infinity cube
    - sensory mat
    - sensory ball
    - fidget toy
    - dough tool / dough cutter
    - sensory ring / fidget ring
    - stretchy string
    - pin art
    - tangle toy
    - rain stick / rainmaker
    - sensory swing
- title: Backyard Playtime @ Go Out and Play
  context: outdoor play equipment and toys for kids
  departments: [toys, sports]
  age: child
  kinds:
    - {kind: swing set / swingset, not: [golf]}
    - {kind: trampoline, not: [fitness, rebounder, exercise]}
    - sandbox / sandpit
    - {kind: playhouse, not: [doll, indoor, cat]}
    - bubble machine / bubble wand / bubble blower / bubble maker
    - sidewalk chalk
    - kid slide / toddler slide
    - tree swing / saucer swing / swing seat / toddler swing
    - water table
    - climbing dome / jungle gym
    - seesaw / teeter totter
    - kite
    - mud kitchen
    - playground ball
    - flying disc / frisbee
    - bounce house / bouncy castle
    - kid sprinkler / splash pad
    - sand toy
    - ring toss
    - hula hoop
    - pogo stick
    - water balloon
    - kid scooter
    - t ball set / tee ball set
- title: Rainy Day Indoors @ Burn Off the Wiggles
  context: active indoor play for young kids
  departments: [toys]
  age: child
  kinds:
    - play tent / teepee / kid tent / castle tent
    - play tunnel / crawl tunnel
    - ball pit
    - stepping stone / balance stone
    - balance board / wobble board
    - climbing triangle / foam climber / climbing arch
    - toy bowling set / kid bowling set / bowling set
    - dance mat
    - hopper ball / bouncy horse / hop ball / space hopper
    - mini basketball hoop
    - fort building kit
    - hover soccer ball
    - rocking horse / rocking animal
    - indoor swing
    - mini trampoline / toddler trampoline
    - indoor slide
    - ball pit ball
    - bean bag toss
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
    - toy piano / kid keyboard / kid piano / toy keyboard
    - toy drum / kid drum set / drum set
    - toy guitar / kid ukulele / kid guitar / ukulele
    - maraca
    - tambourine
    - toy microphone / kid karaoke machine / karaoke microphone / karaoke machine
    - egg shaker
    - harmonica
    - piano mat / music mat / keyboard mat
    - castanet
    - hand bell / wrist bell
    - kazoo
    - toy trumpet / toy saxophone
    - musical instrument set / percussion set
    - toy flute / toy recorder
    - rhythm stick
    - toy accordion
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
    - dinosaur egg
    - dinosaur book
    - remote control dinosaur / robot dinosaur
    - dinosaur costume
    - dinosaur puppet
    - dinosaur play mat
    - dinosaur mask
    - dinosaur truck / dinosaur car
    - dinosaur skeleton
    - dinosaur sticker
    - dinosaur building set / dinosaur building block
    - dinosaur playset
    - dinosaur game
    - dinosaur race track
    - dinosaur painting kit
    - dinosaur tent
    - dinosaur tattoo
- title: Bedtime Stories @ One More Chapter
  context: children's storybooks and bedtime comforts
  departments: [books, toys, home, baby]
  age: child
  kinds:
    - picture book
    - bedtime story book / storybook / bedtime book
    - board book
    - fairy tale book
    - teddy bear / plush bear
    - {kind: stuffed animal / plush animal / plush toy, not: [dog chew, keychain]}
    - kid night light / nursery night light
    - star projector / night light projector
    - hand puppet / finger puppet
    - nursery rhyme book
    - story projector / story player
    - kid blanket / toddler blanket
    - kid bookshelf / kid book rack
    - pop up book
    - sound book
    - lift flap book
    - book light / clip reading light
    - kid reading pillow
    - security blanket / lovey
    - lullaby toy / sleep soother
    - kid bean bag chair
- title: Little Nature Explorers @ Look Under Every Leaf
  context: kids nature exploration and bug toys
  departments: [toys, outdoors]
  age: child
  kinds:
    - {kind: bug catcher / bug catching kit / insect catcher, not: [zapper, electric]}
    - kid binoculars / toy binoculars
    - magnifying glass / magnifier
    - {kind: butterfly net / insect net, not: [head, hammock, mosquito]}
    - bug viewer / critter cage
    - explorer vest / explorer kit
    - kid compass / toy compass
    - kid walkie talkie
    - kid flashlight / kid torch
    - ant farm
    - butterfly habitat / butterfly garden kit
    - flower press
    - scavenger hunt game
    - kid camera
    - pocket microscope / kid microscope
    - kid gardening set / kid garden tool
    - kid metal detector
    - kid headlamp / kid lantern
    - rock collection
    - terrarium kit
    - insect figure
    - birdhouse kit
- title: Back Seat Fun @ Are We There Yet
  context: travel games and activities for kids
  departments: [toys, books, baby, electronics]
  age: child
  kinds:
    - travel game / road trip game
    - kid travel tray / car seat tray
    - lcd writing tablet / lcd drawing tablet
    - activity book / activity pad
    - water reveal pad / water coloring book
    - kid headphone / children headphone
    - sticker book
    - travel bingo / road trip bingo
    - busy book / quiet book
    - magnetic puzzle
    - magnetic drawing board / doodle board
    - kid tablet
    - handheld game
    - kid card game
    - coloring book / colouring book
    - fidget toy
    - busy board
    - brain teaser
    - maze book
    - magnetic play set
    - headrest tablet holder
