# Model-written starter scenes: playing sports and being a fan.
- title: Soccer Practice @ Take It to the Pitch
  context: soccer balls, boots and training equipment
  departments: [sports, clothing]
  kinds:
    - soccer ball
    - soccer cleat / soccer shoe / football boot
    - {kind: shin guard / shin pad, not: [mma, boxing, muay, karate, hockey, catcher, bike]}
    - soccer goal / soccer net
    - goalkeeper glove / goalie glove
    - soccer sock
    - soccer jersey / soccer shirt
    - soccer short
    - training cone / agility cone / disc cone
    - agility ladder
    - ball pump
    - pinnie / scrimmage vest / training bib
    - soccer bag / soccer backpack
    - soccer rebounder / soccer trainer
- title: Shooting Hoops @ Nothing but Net
  context: basketballs, hoops and court clothing
  departments: [sports, clothing]
  kinds:
    - {kind: indoor basketball / outdoor basketball / official basketball, not: [autographed, signed, arcade]}
    - {kind: basketball hoop / basketball goal, not: [pool, bath]}
    - basketball shoe
    - basketball short
    - basketball jersey
    - basketball net
    - basketball sock
    - ball pump
    - shooting sleeve / basketball arm sleeve
    - basketball knee pad
    - basketball backpack / basketball bag
    - basketball backboard / basketball rim
    - sweatband / sports headband
    - basketball return / basketball rebounder
- title: Baseball Season @ Step Up to the Plate
  context: baseball and softball playing equipment
  departments: [sports]
  not: [autographed, signed]
  kinds:
    - baseball glove / softball glove / baseball mitt
    - baseball bat / softball bat
    - practice baseball / official baseball / practice softball
    - batting glove
    - batting helmet
    - baseball cleat / softball cleat
    - batting tee
    - baseball pant / softball pant
    - bat bag / baseball backpack
    - catcher mask / catcher chest protector
    - baseball net / hitting net
    - pitching machine
    - baseball sock / softball sock
    - bat grip tape
    - home plate / throw down base
- title: On the Gridiron @ Ready for Kickoff
  context: american football playing equipment and protection
  departments: [sports]
  not: [autographed, signed, soccer]
  kinds:
    - {kind: american football / composite football / official size football, not: [mini]}
    - football glove / receiver glove
    - {kind: football helmet, not: [mini, replica]}
    - football shoulder pad
    - football cleat
    - mouthguard / mouth guard
    - football pant
    - football girdle
    - kicking tee
    - flag football set / flag football belt
    - football visor
    - football chin strap
    - eye black
    - playbook wristband / wrist coach
    - tackling dummy / blocking pad
- title: Tennis Match @ Game, Set, Yours
  context: tennis rackets, balls and court clothing
  departments: [sports, clothing]
  not: [table tennis]
  kinds:
    - {kind: tennis racket / tennis racquet, not: [table]}
    - {kind: tennis ball, not: [dog, table, walker]}
    - tennis court shoe
    - tennis bag / racket bag
    - overgrip / tennis grip
    - tennis skirt / tennis skort / tennis dress
    - tennis short
    - tennis string
    - vibration dampener
    - ball hopper / tennis ball basket
    - tennis wristband / wrist sweatband
    - tennis visor
    - {kind: tennis net, not: [table, soccer]}
    - tennis trainer / tennis ball machine
- title: Pickleball with Friends @ Meet at the Court
  context: pickleball paddles, balls and nets
  departments: [sports, clothing]
  kinds:
    - pickleball paddle / pickleball racket
    - pickleball ball / outdoor pickleball
    - pickleball net
    - pickleball bag / pickleball backpack
    - pickleball shoe
    - pickleball paddle cover
    - overgrip / pickleball grip
    - court line marker / pickleball court tape
    - pickleball retriever
    - pickleball skirt / athletic skort
    - sports visor
    - cooling towel
    - pickleball shirt
- title: Round of Golf @ Tee Time Awaits
  context: golf clubs, balls and course accessories
  departments: [sports, clothing]
  not: [disc]
  kinds:
    - golf ball
    - golf club / golf driver / golf iron
    - putter
    - {kind: golf tee, not: [shirt]}
    - golf glove
    - golf bag
    - golf shoe
    - golf polo / golf shirt
    - golf towel
    - golf rangefinder / golf gps
    - divot tool
    - golf ball marker
    - golf headcover / golf head cover
    - golf push cart / golf trolley
    - golf umbrella
    - golf hat / golf cap
    - golf pant / golf trouser / golf short
- title: Volleyball Match @ Bump, Set, Spike
  context: volleyball balls, nets and player clothing
  departments: [sports, clothing]
  kinds:
    - indoor volleyball / beach volleyball / official volleyball
    - volleyball net
    - volleyball knee pad
    - volleyball shoe
    - volleyball short
    - volleyball arm sleeve
    - volleyball jersey
    - ball pump
    - volleyball bag / volleyball backpack
    - volleyball trainer / volleyball rebounder
    - volleyball sock
    - athletic tape / finger tape
    - volleyball ankle brace
- title: Hockey Practice @ Drop the Puck
  context: ice hockey sticks, skates and protection
  departments: [sports]
  not: [autographed, signed, air, field]
  kinds:
    - hockey stick
    - hockey puck
    - hockey skate
    - hockey helmet
    - hockey glove
    - hockey tape
    - hockey bag
    - hockey shin guard
    - hockey shoulder pad
    - hockey elbow pad
    - hockey pant
    - hockey goal / hockey net
    - hockey sock
    - hockey neck guard
    - mouthguard / mouth guard
- title: Cricket Match @ Walk Out to Bat
  context: cricket bats, balls and protective equipment
  departments: [sports, clothing]
  kinds:
    - cricket bat
    - cricket ball
    - cricket glove
    - cricket pad / batting leg guard
    - cricket helmet
    - cricket stump / cricket wicket
    - cricket bag
    - cricket shoe
    - cricket shirt / cricket jersey
    - cricket trouser
    - cricket bat grip
    - cricket thigh guard
    - abdominal guard / cricket box
- title: At the Skatepark @ Drop In and Roll
  context: skateboards, scooters, skates and protective pads
  departments: [sports, outdoors, clothing]
  kinds:
    - {kind: skateboard, not: [finger, electric, shirt]}
    - skateboard helmet / skate helmet
    - skateboard deck
    - {kind: skate shoe / skateboarding shoe, not: [roller]}
    - skate knee pad / skateboard knee pad
    - {kind: wrist guard, not: [snowboard, archery, bowling, gymnastics]}
    - skateboard wheel
    - skateboard truck
    - skateboard bearing / skate bearing
    - skateboard grip tape / griptape
    - skate tool
    - stunt scooter / trick scooter
    - inline skate / roller skate
    - skateboard ramp / grind rail
- title: Horseback Riding @ Saddle Up and Go
  context: equestrian riding clothing and horse tack
  departments: [sports, pets, clothing, outdoors]
  not: [motorcycle, bike, bicycle, toy]
  kinds:
    - equestrian helmet / horse riding helmet
    - breeches / jodhpur
    - paddock boot / equestrian boot / horse riding boot
    - equestrian glove / horse riding glove
    - saddle pad / numnah
    - horse saddle / western saddle / dressage saddle
    - bridle / headstall
    - {kind: rein, not: [toddler, child]}
    - {kind: stirrup, not: [legging, sock, tights, pant, ankle]}
    - half chap
    - horse girth / saddle girth / western cinch
    - snaffle bit / horse bit
    - equestrian show shirt / equestrian show jacket
    - equestrian body protector / equestrian vest
- title: Rugby Training @ Ready for the Scrum
  context: rugby balls, boots and player protection
  departments: [sports, clothing]
  not: [autographed, signed]
  kinds:
    - rugby ball
    - rugby boot / rugby cleat
    - rugby jersey
    - rugby short
    - rugby sock
    - scrum cap / rugby headguard
    - mouthguard / mouth guard / gum shield
    - kicking tee
    - rugby shoulder pad / rugby body armour
    - rugby tackle bag / tackle shield
    - rugby stud
    - ball pump
    - athletic tape / sports strapping tape
- title: Coaching the Team @ Run a Great Practice
  context: coaching, refereeing and team training equipment
  departments: [sports]
  kinds:
    - coach whistle / referee whistle / sports whistle
    - stopwatch
    - coaching clipboard / coach board / tactics board
    - training cone / agility cone / disc cone
    - pinnie / scrimmage vest / training bib
    - {kind: mesh ball bag / team equipment bag, not: [golf]}
    - ball pump
    - agility ladder
    - speed hurdle / agility hurdle
    - {kind: scoreboard / score flipper, not: [dart, clock]}
    - scorebook
    - water bottle carrier
    - first aid kit
    - ball cart
    - athletic tape
- title: Tailgate Party @ The Game Starts Here
  context: tailgating canopies, coolers, grills and games
  departments: [sports, outdoors, garden]
  kinds:
    - {kind: pop up canopy / canopy tent / pop up gazebo, not: [bed]}
    - portable grill / tailgate grill / portable bbq
    - {kind: cooler / cool box, not: [wine, air, can, evaporative]}
    - tailgate chair / camping chair / quad chair
    - cornhole set / cornhole board / bean bag toss
    - tailgate table / folding table
    - can cooler / koozie
    - grill tool set / bbq tool set
    - {kind: car flag / tailgate flag, not: [funeral]}
    - ladder toss / ladder ball
    - beer pong table
    - bottle opener
    - folding wagon / collapsible wagon
    - beverage tub / ice tub
- title: Cheering from the Stands @ Wear Your Colors
  context: sports fan clothing and stadium accessories
  departments: [sports, clothing]
  not: [autographed, signed, dog, pet]
  kinds:
    - {kind: nfl jersey / nba jersey / mlb jersey / nhl jersey / replica jersey, not: [frame]}
    - nfl cap / mlb cap / nba cap / ncaa hat / team cap
    - nfl shirt / mlb shirt / ncaa shirt / nba shirt
    - nfl hoodie / ncaa hoodie / team hoodie
    - team scarf / soccer scarf / football scarf
    - nfl beanie / nhl beanie / team beanie
    - stadium seat / bleacher seat / stadium cushion
    - clear stadium bag
    - stadium blanket
    - foam finger
    - rally towel
    - cheer pom pom / cheerleading pom pom
    - {kind: cowbell, not: [drum]}
    - megaphone
    - eye black / team face paint
- title: The Fan Cave @ Team Pride at Home
  context: sports fan home decor and memorabilia
  departments: [sports, home, kitchen]
  kinds:
    - {kind: nfl pennant / mlb pennant / team pennant, not: [necklace]}
    - nfl banner / ncaa banner / nfl flag / ncaa flag / team flag
    - nfl blanket / mlb blanket / ncaa blanket / team throw blanket
    - nfl sign / mlb sign / ncaa sign / fan cave sign
    - nfl mug / mlb mug / ncaa mug / team mug
    - jersey display case / jersey frame
    - mini helmet / replica helmet
    - autographed photo / signed photo
    - autographed baseball / autographed football / autographed basketball
    - baseball display case / football display case
    - nfl bobblehead / mlb bobblehead / nba bobblehead
    - nfl rug / ncaa rug / team rug
    - nfl pillow / ncaa pillow / mlb pillow
    - nfl pint glass / mlb pint glass / team pint glass
    - stadium poster / stadium print
    - nfl clock / ncaa clock
- title: Bowling Night @ Strikes and Spares
  context: ten pin bowling balls, shoes and bags
  departments: [sports, clothing]
  not: [toy, lawn]
  kinds:
    - bowling ball
    - bowling shoe
    - {kind: bowling ball bag / bowling tote / bowling roller bag, not: [handbag, purse]}
    - bowling shirt
    - bowling towel / bowling shammy
    - bowling ball cleaner
    - bowling tape
    - bowling wrist support / bowling wrist brace
    - bowling glove
    - bowling shoe cover
    - rosin bag / bowling grip sack
    - bowling ball polish
- title: Badminton Rally @ Keep It in the Air
  context: badminton rackets, shuttlecocks and nets
  departments: [sports, clothing]
  kinds:
    - badminton racket / badminton racquet
    - shuttlecock / badminton birdie
    - badminton net
    - badminton shoe / indoor court shoe
    - badminton bag
    - badminton string
    - overgrip / badminton grip
    - badminton shirt
    - badminton short
    - wrist sweatband / sports wristband
    - badminton sock
    - badminton trainer
