# Model-written starter scenes: the shared rooms of a home.
- title: The Living Room @ Where Everyone Gathers
  context: living room furniture and decor
  departments: [home]
  not: [outdoor, patio]
  kinds:
    - {kind: sofa / couch, not: [pet, dog, kids, inflatable, toddler, reception, rv]}
    - {kind: coffee table / cocktail table, not: [book]}
    - {kind: armchair / accent chair / arm chair / club chair / barrel chair, not: [dining, office, desk, kids, reception]}
    - tv stand / tv unit / media console / tv console / entertainment center
    - end table / side table / accent table
    - {kind: area rug, not: [kitchen, bath, classroom, nursery, kids]}
    - loveseat / love seat / settee
    - {kind: floor lamp, not: [magnifying, grow, lash, nursery]}
    - {kind: throw pillow / cushion cover / decorative pillow / accent pillow, not: [kids, nursery, wheelchair]}
    - ottoman / pouf
    - {kind: curtain, not: [shower, kitchen, bed, backdrop, fringe, welding, air, car, kids]}
    - sofa slipcover / sofa cover / couch cover
    - console table / sofa table
    - {kind: sectional, not: [cover, connector, chart, flagpole]}
    - {kind: table lamp, not: [desk, nursery, kids, nail, magnifying]}
    - {kind: recliner, not: [cover, camping, zero gravity, kids, medical]}
    - living room set
    - accent cabinet
    - {kind: wall art / canvas print, not: [bathroom, kitchen, nursery, kids, classroom, laundry]}
- title: Family TV Room @ Best Seat in the House
  context: seating and media furniture for watching television
  departments: [home, electronics]
  not: [outdoor, patio]
  kinds:
    - sectional / corner sofa / sectional sofa
    - {kind: recliner, not: [kids, camping, zero gravity, medical, rv]}
    - entertainment center / tv stand / tv console / media console
    - reclining sofa / reclining loveseat
    - theater seating / theater seat
    - {kind: bean bag chair / bean bag / beanbag, not: [toss, game, cornhole, camera, filler, refill, juggling]}
    - tv tray / c table
    - {kind: media cabinet / media storage / dvd rack, not: [filing, structured]}
    - storage ottoman
    - {kind: throw blanket, not: [picnic, stadium, camping]}
    - {kind: tv wall mount / tv bracket / tv mount, not: [rv, antenna]}
    - {kind: soundbar / sound bar, not: [utv, atv, marine, golf, computer, jeep]}
    - remote caddy / remote holder
    - {kind: television / smart tv / led tv, not: [portable, car]}
    - {kind: universal remote, not: [garage, fan, conditioner, gate, camera]}
    - streaming stick / streaming media player
    - {kind: blu ray player / dvd player, not: [car, portable]}
    - home theater system / surround sound system
    - coffee table
    - {kind: tv antenna / hdtv antenna, not: [car, rv]}
- title: Reading Corner @ Curl Up with a Book
  context: chairs, lamps and bookshelves for reading at home
  departments: [home, tools]
  not: [outdoor, patio]
  kinds:
    - {kind: armchair / wingback chair / reading chair / accent chair / arm chair / club chair, not: [dining, office, desk, reception]}
    - {kind: bookcase / bookshelf / book shelf, not: [speaker, headboard]}
    - {kind: floor lamp / reading lamp, not: [grow, lash, car, rv]}
    - side table / end table / accent table
    - {kind: footstool / footrest ottoman / ottoman / foot stool, not: [step, toilet, bathroom, medical, desk]}
    - bookend
    - throw blanket
    - {kind: chaise lounge / chaise longue, not: [pool, beach]}
    - {kind: magazine rack, not: [bathroom, toilet, gun, brochure]}
    - reading pillow / backrest pillow
    - papasan chair
    - {kind: rocking chair, not: [nursery, kids]}
    - {kind: book light / reading light, not: [car, rv, boat, dome]}
    - {kind: table lamp, not: [nail, magnifying, nursery]}
    - {kind: throw pillow / lumbar pillow, not: [car, office, christmas, halloween]}
    - bookmark
    - {kind: book stand / book holder, not: [cookbook, music, recipe, check, receipt]}
    - pouf / floor cushion
    - book rack / book cart
- title: Fireside Evenings @ Gather Round the Hearth
  context: indoor fireplaces and hearth furnishings
  departments: [home, tools]
  season: winter
  not: [outdoor, patio]
  kinds:
    - electric fireplace / electric stove heater / fireplace heater / wall fireplace
    - fireplace screen / fire guard
    - fireplace tool / fireside companion set
    - {kind: log holder / firewood rack / log basket / log rack / firewood holder, not: [cover]}
    - hearth rug / fireplace mat
    - {kind: mantel / mantel shelf, not: [christmas, lantern, scarf, garland]}
    - fireplace grate
    - ash bucket / coal bucket
    - fireplace bellows
    - sheepskin rug
    - knit throw / faux fur throw / throw blanket / fleece throw / sherpa throw
    - mantel clock
    - log carrier
    - {kind: stove fan, not: [hood, exhaust, motor, oven]}
    - fireplace insert
    - gas log / fireplace log
    - {kind: fire starter / firestarter / fatwood, not: [camping, survival, magnesium, ferro, flint, emergency]}
    - fireplace poker / fire poker
    - andiron
    - fireplace tv stand
    - {kind: wood stove / wood burning stove, not: [camping, tent, backpacking, portable, rocket]}
    - fireplace glove
    - fireplace door
- title: Welcoming Entryway @ First Impressions Count
  context: entryway and hallway furniture and decor
  departments: [home]
  kinds:
    - {kind: console table / entryway table / entry table / hall table / foyer table, not: [gaming]}
    - coat rack / coat stand
    - {kind: entryway bench / hallway bench / storage bench / entry bench, not: [outdoor, patio, bedroom, piano, shower, toy, deck]}
    - {kind: doormat / door mat / welcome mat / entrance mat, not: [car, commercial, christmas, halloween]}
    - {kind: wall mirror / accent mirror, not: [bathroom, vanity, makeup, gym, convex, sticker]}
    - {kind: runner rug / hallway runner, not: [kitchen, bath, table, stair]}
    - shoe cabinet
    - {kind: umbrella stand, not: [patio, outdoor, base, market, beach, light, photography, offset, stroller]}
    - {kind: key holder / key rack / key hook, not: [belt, wallet, hider, chuck, hex]}
    - {kind: mail organizer / letter rack, not: [classroom, literature]}
    - {kind: welcome sign, not: [wedding, party, shower, birthday, classroom, graduation]}
    - accent cabinet
    - entryway shelf
    - {kind: entryway rug / entry rug / accent rug, not: [bath, bathroom, kitchen, nursery]}
    - {kind: key bowl / catchall tray / valet tray, not: [bedside, nightstand]}
    - {kind: door wreath, not: [christmas, halloween]}
    - foyer light / foyer pendant
- title: The Mudroom @ Boots Stop Here
  context: mudroom storage for coats, boots and bags
  departments: [home]
  kinds:
    - hall tree
    - {kind: shoe bench / shoe storage bench / storage bench / entryway bench, not: [outdoor, patio, bedroom, piano, shower, toy, deck]}
    - boot tray / shoe tray / boot mat
    - {kind: coat hook / hook rail / wall hook / hook rack, not: [towel, bathroom, shower, kitchen, picture, plant]}
    - shoe rack / shoe organizer / shoe shelf
    - {kind: boot rack, not: [car]}
    - cubby organizer / cubby shelf / cube organizer
    - {kind: storage locker / mudroom locker, not: [phone, employee, gun]}
    - {kind: boot scraper / boot brush, not: [polish, shine]}
    - doormat / door mat / entrance mat
    - {kind: wicker basket / storage basket, not: [picnic, bread, fruit, bike, gift, bathroom, kitchen, easter]}
    - boot dryer
    - {kind: bench cushion, not: [outdoor, patio, piano, weight, boat, church]}
    - coat rack / coat stand
    - {kind: storage bin / storage cube, not: [food, toy, parts, fridge, pantry, kitchen, ornament, underbed]}
    - {kind: umbrella stand / umbrella holder, not: [patio, market, base, outdoor]}
    - entryway shelf / entryway organizer
    - key rack / key hook
- title: The Dining Room @ Room for Everyone
  context: dining room furniture and decor
  departments: [home, tools, kitchen]
  not: [outdoor, patio]
  kinds:
    - {kind: dining table, not: [camping, rv]}
    - {kind: dining chair / side chair / parsons chair, not: [office, reception, guest, waiting, camping]}
    - {kind: sideboard / buffet table / buffet cabinet / buffet server / credenza, not: [office, warmer, electric, chafing, steam, folding]}
    - {kind: dining set / dinette set, not: [utensil, camping]}
    - {kind: china cabinet / display cabinet / curio cabinet / china hutch, not: [jersey, medal, gun, wall, retail]}
    - dining bench
    - {kind: chandelier, not: [nursery, locker, earring, bedroom, closet, bathroom, party]}
    - {kind: table runner, not: [party, birthday, disposable]}
    - dining chair cover / dining chair slipcover
    - centerpiece bowl / decorative bowl
    - {kind: table pad / table protector, not: [desk, massage, changing, ironing, pool, craft]}
    - serving cart
    - {kind: tablecloth / table cloth, not: [plastic, disposable, picnic, birthday, trade show]}
    - {kind: placemat / place mat, not: [kids, toddler, disposable]}
    - candelabra / candlestick
    - wine cabinet / bar cabinet
    - {kind: chair pad / dining chair cushion, not: [office, rocking, wheelchair, leg, floor, gaming, lounge]}
    - dining room rug
    - {kind: table centerpiece, not: [party, wedding, birthday]}
- title: Setting the Table @ Every Place Just So
  context: dinnerware, glassware and table linens
  departments: [kitchen, home]
  not: [disposable, paper, christmas, halloween]
  kinds:
    - {kind: dinnerware set / dinner set / dish set / plate set, not: [camping, kids, toddler]}
    - dinner plate
    - {kind: flatware set / silverware set / flatware, not: [camping, travel, kids, plastic]}
    - {kind: tablecloth / table cloth, not: [birthday, trade show, spandex]}
    - {kind: placemat / place mat, not: [kids, toddler]}
    - cloth napkin / dinner napkin / linen napkin / cotton napkin
    - {kind: drinking glass / water goblet / goblet / highball glass, not: [goggles, trophy]}
    - napkin ring
    - {kind: charger plate, not: [wireless, usb, outlet]}
    - {kind: salad plate / side plate / dessert plate, not: [birthday, party, motor]}
    - serving bowl
    - salt pepper shaker
    - candlestick / taper candle holder
    - table runner
    - wine glass
    - soup bowl / cereal bowl / pasta bowl
    - serving platter / platter
    - dinner fork / salad fork
    - dinner knife / steak knife / table knife
    - {kind: dinner spoon / soup spoon / serving spoon, not: [camping, toddler]}
    - {kind: water pitcher / carafe, not: [filter, coffee, replacement, frothing, bedside]}
    - gravy boat
    - butter dish
    - {kind: bread basket, not: [proofing]}
- title: Breakfast Nook @ A Sunny Spot to Sit
  context: small kitchen dining furniture and stools
  departments: [home, kitchen, tools]
  not: [outdoor, patio]
  kinds:
    - breakfast nook / nook set
    - kitchen table / round dining table / dining table / breakfast table
    - {kind: counter stool / bar stool / barstool, not: [shop, garage, salon]}
    - bistro table / pub table / counter height table
    - banquette / corner bench
    - {kind: side chair / kitchen chair / dining chair, not: [office, reception]}
    - {kind: chair pad / chair cushion, not: [office, rocking, gaming, wheelchair, leg, floor, lounge, car]}
    - {kind: pendant light, not: [garage, warehouse, bedroom, bathroom, foyer]}
    - cafe curtain / kitchen valance / kitchen curtain / tier curtain
    - placemat / place mat
    - napkin holder
    - fruit bowl
    - {kind: dining set / dinette set, not: [utensil, camping]}
    - {kind: tablecloth, not: [plastic, disposable, birthday, party, wedding, picnic]}
    - salt pepper shaker
    - {kind: coffee mug, not: [travel, camping, tumbler]}
    - cereal bowl
    - kitchen clock
- title: Tidy Kitchen @ Clear Counters at Last
  context: kitchen furniture, storage and organization
  departments: [home, kitchen]
  not: [outdoor]
  kinds:
    - {kind: kitchen island, not: [light, hood]}
    - kitchen cart / kitchen trolley / island cart
    - bakers rack
    - {kind: pot rack / pan organizer / pan rack, not: [plant, flower, steamer, roasting, bun]}
    - microwave stand / microwave cart
    - {kind: utensil holder / utensil crock, not: [disposable, wedding]}
    - cutlery tray / flatware organizer / silverware organizer / utensil organizer / silverware tray / flatware tray
    - {kind: paper towel holder, not: [commercial, garage, bathroom]}
    - spice rack / spice organizer
    - kitchen trash can / kitchen bin
    - {kind: kitchen mat / kitchen rug, not: [baking, commercial]}
    - bread box / bread bin
    - mug tree / mug rack / mug holder
    - knife block / magnetic knife holder
    - dish rack / dish drainer
    - {kind: drawer organizer / drawer divider, not: [desk, underwear, office, makeup, jewelry, dresser, closet, clothes, sock, tool, vanity]}
    - {kind: kitchen canister / canister set / flour canister / sugar canister / coffee canister / tea canister / food storage canister, not: [vacuum, fuel, gas, bathroom, filter, oxygen, vapor]}
    - sink caddy / sponge holder
    - {kind: under sink organizer, not: [bathroom]}
    - {kind: cabinet organizer / kitchen organizer, not: [medicine, file, bathroom, tool]}
    - {kind: fruit basket / banana hanger, not: [gift]}
    - {kind: lid organizer / lid holder, not: [tote, case, toilet]}
    - fridge organizer / refrigerator bin
    - spoon rest
- title: Pantry Makeover @ Every Shelf in Order
  context: pantry shelving and dry food storage
  departments: [kitchen, home]
  kinds:
    - pantry cabinet / kitchen pantry / kitchen storage cabinet
    - {kind: food storage container / airtight container / food container, not: [disposable, takeout, lunch, bento, deli, thermos, soup]}
    - {kind: kitchen canister / canister set / flour canister / sugar canister / coffee canister / tea canister / food storage canister, not: [vacuum, fuel, gas, bathroom, filter, oxygen, vapor]}
    - {kind: can organizer / can rack, not: [spray, paint, gas, jerry, trash, aerosol]}
    - {kind: lazy susan / turntable organizer, not: [bearing, makeup, cake, hardware]}
    - cereal dispenser / cereal container / rice dispenser
    - spice jar
    - pantry label / chalkboard label / spice label
    - pantry organizer / pantry bin
    - {kind: wire basket, not: [fryer, laundry, bike, hanging planter, shower, golf, desk, mail, freezer]}
    - {kind: shelf riser, not: [monitor, desk, perfume, figure]}
    - {kind: shelf liner, not: [toolbox, tool]}
    - {kind: bag clip / chip clip, not: [golf, purse, trash, poop, strap]}
    - spice rack / spice organizer
    - {kind: mason jar / glass storage jar, not: [candle, light, mug, cosmetic, sconce, solar, straw]}
    - {kind: wire shelving / pantry shelf, not: [garage, closet, bathroom]}
    - bread box / bread bin
    - cookie jar
    - {kind: cabinet organizer / pull out organizer, not: [medicine, file, bathroom, sink, pot, trash]}
    - {kind: clear storage bin / stackable bin, not: [toy, shoe, parts, craft, hardware, makeup, closet]}
    - {kind: wrap organizer, not: [gift, cable, cord, wrapping]}
- title: Small Apartment Living @ Every Inch Counts
  context: compact space saving furniture for small apartments
  departments: [home]
  not: [outdoor, patio]
  kinds:
    - sofa bed / sleeper sofa / futon / convertible sofa
    - {kind: drop leaf table / extendable table / folding dining table, not: [camping, saw]}
    - nesting table / c table
    - murphy bed / wall bed
    - {kind: room divider / folding screen, not: [office, cubicle, medical, projector]}
    - storage ottoman
    - lift top table
    - floating desk / folding desk
    - ladder shelf / ladder bookcase
    - {kind: corner shelf, not: [shower]}
    - storage bed
    - {kind: folding chair, not: [camping, beach, camp, lawn, stadium, fishing, shower, hunting, commercial]}
    - over door organizer / over door rack / over door hook
    - loveseat
    - under bed storage / underbed storage
    - {kind: floating shelf / wall shelf, not: [garage, shower, speaker]}
    - cube organizer / cube storage
    - {kind: rolling cart / kitchen cart, not: [tool, salon, medical, teacher, shopping]}
    - {kind: loft bed, not: [kids]}
    - corner desk / small desk
    - {kind: storage bench, not: [deck, piano, toy]}
    - over toilet storage
- title: Gallery Wall @ Frame What Matters
  context: framed art, photo frames and wall decor
  departments: [home, tools]
  kinds:
    - {kind: picture frame / photo frame / wall frame / gallery frame, not: [digital, tabletop, keychain, magnetic, ornament, booth, refrigerator]}
    - framed art / framed print
    - {kind: canvas print / canvas wall art / canvas art / wrapped canvas / oil painting / painting print, not: [by number, blank, kit, diamond]}
    - art print / wall art / graphic art
    - {kind: picture ledge / floating shelf / wall shelf / photo ledge, not: [bathroom, kitchen, garage, shower, spice, speaker, laundry]}
    - collage frame
    - shadow box
    - picture light
    - {kind: accent mirror / decorative mirror / wall mirror, not: [floor, bathroom, vanity, gym, makeup, full length, convex]}
    - picture hanger / picture hanging strip / picture hook / picture hanging kit
    - poster frame
    - wall sculpture / metal wall art
    - {kind: wall hanging, not: [organizer, planter, basket, kit]}
    - {kind: poster, not: [bed, board, frame, four, classroom, educational, safety, anatomy, chart]}
    - {kind: wall plaque / wall sign, not: [restroom, warning, parking, exit, address, ada, osha]}
    - {kind: wall clock, not: [digital, outdoor, classroom, shower]}
    - {kind: photo display / photo clip, not: [table, booth, backdrop]}
    - picture mat / photo mat
    - {kind: wall letter, not: [mail, file, holder, tray]}
    - {kind: tapestry, not: [pillow, table, yarn, needle]}
    - framed photograph / photographic print
- title: Styling the Shelves @ Little Finishing Touches
  context: decorative accents for shelves and mantels
  departments: [home]
  not: [outdoor, garden, christmas, halloween]
  kinds:
    - {kind: vase, not: [floor, cemetery, bulk, grave, car]}
    - {kind: figurine / table sculpture / sculpture / statue / statuette, not: [wall, cake, action, yard, lawn, aquarium]}
    - bookend
    - {kind: candle holder / candleholder / candlestick / votive holder / tealight holder, not: [wall, sconce, cake, birthday, floor]}
    - {kind: decorative box / trinket box / keepsake box, not: [gift, favor, tissue, mail]}
    - decorative tray
    - decorative bowl
    - {kind: artificial succulent / faux potted plant / artificial plant / faux plant, not: [aquarium, floor, hedge, reptile]}
    - table clock / mantel clock / tabletop clock / desk clock
    - {kind: picture frame / photo frame, not: [wall, poster]}
    - decorative book
    - floating shelf
    - decorative jar / ginger jar
    - pillar candle / scented candle / flameless candle
    - {kind: artificial flower / floral arrangement, not: [cemetery, grave, bridal, corsage, hair, cake]}
    - {kind: decorative lantern / candle lantern, not: [paper, solar, camping]}
    - {kind: decorative globe / tabletop globe, not: [bulb, light]}
    - {kind: decorative plate, not: [switch, outlet, license, paper, wall]}
    - {kind: decorative hourglass / hourglass sand timer, not: [toothbrush, classroom, game]}
    - decorative basket
    - {kind: decorative orb / decorative ball / vase filler, not: [ornament, bulb, exercise]}
    - snow globe
- title: The Sunroom @ Let the Light In
  context: wicker furniture and plant stands for sunrooms
  departments: [home, garden]
  kinds:
    - rattan chair / wicker chair
    - wicker loveseat / rattan sofa / wicker sofa
    - rattan table / wicker table
    - plant stand
    - jute rug / sisal rug / seagrass rug
    - sheer curtain / sheer panel
    - papasan chair
    - {kind: hanging chair / egg chair / swing chair, not: [sensory, kids, camping]}
    - bamboo shade / bamboo blind
    - pouf / pouffe
    - {kind: ceiling fan, not: [garage, industrial, exhaust, rv]}
    - suncatcher / stained glass panel
    - {kind: artificial tree / artificial plant / faux plant, not: [christmas, aquarium, reptile, hedge]}
    - {kind: planter / plant pot, not: [railing, nursery, seedling, raised, corn]}
    - hanging planter / plant hanger
    - {kind: rocking chair, not: [nursery, kids]}
    - {kind: garden stool, not: [kneeler, rolling, folding]}
    - wicker ottoman / rattan ottoman
    - {kind: chaise lounge, not: [pool, beach]}
    - {kind: wicker basket / seagrass basket, not: [laundry, picnic, bike, bread, gift, easter, bathroom]}
    - floral pillow / tropical pillow
- title: Basement Game Room @ Rack Them Up
  context: game room tables and furniture
  departments: [home, sports]
  not: [outdoor]
  kinds:
    - pool table / billiard table
    - foosball table
    - air hockey table
    - {kind: poker table / game table, not: [cover, kids, coffee]}
    - dartboard / dart board
    - table tennis table / ping pong table
    - shuffleboard table
    - pub table / bar table
    - bar stool / barstool
    - cue rack
    - pool table light / billiard light
    - {kind: neon sign / man cave sign / game room sign, not: [open, wedding, bedroom, salon, birthday, business]}
    - {kind: arcade machine, not: [keychain, handheld]}
    - pool cue / billiard cue
    - {kind: billiard ball / pool ball, not: [beach, swimming, float, inflatable, dive, filter, keychain]}
    - steel tip dart / soft tip dart
    - poker chip
    - table tennis paddle / ping pong paddle
    - table tennis ball / ping pong ball
    - cue chalk / billiard chalk
    - basketball arcade game
    - {kind: card table, not: [place, number, wedding]}
    - {kind: bean bag chair, not: [kids, toddler]}
- title: Balcony Retreat @ Small Space, Open Sky
  context: compact outdoor furniture and planters for balconies
  departments: [garden, home]
  kinds:
    - {kind: bistro set / balcony set / chat set, not: [kitchen]}
    - balcony table / outdoor bistro table / bistro table
    - folding patio chair / outdoor bistro chair / bistro chair / patio chair
    - {kind: railing planter / balcony planter / window box / flower box, not: [gift, bakery, cake, preserved, bouquet]}
    - balcony privacy screen / balcony screen
    - {kind: deck tile, not: [pool]}
    - {kind: outdoor rug, not: [rv, camping, doormat]}
    - {kind: outdoor string light / solar string light / patio light, not: [christmas, halloween, flood, security]}
    - half umbrella / balcony parasol
    - {kind: hanging planter / hanging basket, not: [fruit, storage, shower, kitchen, bathroom, closet]}
    - egg chair / hammock chair
    - {kind: artificial grass, not: [potty, golf, aquarium, miniature, pampas]}
    - plant stand
    - outdoor side table / patio side table
    - outdoor chair cushion / outdoor seat cushion
    - {kind: solar lantern / outdoor lantern, not: [wall, post, camping]}
    - wind chime
    - vertical planter / wall planter
    - {kind: flower pot / plant pot, not: [nursery, seedling, miniature]}
    - outdoor pillow
- title: Moving Day @ Pack, Lift, Settle In
  context: moving boxes, packing and furniture moving supplies
  departments: [office, industrial, home, tools]
  kinds:
    - {kind: moving box / corrugated box / cardboard box / shipping box / packing box, not: [gift, jewelry, pizza, bakery, mailer, cake, trading]}
    - packing tape / packaging tape / shipping tape / carton sealing tape
    - bubble wrap / bubble cushioning / bubble roll
    - {kind: packing paper, not: [gift, bouquet]}
    - moving blanket / moving pad
    - {kind: hand truck / furniture dolly / moving dolly / appliance dolly, not: [keg, drum, cylinder]}
    - {kind: mattress bag, not: [air]}
    - {kind: stretch wrap / stretch film, not: [food, bandage, hair, body, machine, silage]}
    - {kind: furniture slider, not: [exercise, drawer]}
    - moving bag
    - {kind: moving strap / lifting strap, not: [weight, gym, weightlifting, deadlift, wrist, crane, patient, leg]}
    - moving label
    - tape gun / packing tape dispenser
    - box cutter / utility knife
    - {kind: permanent marker, not: [fabric, lab, art, paint, ultra fine]}
    - {kind: foam wrap / packing foam, not: [athletic, pipe, hair, pre]}
    - packing peanut
    - {kind: ratchet strap / tie down, not: [kayak, motorcycle, wheel, battery, tent, boat]}
    - {kind: work gloves, not: [welding, chemical, disposable, gardening, electrical]}
    - fragile sticker / fragile label / fragile tape
    - wardrobe box
    - {kind: storage tote, not: [sewing, craft, ornament, diaper]}
    - platform truck / platform cart
