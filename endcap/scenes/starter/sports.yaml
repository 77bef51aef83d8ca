# Model-written starter scenes: playing sports and being a fan.
- title: Soccer Practice @ Take It to the Pitch
  context: soccer balls, boots and training equipment
  departments: [sports, clothing]
  kinds:
    - {kind: soccer ball, not: [mini, stress, hover, autographed, signed, foosball, inflatable, balloon, dog, plush, pinata]}
    - {kind: soccer cleat / soccer shoe / football boot / soccer boot / futsal shoe, doubt: 1}
    - {kind: shin guard / shin pad, not: [mma, boxing, muay, karate, hockey, catcher, bike, taekwondo, kickboxing, motocross, baseball, softball, deadlift]}
    - {kind: soccer goal / soccer net, not: [tabletop, foosball, hover]}
    - {kind: goalkeeper glove / goalie glove / soccer glove, not: [hockey, lacrosse]}
    - soccer sock
    - {kind: soccer jersey / soccer uniform / soccer training shirt, doubt: 1, not: [autographed, signed, referee]}
    - {kind: soccer shorts / soccer short, not: [sleeve]}
    - {kind: training cone / agility cone / disc cone / soccer cone / sports cone, not: [traffic]}
    - agility ladder
    - {kind: ball pump, doubt: 1, not: [exercise ball, yoga, balloon, valve]}
    - pinnie / scrimmage vest / training bib / scrimmage jersey
    - soccer bag / soccer backpack
    - soccer rebounder / soccer trainer
    - soccer pant
    - {kind: goalkeeper jersey / goalie jersey, not: [hockey]}
    - shin guard sleeve
    - {kind: captain armband, doubt: 3}
    - {kind: mesh ball bag, doubt: 1, not: [golf, tennis]}
    - {kind: corner flag, doubt: 2, not: [golf]}
    - {kind: agility hurdle / speed hurdle, doubt: 1}
    - {kind: sports water bottle, doubt: 2, not: [bike, cycling, running, hiking]}
- title: Shooting Hoops @ Nothing but Net
  context: basketballs, hoops and court clothing
  departments: [sports, clothing]
  kinds:
    - {kind: indoor basketball / outdoor basketball / official basketball / rubber basketball / composite basketball / size 7 basketball, not: [autographed, signed, arcade, mini, foam, pool]}
    - {kind: basketball hoop / basketball goal / basketball system, not: [pool, bath, mini, door, arcade, trampoline, wastebasket, laundry, tabletop, desktop, toddler, inflatable]}
    - basketball shoe / basketball sneaker
    - {kind: basketball shorts / basketball short, not: [sleeve]}
    - {kind: basketball jersey / basketball uniform, doubt: 1, not: [autographed, signed]}
    - {kind: basketball net, not: [mini]}
    - basketball sock
    - {kind: ball pump, doubt: 1, not: [exercise ball, yoga, balloon]}
    - shooting sleeve / basketball arm sleeve
    - basketball knee pad
    - {kind: basketball backpack / basketball bag, not: [party, favor, goodie, treat]}
    - basketball backboard / basketball rim
    - {kind: sweatband / sports headband, doubt: 3, not: [yoga, hard hat, fleece]}
    - basketball return / basketball rebounder
    - {kind: basketball shirt, doubt: 3, not: [mom, dad, funny, referee]}
    - basketball compression tights
    - {kind: dribble goggle / dribble trainer, doubt: 1}
    - {kind: ball rack, doubt: 2, not: [medicine, bowling, golf, billiard, yoga, display, pool, exercise, wall ball]}
    - {kind: ankle brace, doubt: 3, not: [drop foot, night splint, plantar]}
    - {kind: sports water bottle, doubt: 3, not: [bike, cycling, running, hiking]}
    - basketball pole pad
- title: Baseball Season @ Step Up to the Plate
  context: baseball and softball playing equipment
  departments: [sports]
  not: [autographed, signed]
  kinds:
    - {kind: baseball glove / softball glove / baseball mitt / catcher mitt / fielding glove / first base mitt, not: [mini]}
    - {kind: baseball bat / softball bat / fastpitch bat / tee ball bat / bbcor bat, not: [mini, foam, inflatable, self defense]}
    - practice baseball / official baseball / practice softball / training baseball / fastpitch softball
    - {kind: batting glove, not: [cricket]}
    - {kind: batting helmet / baseball helmet, not: [mini, replica]}
    - baseball cleat / softball cleat
    - batting tee
    - baseball pant / softball pant
    - {kind: bat bag / baseball backpack / baseball bag / softball bag, not: [party, favor, goodie, treat, cricket]}
    - catcher mask / catcher chest protector
    - {kind: baseball net / hitting net, not: [golf]}
    - pitching machine
    - {kind: baseball sock / softball sock, not: [baby]}
    - {kind: bat grip tape / bat grip, not: [cricket]}
    - {kind: home plate / throw down base, not: [plaque, display, dinner, paper, decor, sign, wall]}
    - baseball belt / softball belt
    - sliding short
    - sliding mitt
    - baseball elbow guard
    - baseball glove oil / baseball glove conditioner / glove conditioner / mitt oil
    - {kind: bat weight / baseball swing trainer / softball swing trainer, doubt: 1, not: [golf]}
    - baseball scorebook / softball scorebook
    - {kind: eye black, doubt: 1, not: [eyeliner, liner, pencil, shadow, mascara, mask, patch, pea]}
    - {kind: athletic cup, doubt: 2}
    - catcher leg guard / catcher shin guard / catcher gear set
    - baseball practice jersey / softball practice jersey
- title: On the Gridiron @ Ready for Kickoff
  context: american football playing equipment and protection
  departments: [sports]
  not: [autographed, signed, soccer]
  kinds:
    - {kind: american football / composite football / official size football / youth size football / junior size football / leather football, doubt: 1, not: [mini, foam, commemorative, display]}
    - {kind: football glove / receiver glove / lineman glove, not: [goalkeeper, goalie]}
    - {kind: football helmet, doubt: 1, not: [mini, replica, pocket, collectible, decal, sticker, snack, display, inflatable]}
    - football shoulder pad
    - {kind: football cleat / football shoe, doubt: 3, not: [firm ground, fg, futsal, indoor]}
    - {kind: mouthguard / mouth guard / lip guard, doubt: 2, not: [grinding, night, snoring, bruxism, boxing, mma, sleep, whitening, dental]}
    - {kind: football pant, not: [pajama, lounge, sleep, goalkeeper]}
    - football girdle
    - {kind: kicking tee, doubt: 1, not: [shirt]}
    - {kind: flag football set / flag football belt, doubt: 1}
    - {kind: football visor, not: [hat, sun]}
    - football chin strap
    - {kind: eye black, doubt: 1, not: [eyeliner, liner, pencil, shadow, mascara, mask, patch, pea]}
    - {kind: playbook wristband / wrist coach, doubt: 1}
    - {kind: tackling dummy / blocking pad, doubt: 1, not: [knitting, martial, karate]}
    - football practice jersey
    - football back plate
    - {kind: football sock, doubt: 2}
    - {kind: football facemask, not: [mini, reusable, cloth]}
    - football knee pad / football thigh pad
    - {kind: football towel, doubt: 1, not: [beach, bath, kitchen, rally, golf]}
    - {kind: agility ladder, doubt: 2}
    - {kind: ball pump, doubt: 2, not: [exercise ball, yoga, balloon]}
    - football throwing net
- title: Tennis Match @ Game, Set, Yours
  context: tennis rackets, balls and court clothing
  departments: [sports, clothing]
  not: [table tennis]
  kinds:
    - {kind: tennis racket / tennis racquet, not: [table, beach, zapper, necklace, charm, wii]}
    - {kind: tennis ball, not: [dog, table, walker, foam, jumbo, giant, massage, cricket, pet]}
    - {kind: tennis court shoe, doubt: 2, not: [walking]}
    - {kind: tennis bag / racket bag / tennis backpack / racquet bag, not: [badminton]}
    - {kind: overgrip / tennis grip / racket grip / racquet grip, not: [badminton, pickleball]}
    - {kind: tennis skirt / tennis skort / tennis dress, doubt: 1}
    - {kind: tennis shorts / tennis short, not: [sleeve]}
    - tennis string
    - {kind: vibration dampener / tennis dampener, not: [bow, archery, washer, washing, motor, mount, speaker, engine, phone]}
    - {kind: ball hopper / tennis ball basket, not: [bouncy, hop, bouncing, paintball, golf]}
    - {kind: tennis wristband / wrist sweatband / sports wristband, doubt: 2, not: [silicone, watch, playbook]}
    - {kind: tennis visor, doubt: 1}
    - {kind: tennis net, not: [table, soccer]}
    - {kind: tennis rebounder / solo tennis trainer, doubt: 4}
    - {kind: tennis shirt / tennis polo, doubt: 1, not: [funny]}
    - {kind: tennis sock, doubt: 2}
    - {kind: tennis hat / tennis cap, doubt: 2}
    - {kind: tennis ball holder, doubt: 1}
    - {kind: tennis headband, doubt: 1}
    - tennis scorekeeper / tennis score keeper
- title: Pickleball with Friends @ Meet at the Court
  context: pickleball paddles, balls and nets
  departments: [sports, clothing]
  kinds:
    - {kind: pickleball paddle / pickleball racket / pickleball set / pickleball racquet, not: [charm, necklace]}
    - pickleball ball / outdoor pickleball / indoor pickleball
    - pickleball net
    - pickleball bag / pickleball backpack
    - {kind: pickleball shoe, not: [heel, stiletto]}
    - pickleball paddle cover
    - {kind: pickleball overgrip / pickleball grip / paddle overgrip, not: [badminton]}
    - {kind: court line marker / pickleball court tape, doubt: 1}
    - pickleball retriever
    - {kind: pickleball skirt / athletic skort / tennis skirt, doubt: 1}
    - {kind: sports visor / sun visor hat, doubt: 2, not: [straw, beach, football]}
    - {kind: cooling towel, doubt: 3}
    - pickleball shirt
    - pickleball hat / pickleball cap
    - pickleball glove
    - pickleball sock
    - {kind: paddle edge tape / paddle lead tape, not: [table, ping pong, kayak]}
    - {kind: wrist sweatband, doubt: 1}
    - {kind: sports sunglasses, doubt: 5, not: [cycling, fishing, ski, motorcycle]}
    - {kind: pickleball shorts / pickleball short, not: [sleeve]}
- title: Round of Golf @ Tee Time Awaits
  context: golf clubs, balls and course accessories
  departments: [sports, clothing]
  not: [disc]
  kinds:
    - {kind: golf ball, not: [foam, mini golf, practice, plastic, exploding, display, autographed, signed, chocolate]}
    - {kind: golf club / golf driver / golf iron / golf wedge / fairway wood / golf hybrid, not: [plastic, toddler, weighted, pen]}
    - {kind: putter, not: [mini golf]}
    - {kind: golf tee, not: [shirt, rubber, mat]}
    - {kind: golf glove, not: [oven]}
    - {kind: golf bag / golf stand bag, not: [travel cover, shoe, drawstring, shag, party, favor, pen holder]}
    - golf shoe
    - golf polo / golf shirt
    - golf towel
    - golf rangefinder / golf gps
    - divot tool / divot repair tool
    - {kind: golf ball marker / magnetic ball marker, not: [paintball]}
    - golf headcover / golf head cover / putter cover / driver headcover / golf iron cover
    - {kind: golf push cart / golf trolley, not: [battery, tire]}
    - golf umbrella
    - {kind: golf hat / golf cap / golf visor, not: [autographed, signed]}
    - {kind: golf pant / golf trouser / golf short / golf shorts, not: [sleeve]}
    - golf club brush / golf brush
    - {kind: golf grip, doubt: 3, not: [solvent, trainer, vise]}
    - golf ball retriever
    - golf skort / golf skirt
    - {kind: golf belt, not: [cart, drive, starter, seat, timing]}
    - golf sock
    - golf jacket / golf pullover
    - golf scorecard holder
- title: Volleyball Match @ Bump, Set, Spike
  context: volleyball balls, nets and player clothing
  departments: [sports, clothing]
  kinds:
    - {kind: indoor volleyball / beach volleyball / official volleyball / outdoor volleyball / soft touch volleyball / volleyball ball, not: [inflatable, giant, mini]}
    - {kind: volleyball net / volleyball set, not: [pool]}
    - volleyball knee pad / volleyball kneepad
    - volleyball shoe
    - {kind: volleyball shorts / volleyball short / volleyball spandex, doubt: 1, not: [shapewear, padded, cycling, sleeve]}
    - volleyball arm sleeve
    - volleyball jersey
    - {kind: ball pump, doubt: 1, not: [exercise ball, yoga, balloon]}
    - {kind: volleyball bag / volleyball backpack, not: [party, favor, goodie]}
    - {kind: volleyball trainer / volleyball rebounder, doubt: 3}
    - volleyball sock
    - {kind: athletic tape / finger tape, doubt: 2, not: [bowling, golf, climbing]}
    - {kind: volleyball ankle brace / ankle brace, doubt: 2, not: [drop foot, night splint, plantar]}
    - volleyball boundary line
    - {kind: volleyball cart / ball cart, doubt: 1, not: [tennis, baseball, golf, pickleball]}
    - {kind: volleyball shirt, doubt: 2, not: [mom, dad, funny]}
    - {kind: sports headband, doubt: 3, not: [fleece, winter, bluetooth]}
    - {kind: scoreboard / score flipper, doubt: 3, not: [dart, cornhole, baseball, golf, billiard, shuffleboard, tennis]}
    - {kind: referee whistle, doubt: 3}
    - {kind: sports water bottle, doubt: 3, not: [bike, cycling, running, hiking]}
- title: Hockey Practice @ Drop the Puck
  context: ice hockey sticks, skates and protection
  departments: [sports]
  not: [autographed, signed, air, field]
  kinds:
    - {kind: hockey stick, not: [mini, knee, floor, foam, lacrosse]}
    - {kind: hockey puck, not: [souvenir, display, foam, table, stress]}
    - {kind: hockey skate / ice skate, doubt: 1, not: [figure, toddler, double runner]}
    - {kind: hockey helmet, not: [mini]}
    - hockey glove
    - hockey tape
    - {kind: hockey bag, not: [party, favor]}
    - hockey shin guard
    - hockey shoulder pad
    - hockey elbow pad
    - {kind: hockey pant / hockey girdle, not: [pajama, lounge]}
    - {kind: hockey goal / hockey net, not: [mini, knee]}
    - {kind: hockey sock, not: [football, soccer, rugby]}
    - hockey neck guard
    - {kind: mouthguard / mouth guard, doubt: 3, not: [grinding, night, snoring, football, boxing, mma, sleep, whitening, dental]}
    - hockey practice jersey
    - {kind: skate guard / skate soaker, doubt: 1, not: [roller, figure, saw, knife]}
    - hockey lace
    - {kind: hockey ball, doubt: 3, not: [knee, mini, dimple]}
    - hockey shooting pad
    - hockey jock
    - skate sharpener
    - {kind: hockey visor / hockey cage, not: [hat]}
    - hockey wax
- title: Cricket Match @ Walk Out to Bat
  context: cricket bats, balls and protective equipment
  departments: [sports, clothing]
  kinds:
    - {kind: cricket bat / cricket set, doubt: 1, not: [mini, miniature, autographed, signed]}
    - {kind: cricket ball, not: [autographed, signed]}
    - cricket glove / wicket keeping glove
    - cricket pad / batting leg guard
    - cricket helmet
    - cricket stump / cricket wicket
    - {kind: cricket bag, not: [live, feeder, bait]}
    - cricket shoe
    - {kind: cricket shirt / cricket jersey, not: [funny]}
    - cricket trouser / cricket pant
    - cricket bat grip
    - cricket thigh guard / cricket thigh pad
    - {kind: abdominal guard, doubt: 1, not: [boxing, mma, karate, taekwondo]}
    - {kind: cricket cap / cricket hat, doubt: 1}
    - cricket arm guard
    - {kind: cricket net, doubt: 1, not: [bait, insect]}
    - cricket bat mallet
    - cricket bat cover
    - cricket scorebook
- title: At the Skatepark @ Drop In and Roll
  context: skateboards, scooters, skates and protective pads
  departments: [sports, outdoors, clothing]
  kinds:
    - {kind: skateboard / skate board, not: [finger, electric, shirt, surf, surfboard, cruiser, dancing, rack, fingerboard, wall art]}
    - skateboard helmet / skate helmet / multi sport helmet / bmx helmet
    - {kind: skateboard deck, not: [longboard, fingerboard, finger, wall art, display]}
    - {kind: skate shoe / skateboarding shoe, doubt: 1, not: [roller, ice]}
    - skate knee pad / skateboard knee pad
    - {kind: wrist guard, doubt: 2, not: [snowboard, archery, bowling, gymnastics, carpal, weightlifting, golf, typing, keyboard, boxing, arthritis]}
    - {kind: skateboard wheel, not: [longboard, fingerboard, electric, cruiser]}
    - {kind: skateboard truck, not: [longboard, fingerboard, electric]}
    - skateboard bearing / skate bearing
    - skateboard grip tape / griptape
    - {kind: skate tool, not: [ice, hockey, sharpener]}
    - {kind: stunt scooter / trick scooter / pro scooter, doubt: 1, not: [electric, toddler, 3 wheel, commuter]}
    - {kind: inline skate / roller skate / rollerblade / quad skate, doubt: 4, not: [ice, bag, speed, figure, toddler]}
    - {kind: skateboard ramp / grind rail, doubt: 1, not: [finger, fingerboard]}
    - skate elbow pad / skate pad set
    - skateboard hardware
    - skateboard riser pad
    - skateboard bushing
    - {kind: skate wax, not: [ski, hockey]}
    - skateboard backpack / skateboard bag
    - {kind: stunt scooter wheel / pro scooter wheel, not: [electric, mobility, knee]}
    - {kind: bmx bike, doubt: 2, not: [finger, race, training wheels]}
- title: Horseback Riding @ Saddle Up and Go
  context: equestrian riding clothing and horse tack
  departments: [sports, pets, clothing, outdoors]
  not: [motorcycle, bike, bicycle, toy]
  kinds:
    - equestrian helmet / horse riding helmet
    - {kind: breeches / jodhpur / riding tights / equestrian pant, not: [costume, colonial, pirate, cycling]}
    - {kind: paddock boot / horse riding boot / equestrian riding boot / equestrian field boot, not: [fashion, heel]}
    - equestrian glove / horse riding glove
    - {kind: saddle pad / numnah / saddle blanket, not: [pipe]}
    - {kind: horse saddle / western saddle / dressage saddle / english saddle, not: [rocking, miniature]}
    - {kind: bridle / headstall, not: [tow, boat, anchor, sling, leather belt, wallet]}
    - {kind: rein, not: [toddler, child]}
    - {kind: stirrup, doubt: 1, not: [legging, sock, tights, pant, ankle, baseball, softball, exam, medical, gynecological, pump, hoe]}
    - half chap / half chaps
    - horse girth / saddle girth / western cinch
    - {kind: snaffle bit / horse bit, not: [bracelet, loafer, necklace, belt]}
    - equestrian show shirt / equestrian show jacket
    - equestrian body protector / equestrian vest
    - {kind: horse halter, doubt: 1}
    - {kind: lead rope, doubt: 1, not: [dog]}
    - {kind: horse brush / curry comb, doubt: 4, not: [oil]}
    - {kind: hoof pick, doubt: 2}
    - {kind: horse boot / horse leg wrap, doubt: 1, not: [poultice, soaking, shipping, ice, therapy]}
    - horse saddle bag
    - horse breast collar
    - equestrian sock
    - {kind: horse riding crop / dressage whip, doubt: 1}
- title: Rugby Training @ Ready for the Scrum
  context: rugby balls, boots and player protection
  departments: [sports, clothing]
  not: [autographed, signed]
  kinds:
    - {kind: rugby ball, not: [mini, stress]}
    - rugby boot / rugby cleat / rugby shoe
    - {kind: rugby jersey / rugby training shirt, doubt: 2, not: [polo, striped, stripe]}
    - {kind: rugby shorts / rugby short, not: [sleeve]}
    - rugby sock
    - scrum cap / rugby headguard / rugby headgear
    - {kind: mouthguard / mouth guard / gum shield, doubt: 2, not: [grinding, night, snoring, lip guard, boxing, mma, sleep, whitening, dental]}
    - {kind: kicking tee, doubt: 2, not: [american, shirt]}
    - rugby shoulder pad / rugby body armour
    - {kind: rugby tackle bag / tackle shield, doubt: 1}
    - {kind: rugby stud, not: [earring]}
    - {kind: ball pump, doubt: 2, not: [exercise ball, yoga, balloon]}
    - {kind: athletic tape / sports strapping tape, doubt: 2}
    - {kind: training cone / agility cone, doubt: 2, not: [traffic]}
    - {kind: scrimmage vest / training bib, doubt: 2}
    - {kind: agility ladder, doubt: 1}
    - {kind: compression shorts / compression short, doubt: 4, not: [cycling, shapewear, postpartum, sleeve, running]}
    - rugby kit bag
    - rugby glove
    - {kind: sports water bottle, doubt: 3, not: [bike, cycling, running, hiking]}
- title: Coaching the Team @ Run a Great Practice
  context: coaching, refereeing and team training equipment
  departments: [sports]
  kinds:
    - {kind: coach whistle / referee whistle / sports whistle / pealess whistle / coaching whistle, not: [survival, emergency, dog, duck, deer, hiking, boat, marine, train, party]}
    - {kind: stopwatch / stop watch, doubt: 1, not: [wrist, kitchen]}
    - coaching clipboard / coach board / tactics board / coaching board / coach clipboard
    - {kind: training cone / agility cone / disc cone / soccer cone / sports cone, not: [traffic, dog]}
    - pinnie / scrimmage vest / training bib
    - {kind: mesh ball bag / team equipment bag / mesh equipment bag, not: [golf]}
    - {kind: ball pump, not: [exercise ball, yoga, balloon]}
    - agility ladder
    - speed hurdle / agility hurdle
    - {kind: scoreboard / score flipper / scorekeeper, doubt: 1, not: [dart, clock, cornhole, golf, billiard, shuffleboard]}
    - {kind: scorebook, not: [golf, bowling]}
    - {kind: team bottle carrier / water bottle caddy, doubt: 1, not: [sling, crossbody]}
    - {kind: sports first aid kit / team first aid kit / coach first aid kit, doubt: 1, not: [survival, tactical, marine, hiking, osha, cabinet]}
    - {kind: ball cart, doubt: 1, not: [golf]}
    - {kind: athletic tape, doubt: 1}
    - {kind: referee card, doubt: 5}
    - {kind: spot marker / floor marker, not: [carpet, classroom, golf, warehouse, social distancing, paint]}
    - whistle lanyard
    - {kind: megaphone / bullhorn, doubt: 1, not: [mini, party, voice changer]}
    - agility pole
    - {kind: speed parachute, doubt: 1}
    - pop up goal
    - {kind: captain armband, doubt: 4}
- title: Tailgate Party @ The Game Starts Here
  context: tailgating canopies, coolers, grills and games
  departments: [sports, outdoors, garden]
  kinds:
    - {kind: pop up canopy / canopy tent / pop up gazebo / instant canopy, doubt: 1, not: [bed, replacement, sidewall, beach, baby]}
    - {kind: portable grill / tailgate grill / portable bbq, doubt: 1}
    - {kind: cooler / cool box / ice chest, doubt: 2, not: [wine, air, can, evaporative, lunch, bait, insulin, breastmilk, dispenser, cpu, laptop, oil, transmission, fan, medication]}
    - {kind: tailgate chair / camping chair / quad chair / folding chair / camp chair, doubt: 2, not: [dining, office, backpacking, beach, hunting, wood, wooden, banquet, wedding, floor, shower]}
    - cornhole set / cornhole board / bean bag toss
    - {kind: tailgate table / folding table / camping table, doubt: 2, not: [laptop, tray, desk, massage, sewing, backpacking, bedside, wall, craft]}
    - {kind: can cooler / koozie / coozie, doubt: 2, not: [trash, gas, wedding, bachelorette, boat]}
    - {kind: grill tool set / bbq tool set / grilling set / grill utensil, doubt: 1}
    - {kind: car flag / tailgate flag, doubt: 2, not: [funeral, diplomat, racing, safety, warning]}
    - ladder toss / ladder ball
    - beer pong table
    - {kind: bottle opener, doubt: 4, not: [wall, wine, arthritis, wedding, jar, electric]}
    - {kind: folding wagon / collapsible wagon, doubt: 1}
    - {kind: beverage tub / ice tub, doubt: 2, not: [bath, plunge, cream]}
    - portable griddle
    - {kind: insulated tumbler, doubt: 4, not: [wine, kid, coffee, blank, sublimation]}
    - canopy weight
    - cornhole bag
    - {kind: stadium blanket / picnic blanket, doubt: 2, not: [baby]}
    - {kind: cooler ice pack, doubt: 1}
    - washer toss
    - {kind: tailgate tablecloth / football tablecloth, doubt: 1}
    - {kind: beverage jug, doubt: 3, not: [milk, carafe, glass]}
- title: Cheering from the Stands @ Wear Your Colors
  context: sports fan clothing and stadium accessories
  departments: [sports, clothing]
  not: [autographed, signed, dog, pet]
  kinds:
    - {kind: nfl jersey / nba jersey / mlb jersey / nhl jersey / replica jersey / ncaa jersey, not: [frame, mini, display]}
    - {kind: nfl cap / mlb cap / nba cap / ncaa hat / team cap / nfl hat / mlb hat / nba hat / nhl hat / nhl cap / ncaa cap, not: [valve, bottle, hitch, hard hat]}
    - {kind: nfl shirt / mlb shirt / ncaa shirt / nba shirt / nhl shirt / nfl tee / ncaa tee / mlb tee, not: [golf tee]}
    - nfl hoodie / ncaa hoodie / team hoodie / mlb hoodie / nba hoodie / nhl hoodie / ncaa sweatshirt / nfl sweatshirt
    - {kind: team scarf / soccer scarf / football scarf / nfl scarf / ncaa scarf, not: [wizard]}
    - nfl beanie / nhl beanie / team beanie
    - {kind: stadium seat / bleacher seat / stadium cushion / stadium chair, not: [canoe, kayak, car, theater]}
    - clear stadium bag
    - stadium blanket
    - foam finger
    - rally towel
    - {kind: cheer pom pom / cheerleading pom pom, doubt: 1, not: [keychain, hair]}
    - {kind: cowbell, doubt: 2, not: [drum, percussion, mountable, christmas, latin, mount, rock, cattle, decor]}
    - {kind: megaphone, doubt: 3, not: [police, siren, party favor]}
    - {kind: eye black / team face paint, doubt: 2, not: [eyeliner, liner, pencil, shadow, mascara, mask, patch, pea]}
    - nfl jacket / ncaa jacket / mlb jacket
    - {kind: nfl sock / ncaa sock, doubt: 1}
    - {kind: nfl glove / ncaa glove, doubt: 2, not: [oven, bbq, work, golf]}
    - {kind: nfl lanyard / ncaa lanyard / mlb lanyard, doubt: 2}
    - {kind: nfl tote / ncaa tote, doubt: 2, not: [lunch, wine]}
    - {kind: nfl earring / ncaa earring, doubt: 1}
    - stadium poncho
    - {kind: hand warmer, doubt: 5, not: [golf, hunting, quarterback]}
- title: The Fan Cave @ Team Pride at Home
  context: sports fan home decor and memorabilia
  departments: [sports, home, kitchen]
  kinds:
    - {kind: nfl pennant / mlb pennant / team pennant / ncaa pennant / nba pennant / nhl pennant, not: [necklace]}
    - {kind: nfl banner / ncaa banner / nfl flag / ncaa flag / team flag / mlb banner / mlb flag / nba banner / nhl banner, doubt: 1, not: [car, golf, boat, garden, yard, belt]}
    - {kind: nfl blanket / mlb blanket / ncaa blanket / team throw blanket / nfl throw / ncaa throw / nba blanket / nhl blanket, not: [stadium, baby, picnic]}
    - {kind: nfl sign / mlb sign / ncaa sign / fan cave sign / nba sign / nhl sign, not: [car, yard]}
    - {kind: nfl mug / mlb mug / ncaa mug / team mug / nba mug / nhl mug, doubt: 1, not: [travel, teamwork, employee, coworker]}
    - jersey display case / jersey frame
    - {kind: mini football helmet / nfl mini helmet / ncaa mini helmet / mlb mini helmet / replica football helmet, doubt: 1, not: [motorcycle, medieval, star wars]}
    - {kind: nfl autographed photo / mlb autographed photo / nba autographed photo / nhl autographed photo / baseball signed photo / football signed photo / sports autographed photo, doubt: 1, not: [movie, actor, actress, singer]}
    - autographed baseball / autographed football / autographed basketball
    - baseball display case / football display case
    - nfl bobblehead / mlb bobblehead / nba bobblehead
    - {kind: nfl rug / ncaa rug / team rug / mlb rug / nfl mat / ncaa mat, not: [car, truck, cargo, utility, grill, mouse, yoga]}
    - {kind: nfl pillow / ncaa pillow / mlb pillow, not: [travel, neck, seat]}
    - nfl pint glass / mlb pint glass / team pint glass / nfl pint glasses / ncaa pint glass
    - stadium poster / stadium print
    - nfl clock / ncaa clock
    - nfl wall decal / ncaa wall decal
    - nfl coaster / ncaa coaster / mlb coaster
    - nfl lamp / ncaa lamp
    - nfl figure / mlb figure / nba figure
    - {kind: nfl magnet / ncaa magnet, doubt: 1, not: [car, auto]}
    - autographed jersey / signed jersey
    - nfl plaque / mlb plaque
    - {kind: nfl tumbler / ncaa tumbler / mlb tumbler, doubt: 3, not: [travel]}
- title: Bowling Night @ Strikes and Spares
  context: ten pin bowling balls, shoes and bags
  departments: [sports, clothing]
  not: [toy, lawn]
  kinds:
    - {kind: bowling ball, not: [bocce, inflatable, foam, mini, stress, candlepin, duckpin]}
    - bowling shoe
    - {kind: bowling ball bag / bowling tote / bowling roller bag / bowling bag, not: [handbag, purse, satchel, party, favor, goodie]}
    - {kind: bowling shirt / bowling jersey, doubt: 1, not: [costume]}
    - bowling towel / bowling shammy / bowling seesaw
    - bowling ball cleaner
    - {kind: bowling tape / thumb tape, doubt: 1, not: [hook grip, weightlifting, lifting, crossfit]}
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
    - {kind: badminton racket / badminton racquet / badminton set, not: [soccer, jumbo, giant]}
    - {kind: shuttlecock / badminton birdie / badminton shuttle, not: [kick, jianzi]}
    - badminton net
    - {kind: badminton shoe / indoor court shoe, doubt: 1, not: [volleyball, pickleball]}
    - {kind: badminton bag / racket bag, not: [tennis, pickleball]}
    - badminton string
    - {kind: overgrip / badminton grip / racket grip, doubt: 2}
    - badminton shirt
    - {kind: badminton shorts / badminton short, not: [sleeve]}
    - {kind: wrist sweatband / sports wristband, doubt: 2, not: [silicone, watch, playbook]}
    - badminton sock
    - {kind: badminton trainer, not: [shoe]}
    - {kind: sports headband, doubt: 3, not: [fleece, winter, bluetooth, yoga]}
    - {kind: athletic skort / tennis skirt, doubt: 4, not: [golf]}
    - {kind: sports towel, doubt: 3, not: [golf, bowling, football, beach, swim, camping, travel, yoga]}
    - {kind: badminton boundary line / badminton court line, not: [volleyball, pickleball]}
    - {kind: sports water bottle, doubt: 3, not: [bike, cycling, running, hiking]}
    - badminton racket cover
