# Model-written starter scenes: playing sports and being a fan.
- title: Soccer Practice @ Take It to the Pitch
  context: soccer balls, boots and training equipment
  departments: [sports, clothing]
  kinds:
    - {kind: soccer ball, not: [mini, stress, hover, autographed, signed, foosball]}
    - {kind: soccer cleat / soccer shoe / football boot / soccer boot / futsal shoe, doubt: 1}
    - {kind: shin guard / shin pad, not: [mma, boxing, muay, karate, hockey, catcher, bike, taekwondo, kickboxing, motocross, baseball, softball, deadlift]}
    - soccer goal / soccer net
    - {kind: goalkeeper glove / goalie glove / soccer glove, not: [hockey, lacrosse]}
    - soccer sock
    - {kind: soccer jersey / soccer shirt / soccer uniform, doubt: 1}
    - soccer short
    - {kind: training cone / agility cone / disc cone / soccer cone / sports cone, not: [traffic]}
    - agility ladder
    - {kind: ball pump, doubt: 1, not: [exercise ball, yoga]}
    - pinnie / scrimmage vest / training bib / scrimmage jersey
    - soccer bag / soccer backpack
    - soccer rebounder / soccer trainer
    - soccer pant
    - {kind: goalkeeper jersey / goalie jersey, not: [hockey]}
    - shin guard sleeve
    - {kind: captain armband, doubt: 1}
    - {kind: mesh ball bag, doubt: 1}
    - {kind: corner flag, doubt: 2}
    - {kind: agility hurdle / speed hurdle, doubt: 1}
    - {kind: sports water bottle, doubt: 2}
- title: Shooting Hoops @ Nothing but Net
  context: basketballs, hoops and court clothing
  departments: [sports, clothing]
  kinds:
    - {kind: indoor basketball / outdoor basketball / official basketball / rubber basketball / composite basketball / size 7 basketball, not: [autographed, signed, arcade]}
    - {kind: basketball hoop / basketball goal / basketball system, not: [pool, bath, mini, door, arcade, trampoline]}
    - basketball shoe / basketball sneaker
    - basketball short
    - {kind: basketball jersey / basketball uniform, doubt: 1, not: [autographed, signed]}
    - basketball net
    - basketball sock
    - {kind: ball pump, doubt: 1}
    - shooting sleeve / basketball arm sleeve
    - basketball knee pad
    - basketball backpack / basketball bag
    - basketball backboard / basketball rim
    - {kind: sweatband / sports headband, doubt: 3, not: [yoga, hard hat, fleece]}
    - basketball return / basketball rebounder
    - {kind: basketball shirt, doubt: 2}
    - basketball compression tights
    - {kind: dribble goggle / dribble trainer, doubt: 1}
    - {kind: ball rack, doubt: 2, not: [medicine, bowling, golf, billiard, yoga, display]}
    - {kind: ankle brace, doubt: 3, not: [drop foot, night splint, plantar]}
    - {kind: sports water bottle, doubt: 3}
    - basketball pole pad
- title: Baseball Season @ Step Up to the Plate
  context: baseball and softball playing equipment
  departments: [sports]
  not: [autographed, signed]
  kinds:
    - {kind: baseball glove / softball glove / baseball mitt / catcher mitt / fielding glove / first base mitt, not: [mini]}
    - {kind: baseball bat / softball bat / fastpitch bat / tee ball bat / bbcor bat, not: [mini, foam, inflatable, self defense]}
    - practice baseball / official baseball / practice softball / training baseball / fastpitch softball
    - batting glove
    - {kind: batting helmet / baseball helmet, not: [mini, replica]}
    - baseball cleat / softball cleat
    - batting tee
    - baseball pant / softball pant
    - bat bag / baseball backpack / baseball bag / softball bag
    - catcher mask / catcher chest protector
    - {kind: baseball net / hitting net, not: [golf]}
    - pitching machine
    - baseball sock / softball sock
    - {kind: bat grip tape / bat grip, not: [cricket]}
    - {kind: home plate / throw down base, not: [plaque, display]}
    - baseball belt / softball belt
    - sliding short
    - sliding mitt
    - baseball elbow guard
    - glove oil / glove conditioner
    - {kind: bat weight / swing trainer, doubt: 1, not: [golf]}
    - baseball scorebook
    - {kind: eye black, doubt: 1}
    - {kind: athletic cup, doubt: 2}
- title: On the Gridiron @ Ready for Kickoff
  context: american football playing equipment and protection
  departments: [sports]
  not: [autographed, signed, soccer]
  kinds:
    - {kind: american football / composite football / official size football / youth size football / junior size football / leather football, doubt: 1, not: [mini]}
    - {kind: football glove / receiver glove / lineman glove, not: [goalkeeper, goalie]}
    - {kind: football helmet, doubt: 1, not: [mini, replica]}
    - football shoulder pad
    - {kind: football cleat / football shoe, doubt: 3}
    - {kind: mouthguard / mouth guard / lip guard, doubt: 2, not: [grinding, night, snoring, bruxism]}
    - football pant
    - football girdle
    - {kind: kicking tee / football tee, doubt: 1}
    - {kind: flag football set / flag football belt, doubt: 1}
    - {kind: football visor, not: [hat, sun]}
    - football chin strap
    - {kind: eye black, doubt: 1}
    - {kind: playbook wristband / wrist coach, doubt: 1}
    - {kind: tackling dummy / blocking pad, doubt: 1}
    - football practice jersey
    - football back plate
    - {kind: football sock, doubt: 2}
    - football facemask
    - football knee pad / football thigh pad
    - {kind: football towel, doubt: 1, not: [beach, bath, kitchen]}
    - {kind: agility ladder, doubt: 2}
    - {kind: ball pump, doubt: 2}
    - football throwing net
- title: Tennis Match @ Game, Set, Yours
  context: tennis rackets, balls and court clothing
  departments: [sports, clothing]
  not: [table tennis]
  kinds:
    - {kind: tennis racket / tennis racquet, not: [table, beach, zapper]}
    - {kind: tennis ball, not: [dog, table, walker]}
    - {kind: tennis court shoe, doubt: 2, not: [walking]}
    - {kind: tennis bag / racket bag / tennis backpack / racquet bag, not: [badminton]}
    - {kind: overgrip / tennis grip / racket grip / racquet grip, not: [badminton, pickleball]}
    - {kind: tennis skirt / tennis skort / tennis dress, doubt: 1}
    - tennis short
    - tennis string
    - {kind: vibration dampener / tennis dampener, not: [bow, archery]}
    - ball hopper / tennis ball basket
    - {kind: tennis wristband / wrist sweatband / sports wristband, doubt: 2, not: [silicone, watch, playbook]}
    - {kind: tennis visor, doubt: 1}
    - {kind: tennis net, not: [table, soccer]}
    - tennis trainer
    - {kind: tennis shirt / tennis polo, doubt: 1}
    - {kind: tennis sock, doubt: 2}
    - {kind: tennis hat / tennis cap, doubt: 2}
    - {kind: tennis ball holder, doubt: 1}
    - {kind: tennis headband, doubt: 1}
    - tennis scorekeeper
- title: Pickleball with Friends @ Meet at the Court
  context: pickleball paddles, balls and nets
  departments: [sports, clothing]
  kinds:
    - pickleball paddle / pickleball racket / pickleball set / pickleball racquet
    - pickleball ball / outdoor pickleball / indoor pickleball
    - pickleball net
    - pickleball bag / pickleball backpack
    - {kind: pickleball shoe, not: [heel, stiletto]}
    - pickleball paddle cover
    - {kind: overgrip / pickleball grip, doubt: 3, not: [badminton]}
    - {kind: court line marker / pickleball court tape, doubt: 1}
    - pickleball retriever
    - {kind: pickleball skirt / athletic skort / tennis skirt, doubt: 1}
    - {kind: sports visor / sun visor hat, doubt: 2, not: [straw, beach, football]}
    - {kind: cooling towel, doubt: 3}
    - pickleball shirt
    - pickleball hat / pickleball cap
    - pickleball glove
    - pickleball sock
    - paddle edge tape / paddle lead tape
    - {kind: wrist sweatband, doubt: 1}
    - {kind: sports sunglasses, doubt: 4, not: [cycling, fishing, ski, motorcycle]}
    - pickleball short
- title: Round of Golf @ Tee Time Awaits
  context: golf clubs, balls and course accessories
  departments: [sports, clothing]
  not: [disc]
  kinds:
    - {kind: golf ball, not: [foam, mini golf]}
    - golf club / golf driver / golf iron / golf wedge / fairway wood / golf hybrid
    - {kind: putter, not: [mini golf]}
    - {kind: golf tee, not: [shirt]}
    - golf glove
    - {kind: golf bag / golf stand bag, not: [travel cover]}
    - golf shoe
    - golf polo / golf shirt
    - golf towel
    - golf rangefinder / golf gps
    - divot tool / divot repair tool
    - golf ball marker / ball marker
    - golf headcover / golf head cover / putter cover / driver headcover / iron cover
    - golf push cart / golf trolley
    - golf umbrella
    - golf hat / golf cap / golf visor
    - golf pant / golf trouser / golf short
    - golf club brush / golf brush
    - {kind: golf grip, doubt: 2}
    - golf ball retriever
    - golf skort / golf skirt
    - golf belt
    - golf sock
    - golf jacket / golf pullover
    - golf scorecard holder
- title: Volleyball Match @ Bump, Set, Spike
  context: volleyball balls, nets and player clothing
  departments: [sports, clothing]
  kinds:
    - indoor volleyball / beach volleyball / official volleyball / outdoor volleyball / soft touch volleyball / volleyball ball
    - {kind: volleyball net / volleyball set, not: [pool]}
    - volleyball knee pad / volleyball kneepad
    - volleyball shoe
    - {kind: volleyball short / spandex short, doubt: 2, not: [shapewear, padded, cycling]}
    - volleyball arm sleeve
    - volleyball jersey
    - {kind: ball pump, doubt: 1}
    - volleyball bag / volleyball backpack
    - volleyball trainer / volleyball rebounder
    - volleyball sock
    - {kind: athletic tape / finger tape, doubt: 2, not: [bowling, golf, climbing]}
    - {kind: volleyball ankle brace / ankle brace, doubt: 2, not: [drop foot, night splint, plantar]}
    - volleyball boundary line
    - {kind: volleyball cart / ball cart, doubt: 1, not: [tennis, baseball, golf, pickleball]}
    - {kind: volleyball shirt, doubt: 1}
    - {kind: sports headband, doubt: 3, not: [fleece, winter, bluetooth]}
    - {kind: scoreboard / score flipper, doubt: 3, not: [dart, cornhole, baseball, golf, billiard, shuffleboard, tennis]}
    - {kind: referee whistle, doubt: 3}
    - {kind: sports water bottle, doubt: 3}
- title: Hockey Practice @ Drop the Puck
  context: ice hockey sticks, skates and protection
  departments: [sports]
  not: [autographed, signed, air, field]
  kinds:
    - {kind: hockey stick, not: [mini, knee]}
    - {kind: hockey puck, not: [souvenir, display]}
    - {kind: hockey skate / ice skate, doubt: 1, not: [figure]}
    - {kind: hockey helmet, not: [mini]}
    - hockey glove
    - hockey tape
    - hockey bag
    - hockey shin guard
    - hockey shoulder pad
    - hockey elbow pad
    - hockey pant / hockey girdle
    - {kind: hockey goal / hockey net, not: [mini, knee]}
    - hockey sock
    - hockey neck guard
    - {kind: mouthguard / mouth guard, doubt: 3, not: [grinding, night, snoring, football]}
    - hockey practice jersey
    - {kind: skate guard / blade guard / skate soaker, doubt: 1, not: [roller, figure, saw, knife]}
    - hockey lace
    - {kind: hockey ball, doubt: 2}
    - hockey shooting pad
    - hockey jock
    - skate sharpener
    - hockey visor / hockey cage
    - hockey wax
- title: Cricket Match @ Walk Out to Bat
  context: cricket bats, balls and protective equipment
  departments: [sports, clothing]
  kinds:
    - {kind: cricket bat / cricket set, doubt: 1}
    - cricket ball
    - cricket glove / wicket keeping glove
    - cricket pad / batting leg guard
    - cricket helmet
    - cricket stump / cricket wicket
    - cricket bag
    - cricket shoe
    - cricket shirt / cricket jersey
    - cricket trouser / cricket pant
    - cricket bat grip
    - cricket thigh guard / cricket thigh pad
    - {kind: abdominal guard, doubt: 1}
    - {kind: cricket cap / cricket hat, doubt: 1}
    - cricket arm guard
    - {kind: cricket net, doubt: 1}
    - cricket bat mallet
    - cricket bat cover
    - cricket scorebook
- title: At the Skatepark @ Drop In and Roll
  context: skateboards, scooters, skates and protective pads
  departments: [sports, outdoors, clothing]
  kinds:
    - {kind: skateboard / longboard / skate board, not: [finger, electric, shirt, surf, surfboard, cruiser, dancing, rack]}
    - skateboard helmet / skate helmet / multi sport helmet / bmx helmet
    - skateboard deck
    - {kind: skate shoe / skateboarding shoe, doubt: 1, not: [roller, ice]}
    - skate knee pad / skateboard knee pad
    - {kind: wrist guard, doubt: 2, not: [snowboard, archery, bowling, gymnastics, carpal, weightlifting, golf]}
    - skateboard wheel
    - skateboard truck
    - skateboard bearing / skate bearing
    - skateboard grip tape / griptape
    - skate tool
    - {kind: stunt scooter / trick scooter / pro scooter / kick scooter, doubt: 1, not: [electric, toddler, 3 wheel, commuter]}
    - {kind: inline skate / roller skate / rollerblade / quad skate, doubt: 3}
    - {kind: skateboard ramp / grind rail, doubt: 1, not: [finger, fingerboard]}
    - skate elbow pad / skate pad set
    - skateboard hardware
    - skateboard riser pad
    - skateboard bushing
    - skate wax
    - skateboard backpack / skateboard bag
    - {kind: scooter wheel, doubt: 2, not: [electric, mobility, knee]}
    - {kind: bmx bike, doubt: 2}
- title: Horseback Riding @ Saddle Up and Go
  context: equestrian riding clothing and horse tack
  departments: [sports, pets, clothing, outdoors]
  not: [motorcycle, bike, bicycle, toy]
  kinds:
    - equestrian helmet / horse riding helmet
    - {kind: breeches / jodhpur / riding tights / equestrian pant, not: [costume, colonial, pirate, cycling]}
    - paddock boot / equestrian boot / horse riding boot
    - equestrian glove / horse riding glove
    - saddle pad / numnah / saddle blanket
    - horse saddle / western saddle / dressage saddle / english saddle
    - {kind: bridle / headstall, not: [tow, boat, anchor]}
    - {kind: rein, not: [toddler, child]}
    - {kind: stirrup, doubt: 1, not: [legging, sock, tights, pant, ankle, baseball, softball]}
    - half chap
    - horse girth / saddle girth / western cinch
    - snaffle bit / horse bit
    - equestrian show shirt / equestrian show jacket
    - equestrian body protector / equestrian vest
    - {kind: horse halter, doubt: 1}
    - {kind: lead rope, doubt: 1, not: [dog]}
    - {kind: horse brush / curry comb, doubt: 2}
    - {kind: hoof pick, doubt: 1}
    - {kind: horse boot / horse leg wrap, doubt: 1}
    - horse saddle bag
    - horse breast collar
    - equestrian sock
- title: Rugby Training @ Ready for the Scrum
  context: rugby balls, boots and player protection
  departments: [sports, clothing]
  not: [autographed, signed]
  kinds:
    - {kind: rugby ball, not: [mini, stress]}
    - rugby boot / rugby cleat / rugby shoe
    - {kind: rugby jersey / rugby training shirt, doubt: 2}
    - rugby short
    - rugby sock
    - scrum cap / rugby headguard / rugby headgear
    - {kind: mouthguard / mouth guard / gum shield, doubt: 2, not: [grinding, night, snoring, lip guard]}
    - {kind: kicking tee, doubt: 2, not: [american]}
    - rugby shoulder pad / rugby body armour
    - {kind: rugby tackle bag / tackle shield, doubt: 1}
    - rugby stud
    - {kind: ball pump, doubt: 2}
    - {kind: athletic tape / sports strapping tape, doubt: 2}
    - {kind: training cone / agility cone, doubt: 2}
    - {kind: scrimmage vest / training bib, doubt: 2}
    - {kind: agility ladder, doubt: 1}
    - {kind: compression short, doubt: 4, not: [cycling, shapewear, postpartum]}
    - rugby kit bag
    - rugby glove
    - {kind: sports water bottle, doubt: 3}
- title: Coaching the Team @ Run a Great Practice
  context: coaching, refereeing and team training equipment
  departments: [sports]
  kinds:
    - {kind: coach whistle / referee whistle / sports whistle / whistle, not: [survival, emergency, dog, duck, deer, hiking, boat, marine, train, party]}
    - {kind: stopwatch / stop watch, doubt: 1}
    - coaching clipboard / coach board / tactics board / coaching board / coach clipboard
    - training cone / agility cone / disc cone / soccer cone / sports cone
    - pinnie / scrimmage vest / training bib
    - {kind: mesh ball bag / team equipment bag / mesh equipment bag, not: [golf]}
    - ball pump
    - agility ladder
    - speed hurdle / agility hurdle
    - {kind: scoreboard / score flipper / scorekeeper, doubt: 1, not: [dart, clock, cornhole, golf, billiard, shuffleboard]}
    - {kind: scorebook, not: [golf, bowling]}
    - {kind: team bottle carrier / water bottle caddy, doubt: 1, not: [sling, crossbody]}
    - {kind: first aid kit, doubt: 4, not: [survival, tactical, marine, hiking, osha, cabinet]}
    - {kind: ball cart, doubt: 1, not: [golf]}
    - {kind: athletic tape, doubt: 1}
    - {kind: referee shirt / referee jersey, doubt: 5}
    - {kind: referee card, doubt: 4}
    - {kind: spot marker / floor marker, not: [carpet, classroom, golf]}
    - whistle lanyard
    - {kind: megaphone / bullhorn, doubt: 1}
    - agility pole
    - {kind: speed parachute, doubt: 1}
    - pop up goal
    - {kind: captain armband, doubt: 3}
- title: Tailgate Party @ The Game Starts Here
  context: tailgating canopies, coolers, grills and games
  departments: [sports, outdoors, garden]
  kinds:
    - {kind: pop up canopy / canopy tent / pop up gazebo / instant canopy, doubt: 1, not: [bed]}
    - {kind: portable grill / tailgate grill / portable bbq, doubt: 1}
    - {kind: cooler / cool box / ice chest, doubt: 2, not: [wine, air, can, evaporative, lunch, bait, insulin, breastmilk, dispenser]}
    - {kind: tailgate chair / camping chair / quad chair / folding chair / camp chair, doubt: 2, not: [dining, office, backpacking, beach, hunting]}
    - cornhole set / cornhole board / bean bag toss
    - {kind: tailgate table / folding table / camping table, doubt: 2, not: [laptop, tray, desk, massage, sewing, backpacking]}
    - {kind: can cooler / koozie / coozie / can holder, doubt: 2, not: [trash, gas, wedding, bachelorette, boat]}
    - {kind: grill tool set / bbq tool set / grilling set / grill utensil, doubt: 1}
    - {kind: car flag / tailgate flag, doubt: 2, not: [funeral]}
    - ladder toss / ladder ball
    - beer pong table
    - {kind: bottle opener, doubt: 3, not: [wall, wine, arthritis, wedding]}
    - {kind: folding wagon / collapsible wagon, doubt: 1}
    - {kind: beverage tub / ice tub, doubt: 2}
    - portable griddle
    - {kind: insulated tumbler, doubt: 3, not: [wine, kid]}
    - canopy weight
    - cornhole bag
    - {kind: stadium blanket / picnic blanket, doubt: 2}
    - {kind: cooler ice pack, doubt: 1}
    - washer toss
    - {kind: tailgate tablecloth / football tablecloth, doubt: 1}
    - {kind: beverage jug, doubt: 3}
- title: Cheering from the Stands @ Wear Your Colors
  context: sports fan clothing and stadium accessories
  departments: [sports, clothing]
  not: [autographed, signed, dog, pet]
  kinds:
    - {kind: nfl jersey / nba jersey / mlb jersey / nhl jersey / replica jersey / ncaa jersey, not: [frame]}
    - nfl cap / mlb cap / nba cap / ncaa hat / team cap / nfl hat / mlb hat / nba hat / nhl hat / nhl cap / ncaa cap
    - nfl shirt / mlb shirt / ncaa shirt / nba shirt / nhl shirt / nfl tee / ncaa tee / mlb tee
    - nfl hoodie / ncaa hoodie / team hoodie / mlb hoodie / nba hoodie / nhl hoodie / ncaa sweatshirt / nfl sweatshirt
    - team scarf / soccer scarf / football scarf / nfl scarf / ncaa scarf
    - nfl beanie / nhl beanie / team beanie
    - {kind: stadium seat / bleacher seat / stadium cushion / stadium chair, not: [canoe, kayak]}
    - clear stadium bag
    - stadium blanket
    - foam finger
    - rally towel
    - {kind: cheer pom pom / cheerleading pom pom, doubt: 1}
    - {kind: cowbell, doubt: 2, not: [drum, percussion, mountable, christmas]}
    - {kind: megaphone, doubt: 3}
    - {kind: eye black / team face paint, doubt: 2}
    - nfl jacket / ncaa jacket / mlb jacket
    - {kind: nfl sock / ncaa sock, doubt: 1}
    - {kind: nfl glove / ncaa glove, doubt: 2, not: [oven, bbq, work, golf]}
    - {kind: nfl lanyard / ncaa lanyard / mlb lanyard, doubt: 2}
    - {kind: nfl tote / ncaa tote, doubt: 2}
    - {kind: nfl earring / ncaa earring, doubt: 1}
    - stadium poncho
    - {kind: hand warmer, doubt: 4, not: [golf, hunting, quarterback]}
- title: The Fan Cave @ Team Pride at Home
  context: sports fan home decor and memorabilia
  departments: [sports, home, kitchen]
  kinds:
    - {kind: nfl pennant / mlb pennant / team pennant / ncaa pennant / nba pennant / nhl pennant, not: [necklace]}
    - {kind: nfl banner / ncaa banner / nfl flag / ncaa flag / team flag / mlb banner / mlb flag / nba banner / nhl banner, doubt: 1, not: [car, golf, boat]}
    - {kind: nfl blanket / mlb blanket / ncaa blanket / team throw blanket / nfl throw / ncaa throw / nba blanket / nhl blanket, not: [stadium]}
    - nfl sign / mlb sign / ncaa sign / fan cave sign / nba sign / nhl sign
    - {kind: nfl mug / mlb mug / ncaa mug / team mug / nba mug / nhl mug, doubt: 1}
    - jersey display case / jersey frame
    - {kind: mini helmet / replica helmet, doubt: 1, not: [motorcycle, medieval, star wars]}
    - {kind: autographed photo / signed photo, doubt: 1, not: [movie, actor, actress, singer]}
    - autographed baseball / autographed football / autographed basketball
    - baseball display case / football display case
    - nfl bobblehead / mlb bobblehead / nba bobblehead
    - {kind: nfl rug / ncaa rug / team rug / mlb rug / nfl mat / ncaa mat, not: [car, truck, cargo, utility, grill]}
    - nfl pillow / ncaa pillow / mlb pillow
    - nfl pint glass / mlb pint glass / team pint glass
    - stadium poster / stadium print
    - nfl clock / ncaa clock
    - nfl wall decal / ncaa wall decal
    - nfl coaster / ncaa coaster / mlb coaster
    - nfl lamp / ncaa lamp
    - nfl figure / mlb figure / nba figure
    - {kind: nfl magnet / ncaa magnet, doubt: 1, not: [car, auto]}
    - autographed jersey / signed jersey
    - nfl plaque / mlb plaque
    - {kind: nfl tumbler / ncaa tumbler / mlb tumbler, doubt: 2}
- title: Bowling Night @ Strikes and Spares
  context: ten pin bowling balls, shoes and bags
  departments: [sports, clothing]
  not: [toy, lawn]
  kinds:
    - {kind: bowling ball, not: [bocce]}
    - bowling shoe
    - {kind: bowling ball bag / bowling tote / bowling roller bag / bowling bag, not: [handbag, purse]}
    - {kind: bowling shirt / bowling jersey, doubt: 1}
    - bowling towel / bowling shammy / bowling seesaw
    - bowling ball cleaner
    - {kind: bowling tape / thumb tape, doubt: 1}
    - bowling wrist support / bowling wrist brace
    - bowling glove
    - bowling shoe cover
    - {kind: rosin bag / bowling grip sack, doubt: 1, not: [baseball, pitcher, micron]}
    - bowling ball polish
    - bowling sock
    - bowling finger insert / bowling thumb insert
    - bowling sanding pad
    - bowling shoe brush
    - bowling ball cup
    - bowling slide powder
- title: Badminton Rally @ Keep It in the Air
  context: badminton rackets, shuttlecocks and nets
  departments: [sports, clothing]
  kinds:
    - badminton racket / badminton racquet / badminton set
    - {kind: shuttlecock / badminton birdie / badminton shuttle, not: [kick, jianzi]}
    - badminton net
    - {kind: badminton shoe / indoor court shoe, doubt: 1}
    - {kind: badminton bag / racket bag, not: [tennis, pickleball]}
    - badminton string
    - {kind: overgrip / badminton grip / racket grip, doubt: 2}
    - badminton shirt
    - badminton short
    - {kind: wrist sweatband / sports wristband, doubt: 2, not: [silicone, watch, playbook]}
    - badminton sock
    - badminton trainer
    - {kind: sports headband, doubt: 3}
    - {kind: athletic skort / tennis skirt, doubt: 3}
    - {kind: sports towel, doubt: 3, not: [golf, bowling, football, beach]}
    - {kind: court boundary line, doubt: 3, not: [volleyball, pickleball]}
    - {kind: sports water bottle, doubt: 3}
    - badminton racket cover
