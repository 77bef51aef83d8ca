# Model-written starter scenes: the shared rooms of a home.
- title: The Living Room @ Where Everyone Gathers
  context: living room furniture and decor
  departments: [home]
  not: [outdoor, patio]
  kinds:
    - {kind: sofa / couch, not: [pet, dog, kids, inflatable, toddler, reception, rv, dollhouse, miniature]}
    - {kind: coffee table / cocktail table, not: [book]}
    - {kind: armchair / accent chair / arm chair / club chair / barrel chair, not: [dining, office, desk, kids, reception]}
    - tv stand / tv unit / media console / tv console / entertainment center
    - {kind: end table / side table / accent table, not: [camping]}
    - {kind: area rug, doubt: 1, not: [kitchen, bath, classroom, nursery, kids]}
    - loveseat / love seat / settee
    - {kind: floor lamp, not: [magnifying, grow, lash, nursery]}
    - {kind: throw pillow / cushion cover / decorative pillow / accent pillow, doubt: 1, not: [kids, nursery, wheelchair, wedding, personalized, christmas, halloween]}
    - {kind: ottoman / pouf, not: [nursery, glider]}
    - {kind: curtain, doubt: 2, not: [shower, kitchen, bed, backdrop, fringe, welding, air, car, kids, rv, nursery, closet]}
    - sofa slipcover / sofa cover / couch cover
    - {kind: console table / sofa table, doubt: 1}
    - {kind: sectional, not: [cover, connector, chart, flagpole]}
    - {kind: table lamp, doubt: 2, not: [desk, nursery, kids, nail, magnifying]}
    - {kind: recliner, not: [cover, camping, zero gravity, kids, medical]}
    - living room set
    - {kind: accent cabinet, doubt: 1}
    - {kind: wall art / canvas print, doubt: 2, not: [bathroom, kitchen, nursery, kids, classroom, laundry, dorm, gym, teen]}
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
    - {kind: bean bag chair / bean bag / beanbag, doubt: 1, not: [toss, game, cornhole, camera, filler, refill, juggling, phone, tablet, baby]}
    - {kind: tv tray / c table, doubt: 1}
    - {kind: media cabinet / media storage / dvd rack, doubt: 1, not: [filing, structured]}
    - {kind: storage ottoman, doubt: 1}
    - {kind: throw blanket, doubt: 2, not: [picnic, stadium, camping]}
    - {kind: tv wall mount / tv bracket / tv mount, not: [rv, antenna]}
    - {kind: soundbar / sound bar, not: [utv, atv, marine, golf, computer, jeep]}
    - {kind: remote caddy / remote holder, not: [game, controller, bedside, hospital]}
    - {kind: television / smart tv / led tv, not: [portable, car, rv, 12v, signage]}
    - {kind: universal remote, not: [garage, fan, conditioner, gate, camera]}
    - {kind: streaming stick / streaming media player, not: [audio, music]}
    - {kind: blu ray player / dvd player, doubt: 1, not: [car, portable, external, laptop]}
    - home theater system / surround sound system
    - {kind: coffee table, doubt: 1}
    - {kind: tv antenna / hdtv antenna, doubt: 2, not: [car, rv, attic, roof, marine, mast]}
- title: Reading Corner @ Curl Up with a Book
  context: chairs, lamps and bookshelves for reading at home
  departments: [home, tools]
  not: [outdoor, patio]
  kinds:
    - {kind: armchair / wingback chair / reading chair / accent chair / arm chair / club chair, doubt: 1, not: [dining, office, desk, reception]}
    - {kind: bookcase / bookshelf / book shelf, doubt: 1, not: [speaker, headboard, dollhouse, desktop]}
    - {kind: floor lamp / reading lamp, doubt: 2, not: [grow, lash, car, rv]}
    - {kind: side table / end table / accent table, doubt: 2}
    - {kind: footstool / footrest ottoman / ottoman / foot stool, doubt: 2, not: [step, toilet, bathroom, medical, desk]}
    - bookend
    - {kind: throw blanket, doubt: 2, not: [picnic, stadium, camping]}
    - {kind: chaise lounge / chaise longue, doubt: 2, not: [pool, beach, sectional, lawn, folding]}
    - {kind: magazine rack, doubt: 2, not: [bathroom, toilet, gun, brochure]}
    - {kind: reading pillow / backrest pillow, doubt: 1}
    - {kind: papasan chair, doubt: 1}
    - {kind: rocking chair, doubt: 1, not: [nursery, kids]}
    - {kind: book light / reading light, not: [car, rv, boat, dome]}
    - {kind: table lamp, doubt: 2, not: [nail, magnifying, nursery]}
    - {kind: throw pillow / lumbar pillow, doubt: 4, not: [car, office, christmas, halloween]}
    - {kind: bookmark, doubt: 1}
    - {kind: book stand / book holder, doubt: 1, not: [cookbook, music, recipe, check, receipt]}
    - {kind: pouf / floor cushion, doubt: 2}
    - {kind: book rack / book cart, doubt: 2, not: [desktop, library]}
- title: Fireside Evenings @ Gather Round the Hearth
  context: indoor fireplaces and hearth furnishings
  departments: [home, tools]
  season: winter
  not: [outdoor, patio]
  kinds:
    - electric fireplace / electric stove heater / fireplace heater / wall fireplace
    - {kind: fireplace screen / fire guard, not: [pit]}
    - fireplace tool / fireside companion set
    - {kind: log holder / firewood rack / log basket / log rack / firewood holder, doubt: 1, not: [cover]}
    - hearth rug / fireplace mat
    - {kind: mantel / mantel shelf, doubt: 2, not: [christmas, lantern, scarf, garland]}
    - fireplace grate
    - ash bucket / coal bucket
    - fireplace bellows
    - {kind: sheepskin rug, doubt: 4}
    - {kind: knit throw / faux fur throw / throw blanket / fleece throw / sherpa throw, doubt: 4}
    - log carrier
    - {kind: stove fan, not: [hood, exhaust, motor, oven]}
    - fireplace insert
    - {kind: gas log / fireplace log, not: [pit]}
    - {kind: fire starter / firestarter / fatwood, doubt: 2, not: [camping, survival, magnesium, ferro, flint, emergency, charcoal, grill, bbq, waterproof]}
    - {kind: fireplace poker / fire poker, not: [campfire, pit]}
    - andiron
    - {kind: fireplace tv stand, doubt: 1}
    - {kind: wood stove / wood burning stove, doubt: 2, not: [camping, tent, backpacking, portable, rocket]}
    - fireplace glove
    - fireplace door
- title: Welcoming Entryway @ First Impressions Count
  context: entryway and hallway furniture and decor
  departments: [home]
  kinds:
    - {kind: console table / entryway table / entry table / hall table / foyer table, not: [gaming]}
    - {kind: coat rack / coat stand, not: [kids, nursery]}
    - {kind: entryway bench / hallway bench / storage bench / entry bench, doubt: 1, not: [outdoor, patio, bedroom, piano, shower, toy, deck]}
    - {kind: doormat / door mat / welcome mat / entrance mat, not: [car, commercial, christmas, halloween]}
    - {kind: wall mirror / accent mirror, doubt: 2, not: [bathroom, vanity, makeup, gym, convex, sticker]}
    - {kind: runner rug / hallway runner, doubt: 1, not: [kitchen, bath, table, stair]}
    - {kind: shoe cabinet, doubt: 1}
    - {kind: umbrella stand, not: [patio, outdoor, base, market, beach, light, photography, offset, stroller, golf, cart, table]}
    - {kind: key holder / key rack / key hook, doubt: 1, not: [belt, wallet, hider, chuck, hex, keychain, purse, car, lock box]}
    - {kind: mail organizer / letter rack, doubt: 2, not: [classroom, literature]}
    - {kind: welcome sign, doubt: 1, not: [wedding, party, shower, birthday, classroom, graduation, baby, baptism, camper]}
    - {kind: accent cabinet, doubt: 3}
    - entryway shelf
    - {kind: entryway rug / entry rug / accent rug, doubt: 2, not: [bath, bathroom, kitchen, nursery]}
    - {kind: key bowl / catchall tray / valet tray, doubt: 2, not: [bedside, nightstand]}
    - {kind: door wreath, doubt: 1, not: [christmas, halloween, mini, window]}
    - {kind: foyer light / foyer pendant, doubt: 1}
- title: The Mudroom @ Boots Stop Here
  context: mudroom storage for coats, boots and bags
  departments: [home]
  kinds:
    - hall tree
    - {kind: shoe bench / shoe storage bench / storage bench / entryway bench, doubt: 1, not: [outdoor, patio, bedroom, piano, shower, toy, deck]}
    - boot tray / shoe tray / boot mat
    - {kind: coat hook / hook rail / wall hook / hook rack, doubt: 2, not: [towel, bathroom, shower, kitchen, picture, plant, garage, ceiling, adhesive, stall, robe, car]}
    - {kind: shoe rack / shoe organizer / shoe shelf, doubt: 1, not: [closet, under bed, travel, over door]}
    - {kind: boot rack, not: [car]}
    - {kind: cubby organizer / cubby shelf / cube organizer, doubt: 2}
    - {kind: storage locker / mudroom locker, doubt: 3, not: [phone, employee, gun]}
    - {kind: boot scraper / boot brush, not: [polish, shine]}
    - {kind: doormat / door mat / entrance mat, doubt: 1, not: [car, christmas, halloween]}
    - {kind: boot dryer, doubt: 1}
    - {kind: bench cushion, doubt: 4, not: [outdoor, patio, piano, weight, boat, church]}
    - {kind: coat rack / coat stand, doubt: 1}
    - {kind: storage bin / storage cube, doubt: 5, not: [food, toy, parts, fridge, pantry, kitchen, ornament, underbed]}
    - {kind: umbrella stand, doubt: 1, not: [patio, market, base, outdoor, golf, cart, stroller, beach, table, light, offset]}
    - entryway shelf / entryway organizer
    - {kind: key rack / key hook, doubt: 1}
- title: The Dining Room @ Room for Everyone
  context: dining room furniture and decor
  departments: [home, tools, kitchen]
  not: [outdoor, patio]
  kinds:
    - {kind: dining table, not: [camping, rv, dollhouse]}
    - {kind: dining chair / side chair / parsons chair, not: [office, reception, guest, waiting, camping, dollhouse, highchair, booster]}
    - {kind: sideboard / buffet table / buffet cabinet / buffet server / credenza, not: [office, warmer, electric, chafing, steam, folding]}
    - {kind: dining set / dinette set, doubt: 1, not: [utensil, camping]}
    - {kind: china cabinet / display cabinet / curio cabinet / china hutch, doubt: 1, not: [jersey, medal, gun, wall, retail]}
    - dining bench
    - {kind: chandelier, doubt: 2, not: [nursery, locker, earring, bedroom, closet, bathroom, party]}
    - {kind: table runner, doubt: 1, not: [party, birthday, disposable, wedding, halloween, sequin]}
    - dining chair cover / dining chair slipcover
    - {kind: centerpiece bowl / decorative bowl, doubt: 2}
    - {kind: table pad / table protector, doubt: 1, not: [desk, massage, changing, ironing, pool, craft]}
    - {kind: serving cart, doubt: 2, not: [commercial, utility]}
    - {kind: tablecloth / table cloth, doubt: 1, not: [plastic, disposable, picnic, birthday, trade show, party, halloween, spandex, wedding]}
    - {kind: placemat / place mat, not: [kids, toddler, disposable]}
    - {kind: candelabra / candlestick, doubt: 2}
    - {kind: wine cabinet / bar cabinet, doubt: 2}
    - {kind: chair pad / dining chair cushion, doubt: 1, not: [office, rocking, wheelchair, leg, floor, gaming, lounge]}
    - dining room rug
    - {kind: table centerpiece, doubt: 2, not: [party, wedding, birthday, shower, christmas, halloween, graduation]}
- title: Setting the Table @ Every Place Just So
  context: dinnerware, glassware and table linens
  departments: [kitchen, home]
  not: [disposable, paper, christmas, halloween]
  kinds:
    - {kind: dinnerware set / dinner set / dish set / plate set, not: [camping, kids, toddler]}
    - {kind: dinner plate, not: [camping, kids, toddler]}
    - {kind: flatware set / silverware set / flatware, not: [camping, travel, kids, plastic]}
    - {kind: tablecloth / table cloth, doubt: 2, not: [birthday, trade show, spandex]}
    - {kind: placemat / place mat, doubt: 1, not: [kids, toddler]}
    - {kind: cloth napkin / dinner napkin / linen napkin / cotton napkin, doubt: 1}
    - {kind: drinking glass / water goblet / goblet / highball glass, doubt: 1, not: [goggles, trophy]}
    - napkin ring
    - {kind: charger plate, not: [wireless, usb, outlet]}
    - {kind: salad plate / side plate / dessert plate, doubt: 1, not: [birthday, party, motor]}
    - {kind: serving bowl, doubt: 1}
    - {kind: salt pepper shaker, doubt: 1, not: [camping, travel, novelty]}
    - {kind: candlestick / taper candle holder, doubt: 2}
    - {kind: table runner, doubt: 1, not: [birthday, party]}
    - {kind: wine glass, not: [funny, birthday, personalized, tumbler]}
    - soup bowl / cereal bowl / pasta bowl
    - {kind: serving platter / platter, doubt: 1, not: [turntable]}
    - {kind: dinner fork / salad fork, doubt: 1}
    - dinner knife / steak knife / table knife
    - {kind: dinner spoon / soup spoon / serving spoon, doubt: 1, not: [camping, toddler]}
    - {kind: water pitcher / carafe, doubt: 1, not: [filter, coffee, replacement, frothing, bedside, airpot]}
    - {kind: gravy boat, doubt: 1}
    - {kind: butter dish, doubt: 1}
    - {kind: bread basket, doubt: 1, not: [proofing]}
- title: Breakfast Nook @ A Sunny Spot to Sit
  context: small kitchen dining furniture and stools
  departments: [home, kitchen, tools]
  not: [outdoor, patio]
  kinds:
    - breakfast nook / nook set
    - {kind: kitchen table / round dining table / breakfast table / drop leaf dining table, doubt: 2, not: [prep, work, commercial, bed, tray]}
    - {kind: counter stool / kitchen stool / counter height stool, doubt: 3, not: [shop, garage, salon, step, ladder]}
    - {kind: bistro table / pub table / counter height table, doubt: 3, not: [cocktail, folding]}
    - {kind: banquette / corner bench, doubt: 1}
    - {kind: side chair / kitchen chair / dining chair, doubt: 2, not: [office, reception]}
    - {kind: chair pad / chair cushion, doubt: 3, not: [office, rocking, gaming, wheelchair, leg, floor, lounge, car]}
    - {kind: kitchen pendant light / breakfast nook light, doubt: 3, not: [garage, warehouse, bedroom, bathroom, foyer]}
    - {kind: cafe curtain / kitchen valance / kitchen curtain / tier curtain, doubt: 1}
    - {kind: placemat / place mat, doubt: 3}
    - {kind: napkin holder, doubt: 1}
    - {kind: fruit bowl, doubt: 1}
    - {kind: dinette set / 3 piece dining set / kitchen table set, doubt: 2, not: [utensil, camping]}
    - {kind: salt pepper shaker, doubt: 1}
    - {kind: coffee mug, doubt: 5, not: [travel, camping, tumbler, funny, personalized]}
    - cereal bowl
    - {kind: kitchen clock, doubt: 1}
- title: Tidy Kitchen @ Clear Counters at Last
  context: kitchen furniture, storage and organization
  departments: [home, kitchen]
  not: [outdoor]
  kinds:
    - {kind: kitchen island, doubt: 1, not: [light, hood]}
    - kitchen cart / kitchen trolley / island cart
    - bakers rack
    - {kind: pot rack / pan organizer / pan rack, not: [plant, flower, steamer, roasting, bun]}
    - microwave stand / microwave cart
    - {kind: utensil holder / utensil crock, not: [disposable, wedding]}
    - cutlery tray / flatware organizer / silverware organizer / utensil organizer / silverware tray / flatware tray
    - {kind: paper towel holder, not: [commercial, garage, bathroom]}
    - spice rack / spice organizer
    - {kind: kitchen trash can / kitchen bin, doubt: 1}
    - bread box / bread bin
    - {kind: mug tree / mug rack / mug holder, doubt: 1, not: [car, bike, desk]}
    - {kind: knife block / magnetic knife holder, doubt: 1}
    - {kind: dish rack / dish drainer, not: [commercial, camping]}
    - {kind: drawer organizer / drawer divider, doubt: 1, not: [desk, underwear, office, makeup, jewelry, dresser, closet, clothes, sock, tool, vanity]}
    - {kind: kitchen canister / canister set / flour canister / sugar canister / coffee canister / tea canister / food storage canister, not: [vacuum, fuel, gas, bathroom, filter, oxygen, vapor]}
    - sink caddy / sponge holder
    - {kind: under sink organizer, not: [bathroom]}
    - {kind: cabinet organizer / kitchen organizer, not: [medicine, file, bathroom, tool]}
    - {kind: fruit basket / banana hanger, doubt: 1, not: [gift, dried, chocolate, artificial]}
    - {kind: lid organizer / lid holder, not: [tote, case, toilet]}
    - {kind: fridge organizer / refrigerator bin, doubt: 1}
    - {kind: spoon rest, doubt: 4}
- title: Pantry Makeover @ Every Shelf in Order
  context: pantry shelving and dry food storage
  departments: [kitchen, home]
  kinds:
    - {kind: pantry cabinet / kitchen pantry / kitchen storage cabinet, doubt: 1}
    - {kind: food storage container / airtight container / food container, doubt: 1, not: [disposable, takeout, lunch, bento, deli, thermos, soup, meal prep, dog, pet, baby]}
    - {kind: kitchen canister / canister set / flour canister / sugar canister / coffee canister / tea canister / food storage canister, doubt: 1, not: [vacuum, fuel, gas, bathroom, filter, oxygen, vapor]}
    - {kind: can organizer / can rack, not: [spray, paint, gas, jerry, trash, aerosol]}
    - {kind: lazy susan / turntable organizer, doubt: 1, not: [bearing, makeup, cake, hardware]}
    - cereal dispenser / cereal container / rice dispenser
    - {kind: spice jar, doubt: 1}
    - {kind: pantry label / chalkboard label / spice label, not: [wedding]}
    - pantry organizer / pantry bin
    - {kind: wire basket, doubt: 3, not: [fryer, laundry, bike, hanging planter, shower, golf, desk, mail, freezer, bathroom, egg, dishwasher, gift]}
    - {kind: shelf riser, doubt: 1, not: [monitor, desk, perfume, figure]}
    - {kind: shelf liner, doubt: 1, not: [toolbox, tool]}
    - {kind: bag clip / chip clip, doubt: 2, not: [golf, purse, trash, poop, strap]}
    - {kind: spice rack / spice organizer, doubt: 1}
    - {kind: mason jar / glass storage jar, doubt: 2, not: [candle, light, mug, cosmetic, sconce, solar, straw, wedding, favor, handle, drinking]}
    - {kind: wire shelving / pantry shelf, doubt: 2, not: [garage, closet, bathroom]}
    - {kind: bread box / bread bin, doubt: 2}
    - {kind: cookie jar, doubt: 4}
    - {kind: cabinet organizer / pull out organizer, doubt: 1, not: [medicine, file, bathroom, sink, pot, trash]}
    - {kind: clear storage bin / stackable bin, doubt: 2, not: [toy, shoe, parts, craft, hardware, makeup, closet]}
    - {kind: wrap organizer, doubt: 1, not: [gift, cable, cord, wrapping]}
- title: Small Apartment Living @ Every Inch Counts
  context: compact space saving furniture for small apartments
  departments: [home]
  not: [outdoor, patio]
  kinds:
    - {kind: sofa bed / sleeper sofa / futon / convertible sofa, doubt: 1}
    - {kind: drop leaf table / folding dining table, doubt: 1, not: [camping, saw]}
    - nesting table / c table
    - murphy bed / wall bed
    - {kind: room divider / folding screen, doubt: 2, not: [office, cubicle, medical, projector]}
    - storage ottoman
    - lift top table
    - {kind: floating desk / folding desk, not: [car, lap]}
    - {kind: ladder shelf / ladder bookcase, doubt: 1}
    - {kind: corner shelf, doubt: 1, not: [shower]}
    - {kind: storage bed, doubt: 1, not: [king, dog, truck]}
    - {kind: folding chair, doubt: 5, not: [camping, beach, camp, lawn, stadium, fishing, shower, hunting, commercial]}
    - over door organizer / over door rack / over door hook
    - {kind: small loveseat / compact loveseat / apartment sofa / loveseat sleeper, doubt: 1}
    - under bed storage / underbed storage
    - {kind: floating shelf / wall shelf, doubt: 1, not: [garage, shower, speaker]}
    - {kind: cube organizer / cube storage, doubt: 1}
    - {kind: rolling cart / kitchen cart, doubt: 1, not: [tool, salon, medical, teacher, shopping]}
    - {kind: loft bed, doubt: 2, not: [kids]}
    - {kind: corner desk / small desk, doubt: 3, not: [executive, l shaped]}
    - {kind: storage bench, doubt: 2, not: [deck, piano, toy]}
    - over toilet storage
- title: Gallery Wall @ Frame What Matters
  context: framed art, photo frames and wall decor
  departments: [home, tools]
  kinds:
    - {kind: picture frame / photo frame / wall frame / gallery frame, doubt: 1, not: [digital, tabletop, keychain, magnetic, ornament, booth, refrigerator, sublimation, sign]}
    - framed art / framed print
    - {kind: canvas print / canvas wall art / canvas art / wrapped canvas / oil painting / painting print, doubt: 1, not: [by number, blank, kit, diamond]}
    - {kind: art print / wall art / graphic art, doubt: 1, not: [decal, sticker]}
    - {kind: picture ledge / photo ledge / picture shelf / floating shelf, doubt: 2, not: [bathroom, kitchen, garage, shower, spice, speaker, laundry, pipe]}
    - collage frame
    - {kind: shadow box, doubt: 2}
    - {kind: picture light, doubt: 1}
    - {kind: accent mirror / decorative mirror / wall mirror, doubt: 3, not: [floor, bathroom, vanity, gym, makeup, full length, convex, coat hook]}
    - {kind: picture hanger / picture hanging strip / picture hook / picture hanging kit, doubt: 1}
    - poster frame
    - {kind: wall sculpture / metal wall art, doubt: 2, not: [welcome, outdoor]}
    - {kind: wall hanging, doubt: 4, not: [organizer, planter, basket, kit, shelf, rack, hook]}
    - {kind: poster, doubt: 2, not: [bed, board, frame, four, classroom, educational, safety, anatomy, chart]}
    - {kind: wall plaque / wall sign, doubt: 4, not: [restroom, warning, parking, exit, address, ada, osha, decal, sticker, funny, bathroom, kitchen, laundry]}
    - {kind: photo display / photo clip, doubt: 2, not: [table, booth, backdrop]}
    - {kind: picture mat / photo mat, doubt: 1}
    - {kind: wall letter, doubt: 4, not: [mail, file, holder, tray]}
    - {kind: tapestry, doubt: 4, not: [pillow, table, yarn, needle, kit, needlepoint, cross stitch]}
    - {kind: framed photograph / photographic print, doubt: 1}
- title: Styling the Shelves @ Little Finishing Touches
  context: decorative accents for shelves and mantels
  departments: [home]
  not: [outdoor, garden, christmas, halloween]
  kinds:
    - {kind: vase, doubt: 1, not: [floor, cemetery, bulk, grave, car]}
    - {kind: figurine / table sculpture / sculpture / statue / statuette, doubt: 3, not: [wall, cake, action, yard, lawn, aquarium, miniature, dashboard, bobblehead, anime, life size]}
    - bookend
    - {kind: candle holder / candleholder / candlestick / votive holder / tealight holder, doubt: 1, not: [wall, sconce, cake, birthday, floor]}
    - {kind: decorative box / trinket box / keepsake box, doubt: 2, not: [gift, favor, tissue, mail]}
    - {kind: decorative tray, doubt: 1}
    - {kind: decorative bowl, doubt: 1}
    - {kind: artificial succulent / faux potted plant / artificial plant / faux plant, doubt: 1, not: [aquarium, floor, hedge, reptile]}
    - {kind: table clock / mantel clock / tabletop clock / desk clock, doubt: 1}
    - {kind: picture frame / photo frame, doubt: 2, not: [wall, poster]}
    - decorative book
    - {kind: floating shelf, doubt: 2, not: [bathroom, shower, speaker, cat]}
    - {kind: decorative jar / ginger jar, doubt: 1}
    - {kind: pillar candle / scented candle / flameless candle, doubt: 2, not: [birthday, citronella, prayer]}
    - {kind: artificial flower / floral arrangement, doubt: 1, not: [cemetery, grave, bridal, corsage, hair, cake, garland, wreath, petal, bulk, head, wedding]}
    - {kind: decorative lantern / candle lantern, doubt: 1, not: [paper, solar, camping]}
    - {kind: decorative globe / tabletop globe, doubt: 1, not: [bulb, light]}
    - {kind: decorative plate, doubt: 2, not: [switch, outlet, license, paper, wall]}
    - {kind: decorative hourglass / hourglass sand timer, doubt: 2, not: [toothbrush, classroom, game]}
    - {kind: decorative basket, not: [laundry, gift, hanging]}
    - {kind: decorative orb / decorative ball / vase filler, doubt: 1, not: [ornament, bulb, exercise]}
    - {kind: snow globe, doubt: 4}
- title: The Sunroom @ Let the Light In
  context: wicker furniture and plant stands for sunrooms
  departments: [home, garden]
  kinds:
    - {kind: rattan chair / wicker chair, doubt: 1}
    - {kind: wicker loveseat / rattan sofa / wicker sofa, doubt: 1}
    - {kind: rattan table / wicker table, doubt: 1}
    - {kind: plant stand, doubt: 1}
    - {kind: jute rug / sisal rug / seagrass rug, doubt: 1}
    - {kind: sheer curtain / sheer panel, doubt: 2}
    - papasan chair
    - {kind: hanging chair / egg chair / swing chair, doubt: 2, not: [sensory, kids, camping]}
    - {kind: bamboo shade / bamboo blind, doubt: 1}
    - {kind: pouf / pouffe, doubt: 3, not: [bath, shower]}
    - {kind: ceiling fan, doubt: 5, not: [garage, industrial, exhaust, rv]}
    - {kind: suncatcher / stained glass panel, doubt: 1}
    - {kind: artificial tree / artificial plant / faux plant, doubt: 3, not: [christmas, aquarium, reptile, hedge, miniature, topiary ball, garland]}
    - {kind: planter / plant pot, doubt: 3, not: [railing, nursery, seedling, raised, corn, outdoor, window box, urn]}
    - {kind: hanging planter / plant hanger, doubt: 2}
    - {kind: wicker rocking chair / rattan rocking chair, doubt: 1, not: [nursery, kids]}
    - {kind: garden stool, doubt: 3, not: [kneeler, rolling, folding]}
    - {kind: wicker ottoman / rattan ottoman, doubt: 1}
    - {kind: wicker chaise lounge / rattan chaise lounge, doubt: 2, not: [pool, beach]}
    - {kind: wicker basket / seagrass basket, doubt: 3, not: [laundry, picnic, bike, bread, gift, easter, bathroom]}
    - {kind: floral pillow / tropical pillow, doubt: 2}
- title: Basement Game Room @ Rack Them Up
  context: game room tables and furniture
  departments: [home, sports]
  not: [outdoor]
  kinds:
    - {kind: pool table / billiard table, not: [mini, tabletop, swimming, floating]}
    - foosball table
    - air hockey table
    - {kind: poker table / game table, doubt: 1, not: [cover, kids, coffee]}
    - {kind: dartboard / dart board, not: [toddler]}
    - {kind: table tennis table / ping pong table, doubt: 1}
    - shuffleboard table
    - {kind: pub table / bar table, doubt: 2}
    - {kind: bar stool / barstool, doubt: 3, not: [kitchen, salon, shop]}
    - cue rack
    - pool table light / billiard light
    - {kind: man cave sign / game room sign / neon bar sign / neon beer sign / billiard sign, doubt: 2, not: [open, wedding, bedroom, salon, birthday, business]}
    - {kind: arcade machine, not: [keychain, handheld]}
    - pool cue / billiard cue
    - {kind: billiard ball / pool ball, not: [beach, swimming, float, inflatable, dive, filter, keychain]}
    - steel tip dart / soft tip dart
    - {kind: poker chip, not: [golf, marker, sobriety]}
    - table tennis paddle / ping pong paddle
    - {kind: table tennis ball / ping pong ball, not: [beer, bingo, lottery, craft]}
    - cue chalk / billiard chalk
    - basketball arcade game
    - {kind: card table, doubt: 3, not: [place, number, wedding]}
    - {kind: bean bag chair, doubt: 3, not: [kids, toddler]}
    - pinball machine
- title: Balcony Retreat @ Small Space, Open Sky
  context: compact outdoor furniture and planters for balconies
  departments: [garden, home]
  kinds:
    - {kind: bistro set / balcony set / chat set, not: [kitchen]}
    - {kind: balcony table / outdoor bistro table / bistro table, doubt: 1}
    - {kind: folding patio chair / outdoor bistro chair / bistro chair / patio chair, doubt: 2, not: [camping, beach]}
    - {kind: railing planter / balcony planter / window box / flower box, doubt: 1, not: [gift, bakery, cake, preserved, bouquet]}
    - balcony privacy screen / balcony screen
    - {kind: deck tile, not: [pool]}
    - {kind: outdoor rug, doubt: 3, not: [rv, camping, doormat, 9x12, 8x10]}
    - {kind: outdoor string light / solar string light / patio light, doubt: 1, not: [christmas, halloween, flood, security]}
    - half umbrella / balcony parasol
    - {kind: hanging planter / hanging basket, doubt: 1, not: [fruit, storage, shower, kitchen, bathroom, closet]}
    - {kind: egg chair / hammock chair, doubt: 3, not: [double, kids, sensory]}
    - {kind: balcony artificial grass / artificial grass rug / artificial grass tile, doubt: 3, not: [potty, golf, aquarium, miniature, pampas]}
    - {kind: plant stand, doubt: 3}
    - {kind: outdoor side table / patio side table, doubt: 1}
    - {kind: outdoor chair cushion / outdoor seat cushion, doubt: 1}
    - {kind: solar lantern / outdoor lantern, doubt: 1, not: [wall, post, camping]}
    - {kind: wind chime, doubt: 2, not: [memorial, sympathy]}
    - {kind: vertical planter / wall planter, doubt: 2}
    - {kind: flower pot / plant pot, doubt: 3, not: [nursery, seedling, miniature]}
    - {kind: outdoor pillow, doubt: 1}
- title: Moving Day @ Pack, Lift, Settle In
  context: moving boxes, packing and furniture moving supplies
  departments: [office, industrial, home, tools]
  kinds:
    - {kind: moving box / corrugated box / cardboard box / shipping box / packing box, doubt: 2, not: [gift, jewelry, pizza, bakery, mailer, cake, trading]}
    - packing tape / packaging tape / shipping tape / carton sealing tape
    - bubble wrap / bubble cushioning / bubble roll
    - {kind: packing paper, not: [gift, bouquet]}
    - moving blanket / moving pad
    - {kind: hand truck / furniture dolly / moving dolly / appliance dolly, not: [keg, drum, cylinder]}
    - {kind: mattress bag, not: [air]}
    - {kind: stretch wrap / stretch film, doubt: 1, not: [food, bandage, hair, body, machine, silage, athletic, cohesive]}
    - {kind: furniture slider, doubt: 1, not: [exercise, drawer]}
    - moving bag
    - {kind: moving strap / lifting strap, doubt: 1, not: [weight, gym, weightlifting, deadlift, wrist, crane, patient, leg]}
    - moving label
    - tape gun / packing tape dispenser
    - {kind: box cutter / utility knife, doubt: 1, not: [kitchen, paring, drywall, carpet, serrated]}
    - {kind: permanent marker, doubt: 2, not: [fabric, lab, art, paint, ultra fine, metallic, assorted, coloring]}
    - {kind: foam wrap / packing foam, doubt: 2, not: [athletic, pipe, hair, pre]}
    - {kind: packing peanut, doubt: 1}
    - {kind: ratchet strap / tie down, doubt: 2, not: [kayak, motorcycle, wheel, battery, tent, boat, flatbed, atv, axle, trampoline]}
    - {kind: work gloves, doubt: 3, not: [welding, chemical, disposable, gardening, electrical, cut resistant, winter, impact]}
    - fragile sticker / fragile label / fragile tape
    - wardrobe box
    - {kind: storage tote, doubt: 2, not: [sewing, craft, ornament, diaper, wrapping, wreath, christmas]}
    - {kind: platform truck / platform cart, doubt: 4}
