# Model-written starter scenes: bedrooms, bathrooms and storage.
- title: The Main Bedroom @ Your Own Quiet Retreat
  context: bedroom furniture, beds and nightstands
  departments: [home]
  age: adult
  not: [kids, toddler, outdoor]
  kinds:
    - {kind: bed frame / platform bed / upholstered bed / panel bed / queen bed / king bed / sleigh bed / storage bed, not: [bunk, hospital, inflatable, air, truck, bracket]}
    - nightstand / bedside table / night stand
    - {kind: dresser / chest of drawers / drawer chest, not: [knob, pull, grinding, diamond, wheel, hair, nursery]}
    - {kind: mattress, not: [air, crib, camping, futon, pad, topper, protector, cover, rv, truck, hospital, bunk, inflatable, sofa, folding]}
    - headboard
    - {kind: wardrobe, not: [jewelry, jewellery, box, portable, tape, steamer, moving]}
    - bedroom set
    - bedroom bench
    - {kind: bedside lamp / table lamp, not: [office, magnifying, nail, nursery, piano]}
    - comforter set / duvet cover / bedding set
    - floor mirror / cheval mirror / full length mirror
    - box spring
    - sheet set
    - {kind: bed pillow / memory foam pillow, not: [travel, camping, car, lumbar, seat]}
    - {kind: quilt / bedspread, not: [fabric, batting, rack, camping]}
    - blackout curtain
    - {kind: area rug, not: [kitchen, bath, classroom, playroom, nursery, doormat]}
    - {kind: alarm clock, not: [travel]}
    - makeup vanity / vanity table / dressing table
    - {kind: throw blanket, not: [picnic, stadium, camping]}
- title: Making the Bed @ Layers of Comfort
  context: sheets, duvets, pillows and bedding
  departments: [home]
  not: [crib, toddler]
  kinds:
    - {kind: sheet set / bed sheet, not: [massage, disposable, dollhouse]}
    - duvet cover
    - {kind: comforter / duvet insert / duvet, not: [camping, lovey, clip]}
    - {kind: bed pillow / down pillow / memory foam pillow / sleeping pillow / standard pillow / queen pillow / king pillow, not: [travel, camping, car, seat, inflatable]}
    - {kind: pillowcase / pillow case, not: [throw, sofa, couch, sublimation, disposable]}
    - {kind: quilt / bedspread / coverlet, not: [fabric, rack, batting, camping, kit]}
    - {kind: fitted sheet, not: [massage, bassinet, disposable, stretcher]}
    - {kind: mattress protector / mattress pad / mattress cover / mattress encasement, not: [moving, bassinet, disposable]}
    - sham
    - bed skirt / bedskirt / dust ruffle
    - mattress topper
    - {kind: bed blanket / fleece blanket / cotton blanket / plush blanket, not: [picnic, stadium, wearable, swaddle, receiving]}
    - pillow protector
    - {kind: flat sheet, not: [massage, disposable, aluminum, steel]}
    - {kind: throw pillow / decorative pillow, not: [outdoor, patio, christmas, halloween]}
    - {kind: throw blanket, not: [picnic, stadium, camping, wearable]}
    - bedding set / bed in a bag
    - {kind: body pillow / bolster pillow, not: [yoga, massage, pregnancy, maternity]}
    - weighted blanket
    - {kind: electric blanket / heated blanket, not: [car, 12v, sauna, wearable, camping]}
    - sheet strap / sheet suspender
- title: The Guest Room @ Stay Another Night
  context: spare beds and comforts for overnight guests
  departments: [home]
  not: [outdoor, patio, crib]
  kinds:
    - {kind: daybed / day bed, not: [poolside, wicker]}
    - sleeper sofa / sofa bed / futon
    - {kind: folding bed / rollaway bed / guest bed, not: [camping, massage, tray, truck]}
    - {kind: air mattress / airbed / air bed, not: [car, camping, truck, suv, backpacking, alternating, pool, tent]}
    - {kind: luggage rack, not: [roof, car, motorcycle, bike, harley, rear, cargo, trunk]}
    - nightstand / bedside table / night stand
    - trundle bed
    - {kind: quilt / coverlet / bedspread, not: [fabric, rack, batting, camping]}
    - {kind: bed pillow / down pillow / memory foam pillow, not: [travel, camping, car, seat]}
    - {kind: bath towel / towel set, not: [kitchen, dish, hooded, beach, golf, gym]}
    - bedside carafe
    - {kind: folding mattress, not: [car, truck, playard]}
    - sleeper chair
    - {kind: table lamp / bedside lamp, not: [office, magnifying, nail, nursery]}
    - alarm clock
    - {kind: throw blanket / fleece blanket, not: [picnic, stadium, wearable]}
    - mattress topper / mattress pad
    - comforter / duvet cover
- title: Kids' Bedroom @ Big Dreams Start Here
  context: children's bedroom furniture and bedding
  departments: [home]
  age: child
  kinds:
    - bunk bed
    - {kind: kids bed / toddler bed / twin bed / house bed / car bed / children bed / youth bed, not: [air, inflatable, travel, truck, suv]}
    - kids dresser
    - kids nightstand
    - kids comforter / kids bedding set / kids duvet cover / toddler bedding set / girls comforter / boys comforter / kids quilt
    - kids sheet set / toddler sheet set
    - kids lamp
    - {kind: night light / nightlight, not: [toilet, bike, fishing, running, outdoor]}
    - {kind: kids rug / children rug, not: [classroom, bath, outdoor]}
    - kids wall decal / kids wall sticker
    - {kind: bed canopy / bed tent, not: [truck, pickup, camping, outdoor]}
    - growth chart / height chart
    - {kind: twin mattress, not: [air, inflatable, camping]}
    - {kind: kids curtain, not: [shower]}
    - toy box / toy chest
    - {kind: kids desk, not: [classroom, lap]}
    - kids bookcase / kids bookshelf
    - kids blanket / kids throw
    - {kind: kids pillow / kids pillowcase, not: [travel, car, neck]}
    - kids wall art
    - kids alarm clock
    - {kind: kids chair, not: [camping, beach, outdoor, high, potty, classroom]}
    - trundle bed
    - piggy bank
- title: The Playroom @ Room to Make Believe
  context: children's playroom furniture and toy storage
  departments: [home, toys]
  age: child
  kinds:
    - toy box / toy chest
    - {kind: toy organizer / toy storage / toy bin, not: [bath, pool, car, outdoor]}
    - {kind: kids table / kids activity table / activity table / toddler table / children table / play table, not: [picnic, outdoor, water, patio]}
    - {kind: kids chair / toddler chair / children chair, not: [camping, beach, outdoor, high, potty, booster]}
    - kids bookshelf / kids bookcase
    - {kind: play tent / teepee / playhouse, not: [outdoor, backyard, beach, camping]}
    - {kind: play mat / play rug / playmat / kids rug / foam floor tile, not: [card, mtg, tcg, yugioh, gym, exercise, garage]}
    - kids sofa / play couch
    - kids easel / art easel
    - play kitchen / toy kitchen
    - rocking horse
    - bean bag chair
    - ball pit
    - dollhouse / doll house
    - {kind: building block / wooden block, not: [adult]}
    - play tunnel
    - toddler slide / indoor slide / climbing triangle
    - {kind: train set / train table, not: [ho scale, n scale, christmas, potty]}
    - {kind: cube organizer / storage cube, not: [packing, ice, desk]}
    - stuffed animal storage / toy hammock
    - kids wall decal
    - puppet theater
- title: Teen Bedroom @ Make It Your Own
  context: teen bedroom furniture, lights and decor
  departments: [home, tools]
  not: [outdoor, toddler, nursery]
  kinds:
    - loft bed
    - saucer chair / butterfly chair
    - bean bag chair / beanbag
    - {kind: led strip light / led light strip, not: [car, truck, boat, motorcycle, cabinet, aquarium, grow]}
    - {kind: tapestry, not: [table, pillow, yarn, needle, kit]}
    - {kind: neon sign, not: [beer, bar, open, wedding, business, salon, birthday]}
    - lava lamp
    - {kind: shag rug, not: [bath, bathroom]}
    - {kind: student desk / writing desk / gaming desk / computer desk, not: [classroom, executive, kids]}
    - teen comforter / teen bedding / twin comforter
    - {kind: photo clip light / fairy light / string light, not: [christmas, solar, patio, halloween, wedding, camping]}
    - full length mirror
    - gaming chair
    - {kind: desk lamp, not: [nail, magnifying, bankers, piano]}
    - {kind: poster, not: [bed, board, frame, four, classroom, educational, safety, anatomy]}
    - {kind: wall decal / wall sticker, not: [kids, baby, kitchen]}
    - alarm clock
    - {kind: cork board / bulletin board / memo board, not: [classroom, enclosed, border]}
    - star projector / galaxy projector
    - jewelry organizer
    - faux fur pillow / fuzzy pillow
    - {kind: desk chair, not: [executive, kids, drafting]}
- title: Dorm Move-In @ Home on Campus
  context: college dorm bedding, storage and furniture
  departments: [home, office]
  kinds:
    - twin xl sheet
    - {kind: twin xl comforter / dorm comforter / twin comforter, not: [kids, toddler]}
    - twin xl topper / dorm mattress pad / twin mattress topper
    - bed riser
    - {kind: shower tote / portable shower caddy / shower caddy, not: [tension, corner, pole, adhesive, suction, mounted, drilling]}
    - laundry bag / pop up hamper / laundry hamper / laundry basket
    - desk lamp
    - bedside caddy
    - under bed storage / underbed storage
    - futon
    - {kind: storage trunk / footlocker, not: [car, suv, motorcycle]}
    - {kind: mini fridge / compact refrigerator / mini refrigerator, not: [car, 12v, skincare, insulin, wine]}
    - over door mirror
    - backrest pillow / reading pillow
    - {kind: rolling cart, not: [tool, salon, shopping, grocery, medical, teacher]}
    - {kind: bath towel, not: [hooded, kids]}
    - clothes hanger / velvet hanger
    - {kind: storage bin / storage cube, not: [food, toy, parts, garage, fridge, pantry, ornament, outdoor]}
    - {kind: clip fan / desk fan, not: [stroller, grow, car, golf]}
    - {kind: dry erase board / cork board, not: [classroom, mobile, coach, kids, lapboard]}
    - over door hook / over door organizer
    - {kind: tapestry, not: [yarn, needle, table]}
    - {kind: bed pillow, not: [wedge, pregnancy, toddler]}
    - hanging closet organizer
    - alarm clock
- title: Getting Ready @ Your Dressing Table Corner
  context: makeup vanities, mirrors and jewelry storage
  departments: [home, beauty]
  not: [sink, kids]
  kinds:
    - {kind: makeup vanity / dressing table / vanity table / vanity desk / vanity set, not: [bathroom]}
    - {kind: vanity stool / vanity chair / vanity bench, not: [shower]}
    - {kind: makeup mirror / lighted vanity mirror / vanity mirror / tabletop mirror, not: [bathroom, car, visor]}
    - jewelry armoire / jewelry cabinet
    - jewelry box / jewellery box
    - makeup organizer / cosmetic organizer
    - full length mirror / floor mirror
    - {kind: vanity tray / perfume tray, not: [toilet tank]}
    - jewelry stand / necklace holder / jewelry organizer / earring holder / jewelry tree / jewelry holder
    - {kind: ring dish / trinket dish / jewelry tray / ring holder, not: [phone, napkin, towel, binder, key]}
    - makeup brush holder
    - hair dryer holder / hair tool organizer
    - {kind: hair brush / hairbrush, not: [beard, dye, cleaner]}
    - hair dryer / blow dryer
    - {kind: makeup brush, not: [cleaner, face paint]}
    - {kind: hand mirror / handheld mirror, not: [inspection, dental, barber]}
    - perfume bottle / perfume atomizer
    - {kind: vanity mirror light, not: [car, visor, bathroom]}
    - lipstick holder / lipstick organizer
    - watch box
- title: Closet Makeover @ Find It Every Morning
  context: closet organizers and clothes storage
  departments: [home]
  kinds:
    - {kind: closet system / closet organizer / closet kit, not: [broom, water]}
    - clothes hanger / velvet hanger / wooden hanger / plastic hanger / suit hanger / wood hanger / coat hanger
    - {kind: garment rack / clothes rail / clothing rack / clothes rack, not: [drying, car, retail]}
    - {kind: shoe rack / shoe organizer / shoe shelf / shoe cabinet, not: [entryway, outdoor]}
    - {kind: wardrobe / portable closet, not: [jewelry, jewellery, box, tape, steamer, moving]}
    - {kind: drawer divider / underwear organizer / drawer organizer, not: [kitchen, utensil, desk, cutlery, office, tool, silverware, flatware, spice, fridge]}
    - closet rod
    - {kind: shelf divider, not: [gondola, retail, library, freezer]}
    - pants hanger / skirt hanger
    - {kind: tie rack / belt hanger, not: [tool, weight, sanding]}
    - {kind: purse organizer / handbag organizer, not: [insert, car]}
    - {kind: shoe box, not: [gift, shipping, shine]}
    - valet stand
    - {kind: storage bin / storage cube, not: [food, toy, outdoor, parts, garage, fridge, pantry, kitchen, ornament]}
    - hanging shelf organizer / hanging closet shelf
    - garment bag
    - {kind: storage basket, not: [kitchen, fruit, toy, shower, freezer, diaper]}
    - over door hook / over door organizer
    - scarf hanger / scarf organizer
    - {kind: hat rack / hat organizer, not: [car, truck, hard]}
    - {kind: storage drawer / stackable drawer, not: [fridge, kitchen, desk, parts, coffee, craft]}
    - laundry hamper
- title: Packing Away the Season @ Safe Until Next Year
  context: long term storage for clothes and bedding
  departments: [home, household]
  not: [food]
  kinds:
    - {kind: vacuum storage bag / space saver bag / compression storage bag, not: [filament, sous vide]}
    - under bed storage / underbed storage
    - {kind: storage tote / plastic storage bin / storage bin / storage tub, not: [parts, fridge, pantry, toy, desk, hopper]}
    - {kind: garment bag / garment cover, not: [travel, duffel, carry, mesh laundry]}
    - cedar chest / blanket chest
    - {kind: storage trunk, not: [car, suv, motorcycle]}
    - comforter storage bag / clothes storage bag / blanket storage bag / sweater bag
    - cedar block / cedar ball / cedar ring
    - {kind: moisture absorber / desiccant / silica gel, not: [flower, hearing, filament, compressor, insole, camera]}
    - portable closet / portable wardrobe
    - lavender sachet / drawer sachet / scented sachet
    - hat box
    - {kind: clothes storage box / fabric storage box / closet storage box / sweater storage box / christmas storage box, not: [jewelry, craft, photo, tool, deck]}
    - {kind: shoe box / boot box, not: [gift, shipping, shine]}
    - ornament storage box / ornament storage
    - wreath storage bag / wreath storage
    - tree storage bag
    - wrapping paper storage / gift wrap organizer
    - {kind: moth trap, not: [pantry]}
    - {kind: storage label, not: [pantry, freezer, spice, chemical]}
- title: Garage Cleanout @ Room for the Car Again
  context: garage shelving, cabinets and storage racks
  departments: [home, tools, industrial]
  kinds:
    - {kind: garage shelving / heavy duty shelving / wire shelving / shelving unit / steel shelving / garage shelf / metal shelving, not: [bathroom, kitchen, closet, pantry, bookshelf, countertop, desktop]}
    - {kind: garage cabinet / utility cabinet, not: [bathroom, kitchen, laundry]}
    - overhead garage rack / ceiling storage rack
    - {kind: storage tote / heavy duty storage bin, not: [canvas, fabric, sewing, craft, diaper]}
    - {kind: garage hook / utility hook / storage hook / ladder hook, not: [kitchen, bathroom, adhesive, stroller, car seat, pool]}
    - {kind: bike storage rack / bike hook / bike wall mount / bike hanger, not: [derailleur, hitch]}
    - {kind: pegboard / peg board, not: [craft, jewelry, desk, bead, cribbage, sensory]}
    - garden tool rack / garden tool organizer
    - tool chest / tool cabinet
    - sports equipment organizer / ball storage rack
    - garage floor mat / garage floor tile
    - slatwall panel
    - {kind: tire rack, not: [spare, trailer, jeep]}
    - workbench / work bench
    - parts organizer / parts bin / hardware organizer
    - {kind: tool box / toolbox, not: [truck, trailer, underbody, craft]}
    - broom holder / mop holder
    - pegboard hook
    - push broom
    - wet dry vacuum / shop vacuum
    - contractor bag
    - {kind: utility cart, not: [salon, kitchen, bathroom, shopping, medical, av]}
    - {kind: cord reel, not: [badge, headphone, vacuum, usb]}
- title: Bathroom Refresh @ A New Look by Noon
  context: bath linens, shower curtains and countertop accessories
  departments: [home, tools]
  not: [kitchen]
  kinds:
    - shower curtain
    - bath mat / bath rug / bathroom rug / bathroom mat / bathmat
    - {kind: bath towel / towel set / bath sheet, not: [beach, golf, gym, dish, hooded]}
    - {kind: hand towel, not: [paper, disposable, golf, gym, multifold]}
    - {kind: soap dispenser / soap pump / lotion dispenser, not: [dish, commercial, gallon]}
    - toothbrush holder
    - soap dish
    - bathroom accessory set / bath accessory set
    - shower curtain hook / shower curtain ring / shower hook
    - {kind: bathroom trash can / bathroom bin / wastebasket / waste basket, not: [office, deskside, commercial]}
    - tissue box cover
    - toilet brush
    - bathroom mirror / vanity mirror
    - {kind: washcloth / wash cloth, not: [disposable, dish, compressed]}
    - {kind: shower liner, not: [pan, membrane]}
    - shower curtain rod / shower rod
    - {kind: shower caddy, not: [dorm, mesh, tote]}
    - {kind: towel bar / towel rack / towel ring, not: [kitchen, paper, spa, pool, oven]}
    - {kind: toilet paper holder, not: [commercial, jumbo, camping]}
    - {kind: toilet seat, not: [raised, potty, commode, disposable, camping, bucket, training]}
    - {kind: shower head / showerhead, not: [camping, rv, outdoor, emergency]}
    - bathroom tumbler
    - vanity tray
- title: Organized Bathroom @ A Spot for Everything
  context: bathroom cabinets, shelves and storage
  departments: [home, tools]
  not: [kitchen]
  kinds:
    - over toilet storage / over toilet cabinet / over toilet shelf / bathroom space saver / bathroom etagere
    - bathroom cabinet
    - {kind: medicine cabinet, not: [first aid, narcotic]}
    - linen cabinet / linen tower
    - {kind: shower caddy / shower shelf / shower basket / shower organizer, not: [dorm]}
    - {kind: towel rack / towel bar / towel stand / towel shelf / towel rail, not: [paper, pool, outdoor, oven, dish]}
    - {kind: bathroom shelf / glass shelf, not: [refrigerator, fridge]}
    - {kind: toilet paper holder / toilet roll holder / toilet paper stand / toilet tissue holder, not: [commercial, jumbo, camping]}
    - under sink organizer
    - {kind: robe hook / towel hook, not: [dish, pool]}
    - {kind: hamper / laundry basket, not: [picnic, gift]}
    - {kind: apothecary jar / cotton swab holder, not: [candy, candle, spice]}
    - {kind: bathroom vanity, not: [light]}
    - toothbrush holder
    - vanity tray / bathroom tray
    - bathroom organizer / vanity organizer
    - makeup organizer / cosmetic organizer
    - hair dryer holder
    - bathtub tray / bath caddy / bathtub caddy
    - {kind: soap dish / soap holder, not: [travel, sponge]}
    - towel ring
- title: The Powder Room @ Small Room, Big Impression
  context: half bath sinks, mirrors and fixtures
  departments: [home, tools]
  not: [kitchen, double]
  kinds:
    - pedestal sink / vessel sink / bathroom sink
    - {kind: bathroom vanity / sink vanity / single vanity, not: [light]}
    - {kind: bathroom faucet / basin tap / lavatory faucet / vessel faucet, not: [bathtub, tub, shower]}
    - {kind: bathroom mirror / vanity mirror / wall mirror, not: [full length, makeup, gym, bedroom]}
    - vanity light / bath light
    - towel ring
    - {kind: guest towel / fingertip towel / hand towel, not: [golf, gym, multifold]}
    - {kind: toilet paper holder / toilet roll holder, not: [commercial, jumbo, camping]}
    - {kind: toilet seat, not: [raised, potty, commode, disposable, camping, training]}
    - {kind: soap dispenser, not: [shower, dish, commercial, shampoo]}
    - reed diffuser
    - {kind: wallpaper, not: [kids, nursery, countertop, bedroom, dollhouse]}
    - {kind: wastebasket / bathroom trash can, not: [office, deskside]}
    - one piece toilet / two piece toilet / elongated toilet
    - {kind: wall sconce, not: [outdoor, candle, bedside, swing arm, porch]}
    - {kind: pop up drain / sink drain, not: [bathtub, tub, utility, rv]}
    - towel bar
- title: Meditation Corner @ A Calm Place to Sit
  context: floor seating and calming decor for meditation
  departments: [home, sports, health]
  not: [outdoor, patio]
  kinds:
    - meditation cushion / zafu / meditation pillow
    - {kind: floor pillow / floor cushion, not: [kids, classroom]}
    - meditation bench
    - {kind: floor chair / meditation chair, not: [gaming]}
    - singing bowl
    - incense holder / incense burner
    - {kind: tabletop fountain / indoor fountain, not: [chocolate, drinking]}
    - salt lamp
    - buddha statue / buddha figurine
    - zen garden
    - shoji screen
    - {kind: essential oil diffuser / aromatherapy diffuser / aroma diffuser, not: [car, necklace, bracelet]}
    - tatami mat / meditation mat / zabuton
    - incense stick / incense cone
    - yoga mat
    - {kind: aromatherapy candle / scented candle, not: [christmas, birthday, funny, citronella]}
    - {kind: healing crystal / chakra stone, not: [necklace, earring, ring, keychain]}
    - mandala tapestry
    - yoga bolster
    - mala beads / prayer beads
    - {kind: sound machine, not: [nursery, prank, effect]}
    - yoga blanket
    - smudge stick
- title: Dressing the Windows @ Light and Privacy
  context: curtains, blinds and window hardware
  departments: [home]
  not: [shower, car]
  kinds:
    - {kind: curtain panel / window curtain / window drape / window panel / grommet curtain / rod pocket curtain / drapery panel, not: [backdrop, surgical, air conditioner, outdoor]}
    - curtain rod / curtain pole / drapery rod
    - {kind: sheer curtain / sheer panel / voile curtain, not: [backdrop, canopy]}
    - {kind: roller shade / roller blind / window shade / zebra blind, not: [outdoor, patio, windshield]}
    - roman shade / roman blind
    - {kind: valance, not: [bed, bumper, front, rear, crib]}
    - curtain tieback / curtain holdback / curtain tie back / drapery holdback / drapery tieback
    - curtain ring / curtain clip / curtain hook / drapery hook
    - venetian blind / mini blind / faux wood blind / window blind
    - cellular shade / honeycomb shade / pleated shade
    - {kind: window film / privacy film, not: [automotive, windshield, laptop, phone, insulation]}
    - blackout curtain / blackout panel / thermal curtain
    - vertical blind
    - curtain finial / rod finial
    - curtain rod bracket / curtain bracket
    - {kind: tension rod, not: [closet, drum, suspension, cupboard]}
    - cafe curtain / tier curtain / kitchen curtain
    - window scarf
    - bamboo shade / bamboo blind
    - {kind: curtain track, not: [hospital, cubicle, rv]}
    - interior shutter / plantation shutter
- title: The Home Bar @ Pull Up a Stool
  context: home bar furniture and wine storage
  departments: [home, kitchen]
  age: adult
  not: [outdoor, patio]
  kinds:
    - bar cart / drinks trolley
    - bar cabinet / liquor cabinet / wine cabinet
    - {kind: bar stool / barstool, not: [shop, garage, salon]}
    - bar table / pub table
    - wine rack / wine bottle holder
    - stemware rack / wine glass rack
    - {kind: wine fridge / beverage refrigerator / wine refrigerator / wine cooler / beverage cooler, not: [bag, tote, camping, gallon, backpack]}
    - {kind: bar sign, not: [candy, coffee, wedding, mimosa, shower]}
    - whiskey decanter / liquor decanter
    - {kind: ice bucket, not: [refrigerator, replacement, bath]}
    - {kind: bar tool set / bartender kit / bar tool / cocktail set, not: [pry, wrecking, torsion, sway, chainsaw, dress]}
    - kegerator
    - {kind: bar mat, not: [coffee, gymnastics]}
    - cocktail shaker
    - bottle opener
    - beer glass / pint glass / beer mug
    - {kind: shot glass, not: [espresso, disposable]}
    - whiskey glass / old fashioned glass / rocks glass
    - {kind: wine glass, not: [disposable]}
    - {kind: coaster, not: [roller, furniture, car, brake, blank, mold, plant]}
    - corkscrew / wine opener
    - liquor pourer / bottle pourer
    - {kind: ice maker, not: [filter, replacement, assembly, shaved, commercial]}
