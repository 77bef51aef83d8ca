# Model-written starter scenes: the shared rooms of a home.
- title: The Living Room @ Where Everyone Gathers
  context: living room furniture and decor
  departments: [home]
  not: [outdoor, patio]
  kinds:
    - {kind: sofa / couch, not: [pet, dog, kids]}
    - coffee table
    - armchair / accent chair
    - tv stand / tv unit / media console
    - end table / side table
    - area rug
    - loveseat
    - floor lamp
    - throw pillow / cushion cover
    - ottoman
    - {kind: curtain, not: [shower, kitchen, bed]}
    - sofa slipcover / sofa cover
- title: Family TV Room @ Best Seat in the House
  context: seating and media furniture for watching television
  departments: [home, electronics]
  not: [outdoor, patio]
  kinds:
    - sectional / corner sofa
    - {kind: recliner, not: [kids]}
    - entertainment center / tv stand
    - reclining sofa / reclining loveseat
    - theater seating / theater seat
    - bean bag chair / bean bag
    - tv tray / c table
    - media cabinet / media storage / dvd rack
    - storage ottoman
    - throw blanket
    - tv wall mount / tv bracket
    - soundbar / sound bar
    - remote caddy / remote holder
- title: Reading Corner @ One More Chapter
  context: chairs, lamps and bookshelves for reading at home
  departments: [home, tools]
  not: [outdoor, patio]
  kinds:
    - armchair / wingback chair / reading chair
    - bookcase / bookshelf
    - floor lamp / reading lamp
    - side table / end table
    - footstool / footrest ottoman
    - bookend
    - throw blanket
    - chaise lounge / chaise longue
    - magazine rack
    - reading pillow / backrest pillow
    - papasan chair
    - rocking chair
    - book light
- title: Fireside Evenings @ Gather Round the Hearth
  context: indoor fireplaces and hearth furnishings
  departments: [home, tools]
  season: winter
  not: [outdoor, patio]
  kinds:
    - electric fireplace / electric stove heater
    - fireplace screen / fire guard
    - fireplace tool / companion set
    - log holder / firewood rack / log basket
    - hearth rug
    - {kind: mantel / mantel shelf, not: [christmas]}
    - fireplace grate
    - ash bucket / coal bucket
    - fireplace bellows
    - sheepskin rug
    - knit throw / faux fur throw
    - mantel clock
    - log carrier
    - stove fan
- title: Welcoming Entryway @ First Impressions Count
  context: entryway and hallway furniture and decor
  departments: [home]
  kinds:
    - console table / entryway table
    - coat rack / coat stand
    - entryway bench / hallway bench
    - doormat / door mat
    - wall mirror
    - {kind: runner rug / hallway runner, not: [kitchen, bath]}
    - shoe cabinet
    - {kind: umbrella stand, not: [patio, outdoor, base, market]}
    - key holder / key rack
    - mail organizer / letter rack
    - welcome sign
    - accent cabinet
- title: The Mudroom @ Boots Stop Here
  context: mudroom storage for coats, boots and bags
  departments: [home]
  kinds:
    - hall tree
    - shoe bench / shoe storage bench
    - boot tray
    - coat hook / hook rail
    - shoe rack
    - boot rack
    - cubby organizer / cubby shelf
    - storage locker / mudroom locker
    - boot scraper / boot brush
    - doormat / door mat
    - wicker basket
    - boot dryer
    - bench cushion
- title: The Dining Room @ Room for Everyone
  context: dining room furniture and decor
  departments: [home, tools, kitchen]
  not: [outdoor, patio]
  kinds:
    - dining table
    - dining chair
    - sideboard / buffet table / buffet cabinet
    - dining set
    - china cabinet / display cabinet
    - dining bench
    - {kind: chandelier, not: [nursery, locker]}
    - table runner
    - dining chair cover / dining chair slipcover
    - {kind: centerpiece bowl / decorative bowl}
    - table pad / table protector
    - serving cart
- title: Setting the Table @ Every Place Just So
  context: dinnerware, glassware and table linens
  departments: [kitchen, home]
  not: [disposable, paper, christmas, halloween]
  kinds:
    - dinnerware set / dinner set
    - dinner plate
    - flatware set / cutlery set / silverware set
    - tablecloth
    - placemat
    - cloth napkin / dinner napkin
    - drinking glass / water goblet
    - napkin ring
    - charger plate
    - salad plate / side plate
    - serving bowl
    - salt pepper shaker
    - candlestick
    - table runner
- title: Breakfast Nook @ A Sunny Spot to Sit
  context: small kitchen dining furniture and stools
  departments: [home, kitchen, tools]
  not: [outdoor, patio]
  kinds:
    - breakfast nook / nook set
    - kitchen table / round dining table
    - counter stool
    - bistro table / pub table
    - banquette / corner bench
    - {kind: side chair / kitchen chair, not: [office, reception]}
    - {kind: chair pad / chair cushion, not: [office, rocking, gaming]}
    - pendant light
    - cafe curtain / kitchen valance
    - placemat
    - napkin holder
    - fruit bowl
- title: Tidy Kitchen @ Clear Counters at Last
  context: kitchen furniture, storage and organization
  departments: [home, kitchen]
  not: [outdoor]
  kinds:
    - kitchen island
    - kitchen cart / kitchen trolley
    - bakers rack / baker's rack
    - pot rack / pan organizer
    - microwave stand / microwave cart
    - utensil holder / utensil crock
    - cutlery tray / flatware organizer / silverware organizer
    - paper towel holder
    - spice rack
    - kitchen trash can / kitchen bin
    - kitchen mat / kitchen rug
    - bread box / bread bin
    - mug tree
    - knife block / magnetic knife holder
- title: Pantry Makeover @ Every Shelf in Order
  context: pantry shelving and dry food storage
  departments: [kitchen, home]
  kinds:
    - pantry cabinet / kitchen pantry
    - food storage container
    - {kind: canister, not: [vacuum, fuel, gas, bathroom]}
    - can organizer / can rack
    - lazy susan
    - cereal dispenser / cereal container
    - spice jar
    - pantry label
    - pantry organizer / pantry bin
    - {kind: wire basket, not: [fryer, laundry]}
    - shelf riser
    - shelf liner
    - bag clip / chip clip
    - rice dispenser
- title: Small Apartment Living @ Every Inch Counts
  context: compact space saving furniture for small apartments
  departments: [home]
  not: [outdoor, patio]
  kinds:
    - sofa bed / sleeper sofa / futon
    - drop leaf table / extendable table
    - nesting table
    - murphy bed / wall bed
    - room divider / folding screen
    - storage ottoman
    - lift top table
    - floating desk / folding desk
    - ladder shelf / ladder bookcase
    - corner shelf
    - storage bed
    - {kind: folding chair, not: [camping, beach]}
    - over door organizer
- title: Gallery Wall @ Tell Your Story
  context: framed art, photo frames and wall decor
  departments: [home, tools]
  kinds:
    - picture frame / photo frame
    - framed art / framed print
    - canvas print / canvas wall art
    - art print
    - picture ledge / floating shelf
    - collage frame
    - shadow box
    - picture light
    - {kind: accent mirror / decorative mirror, not: [floor]}
    - picture hanger / picture hanging strip
    - poster frame
    - wall sculpture / metal wall art
    - wall hanging
- title: Styling the Shelves @ Little Finishing Touches
  context: decorative accents for shelves and mantels
  departments: [home]
  not: [outdoor, garden, christmas, halloween]
  kinds:
    - {kind: vase, not: [floor, cemetery]}
    - figurine / table sculpture
    - bookend
    - candle holder
    - decorative box
    - decorative tray
    - decorative bowl
    - artificial succulent / faux potted plant
    - table clock / mantel clock
    - {kind: picture frame / photo frame, not: [wall, poster]}
    - decorative book
    - floating shelf
    - decorative jar / ginger jar
- title: The Sunroom @ Let the Light In
  context: wicker furniture and plant stands for sunrooms
  departments: [home, garden]
  kinds:
    - rattan chair / wicker chair
    - wicker loveseat / rattan sofa
    - rattan table / wicker table
    - plant stand
    - jute rug / sisal rug
    - sheer curtain
    - papasan chair
    - hanging chair
    - bamboo shade / bamboo blind
    - pouf / pouffe
    - ceiling fan
    - suncatcher / stained glass panel
    - {kind: artificial tree, not: [christmas]}
- title: Basement Game Room @ Rack Them Up
  context: game room tables and furniture
  departments: [home, sports]
  not: [outdoor]
  kinds:
    - pool table / billiard table
    - foosball table
    - air hockey table
    - poker table / game table
    - dartboard / dart board
    - table tennis table / ping pong table
    - shuffleboard table
    - pub table
    - bar stool
    - cue rack
    - pool table light / billiard light
    - neon sign
    - arcade machine
- title: Balcony Retreat @ Small Space, Open Sky
  context: compact outdoor furniture and planters for balconies
  departments: [garden, home]
  kinds:
    - bistro set
    - balcony table / outdoor bistro table
    - folding patio chair / outdoor bistro chair
    - railing planter / balcony planter
    - balcony privacy screen / balcony screen
    - deck tile
    - outdoor rug
    - outdoor string light
    - half umbrella / balcony parasol
    - hanging planter
    - egg chair / hammock chair
    - artificial grass
- title: Moving Day @ Pack, Lift, Settle In
  context: moving boxes, packing and furniture moving supplies
  departments: [office, industrial, home, tools]
  kinds:
    - moving box
    - packing tape
    - bubble wrap / bubble cushioning
    - packing paper
    - moving blanket
    - hand truck / furniture dolly
    - mattress bag
    - {kind: stretch wrap, not: [food]}
    - furniture slider
    - moving bag
    - moving strap
    - moving label
    - tape gun
    - box cutter
