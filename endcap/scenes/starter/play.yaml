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
    - trivia game
    - word game
    - {kind: dominoes / domino set, not: [train, rally]}
    - charades
    - tumbling tower / stacking game
    - checkers / draughts
    - bingo game
    - drawing game
    - guessing game
    - tile game
- title: Puzzle Afternoon @ Piece by Piece
  context: jigsaw puzzles and puzzling
  departments: [toys]
  not: [foam, toddler, dog]
  kinds:
    - jigsaw puzzle / jigsaw
    - puzzle mat / puzzle roll
    - puzzle board
    - puzzle sorting tray
    - puzzle glue
    - 3d puzzle
    - puzzle frame
    - puzzle table
    - puzzle saver
    - puzzle storage case
    - puzzle easel
    - puzzle scoop
- title: Brain Workout @ Think Twist Solve
  context: brain teasers and logic puzzles
  departments: [toys, books]
  kinds:
    - brain teaser
    - speed cube / puzzle cube / magic cube
    - logic game / logic puzzle
    - sudoku
    - crossword book
    - word search book
    - puzzle box
    - metal puzzle / wire puzzle
    - tangram
    - maze ball / labyrinth game
    - sliding puzzle
    - chess set
    - escape room game
    - peg solitaire
- title: Poker Night @ Deal Me In
  context: poker and casino card table games
  departments: [toys, sports, party]
  age: adult
  kinds:
    - poker chip / poker set
    - playing card
    - card shuffler
    - poker table
    - poker mat / poker felt
    - dealer button
    - poker chip case / poker chip tray
    - card shoe / dealing shoe
    - poker card guard
    - casino dice
    - dice cup
    - roulette wheel
    - playing card holder
    - cut card
- title: Tabletop Adventure Night @ Roll for Initiative
  context: tabletop role playing games and dice
  departments: [toys, books]
  kinds:
    - polyhedral dice / rpg dice / dnd dice
    - dice tray
    - dice tower
    - dice bag
    - battle mat / battle map
    - rpg miniature / fantasy miniature
    - game master screen / dungeon master screen
    - rpg rulebook / roleplaying game
    - tabletop terrain / dungeon tile
    - character journal / character sheet
    - condition ring / initiative tracker
    - spell card
    - miniature carrying case
- title: Trading Card Club @ Collect Swap Battle
  context: collectible trading card games and storage
  departments: [toys, office]
  kinds:
    - trading card
    - booster pack / booster box
    - card sleeve
    - deck box
    - trading card binder
    - toploader / top loader
    - {kind: tcg playmat / card game playmat, not: [baby]}
    - starter deck
    - trading card box
    - trading card page
    - magnetic card holder
    - life counter / damage counter
    - trading card stand
- title: Putting On a Show @ Magic Puppets and Applause
  context: magic tricks puppets and juggling toys
  departments: [toys]
  kinds:
    - magic kit / magic set
    - magic trick
    - magician hat
    - magician wand
    - magician cape / magician costume
    - hand puppet
    - puppet theater / puppet theatre
    - finger puppet
    - marionette
    - juggling ball
    - juggling scarf
    - diabolo
    - spinning plate
    - ventriloquist dummy
- title: Little Builders @ Stack It Sky High
  context: building and construction toys
  departments: [toys]
  age: child
  kinds:
    - building block
    - building brick
    - magnetic tile
    - marble run
    - {kind: wooden block, not: [unfinished, calendar]}
    - baseplate / base plate
    - construction set / building set
    - gear toy
    - take apart toy
    - toy tool set / toy workbench
    - building straw / building stick
    - foam block
    - brick table / block table
    - fort building kit
- title: Playing Chef @ Pretend Dinner Is Served
  context: pretend play kitchens and toy food
  departments: [toys]
  age: child
  kinds:
    - play kitchen / toy kitchen
    - play food / toy food
    - toy tea set / play tea set
    - toy cookware / play pot
    - toy cash register / toy till
    - toy shopping cart / toy shopping trolley
    - kid chef costume / kid apron
    - toy toaster
    - toy coffee maker
    - toy mixer / toy blender
    - play dish
    - ice cream playset / ice cream toy
    - pretend baking set
    - toy microwave
- title: Let's Play Dress-Up @ Be Anyone Today
  context: kids dress up and pretend play
  departments: [toys, clothing]
  age: child
  kinds:
    - {kind: princess costume / princess dress, not: [doll, wedding]}
    - superhero cape
    - fairy wing / butterfly wing costume
    - dress up trunk
    - {kind: tutu, not: [doll, dog]}
    - princess tiara / princess crown
    - fairy wand / princess wand
    - play jewelry
    - dress up shoe
    - firefighter costume
    - doctor costume / toy doctor kit
    - pirate costume
    - astronaut costume
    - felt mask
- title: A Day With Dolls @ Small World Big Stories
  context: dolls and dollhouse play
  departments: [toys]
  age: child
  kinds:
    - baby doll
    - dollhouse / doll house
    - fashion doll
    - doll clothes / doll outfit
    - dollhouse furniture
    - doll stroller / doll pram
    - doll bed / doll crib
    - rag doll
    - doll high chair
    - doll shoe
    - doll carrier
    - doll bottle / doll feeding set
    - doll wardrobe / doll closet
    - doll family
- title: Playroom Speedway @ Ready Set Vroom
  context: toy cars trains and race tracks
  departments: [toys]
  age: child
  kinds:
    - toy car
    - race track / racetrack
    - train set
    - toy truck
    - toy garage / parking garage playset
    - pull back car
    - road play mat / car play rug
    - wooden train track
    - monster truck
    - toy car carrier / transporter truck
    - slot car
    - toy fire truck / toy fire engine
    - toy bus
    - toy car case
- title: Young Scientists @ Ask Test Discover
  context: science kits and educational discovery toys
  departments: [toys]
  age: child
  kinds:
    - science kit / experiment kit
    - microscope
    - chemistry set
    - crystal growing kit
    - circuit kit / electronics kit
    - volcano kit
    - coding robot / robot kit
    - telescope
    - solar system model
    - magnet science set
    - rock tumbler
    - anatomy model
    - kid lab coat
    - geode kit
- title: Learning to Read @ From ABC to Stories
  context: early literacy and alphabet learning toys
  departments: [toys, books, office]
  age: child
  kinds:
    - alphabet flash card
    - magnetic letter
    - alphabet puzzle
    - sight word card / sight word game
    - phonics game / phonics card
    - phonics book / early reader book
    - letter tracing book / handwriting workbook
    - spelling game
    - alphabet block
    - alphabet poster / alphabet chart
    - reading pen
    - alphabet book
    - letter tile
- title: Blast Off to Space @ For Junior Astronauts
  context: space rocket and astronaut toys
  departments: [toys, books]
  age: child
  kinds:
    - toy rocket / rocket ship
    - space shuttle
    - astronaut figure
    - astronaut costume
    - astronaut helmet
    - solar system model
    - space puzzle / solar system puzzle
    - planetarium projector / star projector
    - glow star
    - kid telescope
    - rocket tent / spaceship tent
    - mars rover / lunar rover
    - planet ball
    - space sticker
- title: Little Artists @ Make a Colorful Mess
  context: kids drawing painting and craft toys
  departments: [toys, crafts, office]
  age: child
  kinds:
    - crayon
    - washable marker
    - finger paint / washable paint
    - kid easel / toddler easel
    - {kind: coloring book / colouring book, not: [adult]}
    - art smock / painting smock
    - construction paper
    - kid scissors / safety scissors
    - dot marker
    - kid paint brush
    - kid art set
    - magnetic drawing board / doodle board
    - sticker book
    - easel paper roll
- title: Sensory Play @ Squish Spin and Squeeze
  context: sensory and fidget toys for kids
  departments: [toys]
  kinds:
    - play dough / playdough
    - kinetic sand / sensory sand
    - slime
    - fidget spinner
    - pop fidget toy / bubble popper
    - sensory bin / sensory table
    - stress ball / squeeze ball
    - putty
    - busy board
    - pop tube
    - squishy toy
    - liquid motion timer / sensory bottle
    - fidget cube
    - sensory mat
- title: Backyard Playtime @ Go Out and Play
  context: outdoor play equipment and toys for kids
  departments: [toys, sports]
  age: child
  kinds:
    - swing set
    - {kind: trampoline, not: [fitness, rebounder, exercise]}
    - sandbox / sandpit
    - {kind: playhouse, not: [doll, indoor, cat]}
    - bubble machine / bubble wand
    - sidewalk chalk
    - kid slide / toddler slide
    - tree swing / saucer swing
    - water table
    - climbing dome
    - seesaw / teeter totter
    - kite
    - mud kitchen
    - playground ball
- title: Rainy Day Indoors @ Burn Off the Wiggles
  context: active indoor play for young kids
  departments: [toys]
  age: child
  kinds:
    - play tent / teepee
    - play tunnel / crawl tunnel
    - ball pit
    - stepping stone / balance stone
    - balance board / wobble board
    - climbing triangle / foam climber
    - toy bowling set / kid bowling set
    - dance mat
    - hopper ball / bouncy horse
    - mini basketball hoop
    - fort building kit
    - hover soccer ball
    - rocking horse
    - indoor swing
- title: Kids' Music Time @ Shake Tap and Sing
  context: toy musical instruments for children
  departments: [toys]
  age: child
  kinds:
    - xylophone / glockenspiel
    - toy piano / kid keyboard
    - toy drum / kid drum set
    - toy guitar / kid ukulele
    - maraca
    - tambourine
    - toy microphone / kid karaoke machine
    - egg shaker
    - harmonica
    - piano mat
    - castanet
    - hand bell / wrist bell
    - kazoo
    - toy trumpet / toy saxophone
- title: Dinosaur Adventure @ Stomp Dig Roar
  context: dinosaur toys and prehistoric play
  departments: [toys, books]
  age: child
  kinds:
    - dinosaur figure / dinosaur toy
    - dinosaur plush / stuffed dinosaur
    - fossil dig kit / dinosaur dig kit
    - dinosaur puzzle
    - dinosaur egg
    - dinosaur book
    - remote control dinosaur / robot dinosaur
    - dinosaur costume
    - dinosaur puppet
    - dinosaur play mat
    - dinosaur mask
    - dinosaur truck
    - dinosaur skeleton
    - dinosaur sticker
- title: Bedtime Stories @ One More Chapter
  context: children's storybooks and bedtime comforts
  departments: [books, toys, home, baby]
  age: child
  kinds:
    - picture book
    - bedtime story book / storybook
    - board book
    - fairy tale book
    - teddy bear
    - {kind: stuffed animal, not: [dog chew, keychain]}
    - kid night light / nursery night light
    - star projector
    - hand puppet / finger puppet
    - nursery rhyme book
    - story projector / story player
    - kid blanket
    - kid bookshelf / kid book rack
    - pop up book
- title: Little Nature Explorers @ Look Under Every Leaf
  context: kids nature exploration and bug toys
  departments: [toys, outdoors]
  age: child
  kinds:
    - bug catcher
    - kid binoculars
    - magnifying glass
    - butterfly net
    - bug viewer / critter cage
    - explorer vest / explorer kit
    - kid compass / toy compass
    - kid walkie talkie
    - kid flashlight / kid torch
    - ant farm
    - butterfly habitat
    - flower press
    - scavenger hunt game
    - kid camera
- title: Back Seat Fun @ Are We There Yet
  context: travel games and activities for kids
  departments: [toys, books, baby, electronics]
  age: child
  kinds:
    - travel game
    - kid travel tray
    - lcd writing tablet
    - activity book
    - water reveal pad / water coloring book
    - kid headphone
    - sticker book
    - travel bingo / road trip bingo
    - busy book / quiet book
    - magnetic puzzle
    - magnetic drawing board
    - kid tablet
    - handheld game
    - kid card game
