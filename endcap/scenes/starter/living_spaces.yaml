# Model-written starter scenes: the shared rooms of a home.
- title: The Living Room @ Where Everyone Gathers
  context: living room furniture and decor
  departments: [home]
  not: [outdoor, patio]
  kinds:
    - {kind: sofa / couch, not: [pet, dog, kids]}
    - {kind: coffee table / cocktail table, not: [book]}
    - armchair / accent chair / arm chair / club chair / barrel chair
    - tv stand / tv unit / media console / tv console / entertainment center
    - end table / side table / accent table
    - area rug
    - loveseat / love seat / settee
    - floor lamp
    - throw pillow / cushion cover / decorative pillow / accent pillow
    - ottoman / pouf
    - {kind: curtain, not: [shower, kitchen, bed]}
    - sofa slipcover / sofa cover / couch cover
    - console table / sofa table
    - {kind: sectional, not: [cover]}
    - {kind: table lamp, not: [desk, nursery]}
    - {kind: recliner, not: [cover]}
    - living room set
    - accent cabinet
    - {kind: wall art / canvas print, not: [bathroom, kitchen, nursery]}
- title: Family TV Room @ Best Seat in the House
  context: seating and media furniture for watching television
  departments: [home, electronics]
  not: [outdoor, patio]
  kinds:
    - sectional / corner sofa / sectional sofa
    - {kind: recliner, not: [kids]}
    - entertainment center / tv stand / tv console / media console
    - reclining sofa / reclining loveseat
    - theater seating / theater seat
    - {kind: bean bag chair / bean bag / beanbag, not: [toss, game, cornhole]}
    - tv tray / c table
    - media cabinet / media storage / dvd rack
    - storage ottoman
    - throw blanket
    - tv wall mount / tv bracket / tv mount
    - soundbar / sound bar
    - remote caddy / remote holder
    - {kind: television / smart tv / led tv, not: [portable, car]}
    - universal remote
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
    - armchair / wingback chair / reading chair / accent chair / arm chair / club chair
    - bookcase / bookshelf / book shelf
    - floor lamp / reading lamp
    - side table / end table / accent table
    - footstool / footrest ottoman / ottoman / foot stool
    - bookend
    - throw blanket
    - chaise lounge / chaise longue
    - magazine rack
    - reading pillow / backrest pillow
    - papasan chair
    - {kind: rocking chair, not: [nursery, kids]}
    - book light / reading light
    - table lamp
    - throw pillow / lumbar pillow
    - bookmark
    - {kind: book stand / book holder, not: [cookbook, music]}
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
    - log holder / firewood rack / log basket / log rack / firewood holder
    - hearth rug / fireplace mat
    - {kind: mantel / mantel shelf, not: [christmas]}
    - fireplace grate
    - ash bucket / coal bucket
    - fireplace bellows
    - sheepskin rug
    - knit throw / faux fur throw / throw blanket / fleece throw / sherpa throw
    - mantel clock
    - log carrier
    - stove fan
    - fireplace insert
    - gas log / fireplace log
    - {kind: fire starter / firestarter / fatwood, not: [camping, survival, magnesium]}
    - fireplace poker / fire poker
    - andiron
    - fireplace tv stand
    - {kind: wood stove / wood burning stove, not: [camping, tent]}
    - fireplace glove
    - fireplace door
- title: Welcoming Entryway @ First Impressions Count
  context: entryway and hallway furniture and decor
  departments: [home]
  kinds:
    - console table / entryway table / entry table / hall table / foyer table
    - coat rack / coat stand
    - {kind: entryway bench / hallway bench / storage bench / entry bench, not: [outdoor, patio, bedroom]}
    - doormat / door mat / welcome mat / entrance mat
    - {kind: wall mirror / accent mirror, not: [bathroom, vanity, makeup]}
    - {kind: runner rug / hallway runner, not: [kitchen, bath, table, stair]}
    - shoe cabinet
    - {kind: umbrella stand, not: [patio, outdoor, base, market]}
    - key holder / key rack / key hook
    - mail organizer / letter rack
    - welcome sign
    - accent cabinet
    - entryway shelf
    - entryway rug / entry rug / accent rug
    - key bowl / catchall tray / valet tray
    - {kind: door wreath, not: [christmas, halloween]}
    - foyer light / foyer pendant
- title: The Mudroom @ Boots Stop Here
  context: mudroom storage for coats, boots and bags
  departments: [home]
  kinds:
    - hall tree
    - {kind: shoe bench / shoe storage bench / storage bench / entryway bench, not: [outdoor, patio, bedroom]}
    - boot tray / shoe tray / boot mat
    - coat hook / hook rail / wall hook / hook rack
    - shoe rack / shoe organizer / shoe shelf
    - boot rack
    - cubby organizer / cubby shelf / cube organizer
    - storage locker / mudroom locker
    - boot scraper / boot brush
    - doormat / door mat / entrance mat
    - wicker basket / storage basket
    - boot dryer
    - {kind: bench cushion, not: [outdoor, patio, piano]}
    - coat rack / coat stand
    - {kind: storage bin / storage cube, not: [food, toy]}
    - {kind: umbrella stand / umbrella holder, not: [patio, market, base, outdoor]}
    - entryway shelf / entryway organizer
    - key rack / key hook
- title: The Dining Room @ Room for Everyone
  context: dining room furniture and decor
  departments: [home, tools, kitchen]
  not: [outdoor, patio]
  kinds:
    - dining table
    - {kind: dining chair / side chair / parsons chair, not: [office, reception]}
    - {kind: sideboard / buffet table / buffet cabinet / buffet server / credenza, not: [office, warmer, electric]}
    - dining set / dinette set
    - china cabinet / display cabinet / curio cabinet / china hutch
    - dining bench
    - {kind: chandelier, not: [nursery, locker, earring]}
    - table runner
    - dining chair cover / dining chair slipcover
    - centerpiece bowl / decorative bowl
    - table pad / table protector
    - serving cart
    - {kind: tablecloth / table cloth, not: [plastic, disposable]}
    - placemat / place mat
    - candelabra / candlestick
    - wine cabinet / bar cabinet
    - {kind: chair pad / dining chair cushion, not: [office, rocking]}
    - dining room rug
    - {kind: table centerpiece, not: [party, wedding, birthday]}
- title: Setting the Table @ Every Place Just So
  context: dinnerware, glassware and table linens
  departments: [kitchen, home]
  not: [disposable, paper, christmas, halloween]
  kinds:
    - dinnerware set / dinner set / dish set / plate set
    - dinner plate
    - flatware set / silverware set / flatware
    - tablecloth / table cloth
    - placemat / place mat
    - cloth napkin / dinner napkin / linen napkin / cotton napkin
    - drinking glass / water goblet / goblet / highball glass
    - napkin ring
    - charger plate
    - salad plate / side plate / dessert plate
    - serving bowl
    - salt pepper shaker
    - candlestick / taper candle holder
    - table runner
    - wine glass
    - soup bowl / cereal bowl / pasta bowl
    - serving platter / platter
    - dinner fork / salad fork
    - dinner knife / steak knife / table knife
    - dinner spoon / soup spoon / serving spoon
    - {kind: water pitcher / carafe, not: [filter, coffee]}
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
    - counter stool / bar stool / barstool
    - bistro table / pub table / counter height table
    - banquette / corner bench
    - {kind: side chair / kitchen chair / dining chair, not: [office, reception]}
    - {kind: chair pad / chair cushion, not: [office, rocking, gaming]}
    - pendant light
    - cafe curtain / kitchen valance / kitchen curtain / tier curtain
    - placemat / place mat
    - napkin holder
    - fruit bowl
    - dining set / dinette set
    - {kind: tablecloth, not: [plastic, disposable]}
    - salt pepper shaker
    - {kind: coffee mug, not: [travel]}
    - cereal bowl
    - kitchen clock
- title: Tidy Kitchen @ Clear Counters at Last
  context: kitchen furniture, storage and organization
  departments: [home, kitchen]
  not: [outdoor]
  kinds:
    - kitchen island
    - kitchen cart / kitchen trolley / island cart
    - bakers rack
    - pot rack / pan organizer / pan rack
    - microwave stand / microwave cart
    - utensil holder / utensil crock
    - cutlery tray / flatware organizer / silverware organizer / utensil organizer / silverware tray / flatware tray
    - paper towel holder
    - spice rack / spice organizer
    - kitchen trash can / kitchen bin
    - kitchen mat / kitchen rug
    - bread box / bread bin
    - mug tree / mug rack / mug holder
    - knife block / magnetic knife holder
    - dish rack / dish drainer
    - {kind: drawer organizer / drawer divider, not: [desk, underwear, office, makeup, jewelry]}
    - {kind: canister, not: [vacuum, fuel, gas, bathroom]}
    - sink caddy / sponge holder
    - {kind: under sink organizer, not: [bathroom]}
    - cabinet organizer / kitchen organizer
    - {kind: fruit basket / banana hanger, not: [gift]}
    - lid organizer / lid holder
    - fridge organizer / refrigerator bin
    - spoon rest
- title: Pantry Makeover @ Every Shelf in Order
  context: pantry shelving and dry food storage
  departments: [kitchen, home]
  kinds:
    - pantry cabinet / kitchen pantry / kitchen storage cabinet
    - {kind: food storage container / airtight container / food container, not: [disposable, takeout]}
    - {kind: canister, not: [vacuum, fuel, gas, bathroom]}
    - can organizer / can rack
    - lazy susan / turntable organizer
    - cereal dispenser / cereal container / rice dispenser
    - spice jar
    - pantry label / chalkboard label / spice label
    - pantry organizer / pantry bin
    - {kind: wire basket, not: [fryer, laundry]}
    - shelf riser
    - shelf liner
    - bag clip / chip clip
    - spice rack / spice organizer
    - {kind: mason jar / glass storage jar, not: [candle, light, mug]}
    - wire shelving / pantry shelf
    - bread box / bread bin
    - cookie jar
    - cabinet organizer / pull out organizer
    - {kind: clear storage bin / stackable bin, not: [toy, shoe, parts]}
    - wrap organizer
- title: Small Apartment Living @ Every Inch Counts
  context: compact space saving furniture for small apartments
  departments: [home]
  not: [outdoor, patio]
  kinds:
    - sofa bed / sleeper sofa / futon / convertible sofa
    - drop leaf table / extendable table / folding dining table
    - nesting table / c table
    - murphy bed / wall bed
    - room divider / folding screen
    - storage ottoman
    - lift top table
    - floating desk / folding desk
    - ladder shelf / ladder bookcase
    - corner shelf
    - storage bed
    - {kind: folding chair, not: [camping, beach]}
    - over door organizer / over door rack / over door hook
    - loveseat
    - under bed storage / underbed storage
    - floating shelf / wall shelf
    - cube organizer / cube storage
    - rolling cart / kitchen cart
    - {kind: loft bed, not: [kids]}
    - corner desk / small desk
    - storage bench
    - over toilet storage
- title: Gallery Wall @ Frame What Matters
  context: framed art, photo frames and wall decor
  departments: [home, tools]
  kinds:
    - {kind: picture frame / photo frame / wall frame / gallery frame, not: [digital, tabletop]}
    - framed art / framed print
    - canvas print / canvas wall art / canvas art / wrapped canvas / oil painting / painting print
    - art print / wall art / graphic art
    - {kind: picture ledge / floating shelf / wall shelf / photo ledge, not: [bathroom]}
    - collage frame
    - shadow box
    - picture light
    - {kind: accent mirror / decorative mirror / wall mirror, not: [floor, bathroom, vanity]}
    - picture hanger / picture hanging strip / picture hook / picture hanging kit
    - poster frame
    - wall sculpture / metal wall art
    - wall hanging
    - {kind: poster, not: [bed, board, frame, four]}
    - wall plaque / wall sign
    - wall clock
    - photo display / photo clip
    - picture mat / photo mat
    - wall letter
    - {kind: tapestry, not: [pillow, table]}
    - framed photograph / photographic print
- title: Styling the Shelves @ Little Finishing Touches
  context: decorative accents for shelves and mantels
  departments: [home]
  not: [outdoor, garden, christmas, halloween]
  kinds:
    - {kind: vase, not: [floor, cemetery]}
    - {kind: figurine / table sculpture / sculpture / statue / statuette, not: [wall]}
    - bookend
    - candle holder / candleholder / candlestick / votive holder / tealight holder
    - decorative box / trinket box / keepsake box
    - decorative tray
    - decorative bowl
    - artificial succulent / faux potted plant / artificial plant / faux plant
    - table clock / mantel clock / tabletop clock / desk clock
    - {kind: picture frame / photo frame, not: [wall, poster]}
    - decorative book
    - floating shelf
    - decorative jar / ginger jar
    - pillar candle / scented candle / flameless candle
    - artificial flower / floral arrangement
    - decorative lantern / candle lantern
    - decorative globe / tabletop globe
    - decorative plate
    - hourglass
    - decorative basket
    - decorative orb / decorative ball / vase filler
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
    - hanging chair / egg chair / swing chair
    - bamboo shade / bamboo blind
    - pouf / pouffe
    - ceiling fan
    - suncatcher / stained glass panel
    - {kind: artificial tree / artificial plant / faux plant, not: [christmas]}
    - {kind: planter / plant pot, not: [railing]}
    - hanging planter / plant hanger
    - {kind: rocking chair, not: [nursery, kids]}
    - garden stool
    - wicker ottoman / rattan ottoman
    - {kind: chaise lounge, not: [pool, beach]}
    - {kind: wicker basket / seagrass basket, not: [laundry, picnic]}
    - floral pillow / tropical pillow
- title: Basement Game Room @ Rack Them Up
  context: game room tables and furniture
  departments: [home, sports]
  not: [outdoor]
  kinds:
    - pool table / billiard table
    - foosball table
    - air hockey table
    - {kind: poker table / game table, not: [cover]}
    - dartboard / dart board
    - table tennis table / ping pong table
    - shuffleboard table
    - pub table / bar table
    - bar stool / barstool
    - cue rack
    - pool table light / billiard light
    - {kind: neon sign / man cave sign / game room sign, not: [open]}
    - arcade machine
    - pool cue / billiard cue
    - {kind: billiard ball / pool ball, not: [beach, swimming]}
    - steel tip dart / soft tip dart
    - poker chip
    - table tennis paddle / ping pong paddle
    - table tennis ball / ping pong ball
    - cue chalk / billiard chalk
    - basketball arcade game
    - card table
    - bean bag chair
- title: Balcony Retreat @ Small Space, Open Sky
  context: compact outdoor furniture and planters for balconies
  departments: [garden, home]
  kinds:
    - bistro set / balcony set / chat set
    - balcony table / outdoor bistro table / bistro table
    - folding patio chair / outdoor bistro chair / bistro chair / patio chair
    - railing planter / balcony planter / window box / flower box
    - balcony privacy screen / balcony screen
    - deck tile
    - outdoor rug
    - {kind: outdoor string light / solar string light / patio light, not: [christmas]}
    - half umbrella / balcony parasol
    - {kind: hanging planter / hanging basket, not: [fruit, storage]}
    - egg chair / hammock chair
    - artificial grass
    - plant stand
    - outdoor side table / patio side table
    - outdoor chair cushion / outdoor seat cushion
    - {kind: solar lantern / outdoor lantern, not: [wall, post, camping]}
    - wind chime
    - vertical planter / wall planter
    - flower pot / plant pot
    - outdoor pillow
- title: Moving Day @ Pack, Lift, Settle In
  context: moving boxes, packing and furniture moving supplies
  departments: [office, industrial, home, tools]
  kinds:
    - moving box / corrugated box / cardboard box / shipping box / packing box
    - packing tape / packaging tape / shipping tape / carton sealing tape
    - bubble wrap / bubble cushioning / bubble roll
    - packing paper
    - moving blanket / moving pad
    - hand truck / furniture dolly / moving dolly / appliance dolly
    - mattress bag
    - {kind: stretch wrap / stretch film, not: [food]}
    - furniture slider
    - moving bag
    - {kind: moving strap / lifting strap, not: [weight, gym]}
    - moving label
    - tape gun / packing tape dispenser
    - box cutter / utility knife
    - permanent marker
    - foam wrap / packing foam
    - packing peanut
    - ratchet strap / tie down
    - work gloves
    - fragile sticker / fragile label / fragile tape
    - wardrobe box
    - storage tote
    - platform truck / platform cart
