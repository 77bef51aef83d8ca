# Model-written starter scenes: bedrooms, bathrooms and storage.
- title: The Main Bedroom @ Your Own Quiet Retreat
  context: bedroom furniture, beds and nightstands
  departments: [home]
  age: adult
  not: [kids, toddler, outdoor]
  kinds:
    - {kind: bed frame / platform bed / upholstered bed / panel bed / queen bed / king bed / sleigh bed / storage bed, doubt: 1, not: [bunk, hospital, inflatable, air, truck, bracket, twin, daybed, loft, dog]}
    - nightstand / bedside table / night stand
    - {kind: dresser / chest of drawers / drawer chest, doubt: 1, not: [knob, pull, grinding, diamond, wheel, hair, nursery, plastic, tray, scarf]}
    - {kind: mattress, doubt: 1, not: [air, crib, camping, futon, pad, topper, protector, cover, rv, truck, hospital, bunk, inflatable, sofa, folding, twin, dog]}
    - {kind: headboard, doubt: 1, not: [twin, wedge]}
    - {kind: wardrobe, doubt: 1, not: [jewelry, jewellery, box, portable, tape, steamer, moving, dollhouse]}
    - {kind: bedroom set, doubt: 1}
    - bedroom bench
    - {kind: bedside lamp / table lamp, doubt: 2, not: [office, magnifying, nail, nursery, piano]}
    - {kind: comforter set / duvet cover / bedding set, doubt: 2, not: [twin, crib, boy, girl]}
    - {kind: floor mirror / cheval mirror / full length mirror, doubt: 2, not: [gym, over door]}
    - box spring
    - {kind: sheet set, doubt: 2, not: [twin, crib, massage]}
    - {kind: bed pillow / memory foam pillow, not: [travel, camping, car, lumbar, seat]}
    - {kind: quilt / bedspread, doubt: 2, not: [fabric, batting, rack, camping]}
    - {kind: blackout curtain, doubt: 2}
    - {kind: area rug, doubt: 3, not: [kitchen, bath, classroom, playroom, nursery, doormat, entryway, runner]}
    - {kind: alarm clock, doubt: 2, not: [travel]}
    - {kind: makeup vanity / vanity table / dressing table, doubt: 1}
    - {kind: throw blanket, doubt: 3, not: [picnic, stadium, camping, team, baby]}
- title: Making the Bed @ Layers of Comfort
  context: sheets, duvets, pillows and bedding
  departments: [home]
  not: [crib, toddler]
  kinds:
    - {kind: sheet set / bed sheet, not: [massage, disposable, dollhouse]}
    - duvet cover
    - {kind: comforter / duvet insert / duvet, not: [camping, lovey, clip]}
    - {kind: bed pillow / down pillow / memory foam pillow / sleeping pillow / standard pillow / queen pillow / king pillow, not: [travel, camping, car, seat, inflatable]}
    - {kind: pillowcase / pillow case, not: [throw, sofa, couch, sublimation, disposable, cushion, travel]}
    - {kind: quilt / bedspread / coverlet, not: [fabric, rack, batting, camping, kit, pattern, block, ruler, wall hanging]}
    - {kind: fitted sheet, not: [massage, bassinet, disposable, stretcher]}
    - {kind: mattress protector / mattress pad / mattress cover / mattress encasement, not: [moving, bassinet, disposable, storage, incontinence]}
    - sham
    - bed skirt / bedskirt / dust ruffle
    - mattress topper
    - {kind: bed blanket / fleece blanket / cotton blanket / plush blanket, doubt: 1, not: [picnic, stadium, wearable, swaddle, receiving, baby, dog, pet, emergency]}
    - pillow protector
    - {kind: flat sheet, not: [massage, disposable, aluminum, steel]}
    - {kind: throw pillow / decorative pillow, doubt: 4, not: [outdoor, patio, christmas, halloween, couch, sofa]}
    - {kind: throw blanket, doubt: 3, not: [picnic, stadium, camping, wearable]}
    - bedding set / bed in a bag
    - {kind: body pillow / bolster pillow, doubt: 2, not: [yoga, massage, pregnancy, maternity, anime, dakimakura]}
    - {kind: weighted blanket, doubt: 1}
    - {kind: electric blanket / heated blanket, doubt: 1, not: [car, 12v, sauna, wearable, camping]}
    - sheet strap / sheet suspender
- title: The Guest Room @ Stay Another Night
  context: spare beds and comforts for overnight guests
  departments: [home]
  not: [outdoor, patio, crib]
  kinds:
    - {kind: daybed / day bed, doubt: 1, not: [poolside, wicker, dog, pet]}
    - {kind: sleeper sofa / sofa bed / futon, doubt: 1}
    - {kind: folding bed / rollaway bed / guest bed, not: [camping, massage, tray, truck, dog, pet, cot]}
    - {kind: air mattress / airbed / air bed, doubt: 1, not: [car, camping, truck, suv, backpacking, alternating, pool, tent]}
    - {kind: luggage rack, not: [roof, car, motorcycle, bike, harley, rear, cargo, trunk, atv, scooter, jeep, suv]}
    - {kind: nightstand / bedside table / night stand, doubt: 2}
    - trundle bed
    - {kind: quilt / coverlet / bedspread, doubt: 2, not: [fabric, rack, batting, camping, kid, pattern, kit]}
    - {kind: bed pillow / down pillow / memory foam pillow, doubt: 2, not: [travel, camping, car, seat]}
    - {kind: bath towel / towel set, doubt: 3, not: [kitchen, dish, hooded, beach, golf, gym, baby, kid, dog]}
    - bedside carafe
    - {kind: folding mattress, doubt: 1, not: [car, truck, playard]}
    - {kind: sleeper chair, doubt: 1}
    - {kind: table lamp / bedside lamp, doubt: 2, not: [office, magnifying, nail, nursery]}
    - {kind: alarm clock, doubt: 3, not: [kid, travel]}
    - {kind: throw blanket / fleece blanket, doubt: 2, not: [picnic, stadium, wearable]}
    - {kind: mattress topper / mattress pad, doubt: 2}
    - {kind: comforter / duvet cover, doubt: 2, not: [kid, toddler, boy, girl]}
- title: Kids' Bedroom @ Big Dreams Start Here
  context: children's bedroom furniture and bedding
  departments: [home]
  age: child
  kinds:
    - {kind: bunk bed, doubt: 1}
    - {kind: kids bed / toddler bed / twin bed / house bed / car bed / children bed / youth bed, doubt: 2, not: [air, inflatable, travel, truck, suv]}
    - kids dresser
    - kids nightstand
    - kids comforter / kids bedding set / kids duvet cover / toddler bedding set / girls comforter / boys comforter / kids quilt
    - kids sheet set / toddler sheet set
    - kids lamp
    - {kind: night light / nightlight, doubt: 2, not: [toilet, bike, fishing, running, outdoor, cabinet, stair]}
    - {kind: kids rug / children rug, not: [classroom, bath, outdoor]}
    - kids wall decal / kids wall sticker
    - {kind: bed canopy / bed tent, doubt: 2, not: [truck, pickup, camping, outdoor, dog, pet]}
    - {kind: growth chart / height chart, not: [plant]}
    - {kind: twin mattress, doubt: 2, not: [air, inflatable, camping]}
    - {kind: kids curtain, not: [shower]}
    - {kind: toy box / toy chest, doubt: 1, not: [bead, puzzle, game, craft, dog]}
    - {kind: kids desk, doubt: 1, not: [classroom, lap]}
    - kids bookcase / kids bookshelf
    - {kind: kids blanket / kids throw, doubt: 1, not: [picnic, stroller, wearable]}
    - {kind: kids pillow / kids pillowcase, not: [travel, car, neck]}
    - {kind: kids wall art, not: [bathroom, classroom]}
    - kids alarm clock
    - {kind: kids chair, doubt: 2, not: [camping, beach, outdoor, high, potty, classroom]}
    - {kind: trundle bed, doubt: 2}
    - {kind: piggy bank, doubt: 3}
- title: The Playroom @ Room to Make Believe
  context: children's playroom furniture and toy storage
  departments: [home, toys]
  age: child
  kinds:
    - {kind: toy storage box / toy chest / wooden toy box, not: [bead, puzzle, game, craft, dog, music]}
    - {kind: toy organizer / toy storage / toy bin, doubt: 1, not: [bath, pool, car, outdoor]}
    - {kind: kids table / kids activity table / activity table / toddler table / children table / play table, doubt: 1, not: [picnic, outdoor, water, patio]}
    - {kind: kids chair / toddler chair / children chair, doubt: 1, not: [camping, beach, outdoor, high, potty, booster]}
    - {kind: kids bookshelf / kids bookcase, doubt: 1}
    - {kind: play tent / teepee / playhouse, doubt: 1, not: [outdoor, backyard, beach, camping, garden, cat, dog]}
    - {kind: play mat / play rug / playmat / kids rug / foam floor tile, doubt: 1, not: [card, mtg, tcg, yugioh, gym, exercise, garage, piano, dance, trading, gaming]}
    - kids sofa / play couch
    - {kind: kids easel / art easel, not: [studio, field]}
    - play kitchen / toy kitchen
    - {kind: rocking horse, not: [miniature, ornament, figurine]}
    - {kind: bean bag chair, not: [outdoor, doll]}
    - {kind: ball pit, not: [dog]}
    - {kind: dollhouse / doll house, not: [miniature kit]}
    - {kind: building block / wooden block, doubt: 1, not: [adult, craft, unfinished]}
    - {kind: play tunnel, doubt: 1, not: [cat, dog, rabbit]}
    - toddler slide / indoor slide / climbing triangle
    - {kind: train set / train table, doubt: 2, not: [ho scale, n scale, christmas, potty]}
    - {kind: cube organizer / storage cube, doubt: 2, not: [packing, ice, desk]}
    - {kind: stuffed animal storage / toy hammock, doubt: 1}
    - {kind: kids wall decal, doubt: 1}
    - puppet theater
- title: Teen Bedroom @ Make It Your Own
  context: teen bedroom furniture, lights and decor
  departments: [home, tools]
  not: [outdoor, toddler, nursery]
  kinds:
    - {kind: loft bed, doubt: 1, not: [junior]}
    - {kind: saucer chair / butterfly chair, doubt: 1}
    - {kind: bean bag chair / beanbag, doubt: 1}
    - {kind: led strip light / led light strip, doubt: 2, not: [car, truck, boat, motorcycle, cabinet, aquarium, grow]}
    - {kind: tapestry, doubt: 2, not: [table, pillow, yarn, needle, kit, christmas, medieval, upholstery]}
    - {kind: neon sign, doubt: 3, not: [beer, bar, open, wedding, business, salon, birthday]}
    - {kind: lava lamp, doubt: 1}
    - {kind: shag rug, doubt: 2, not: [bath, bathroom]}
    - {kind: student desk / writing desk / gaming desk / computer desk, doubt: 3, not: [classroom, executive, kids]}
    - {kind: teen comforter / teen bedding / twin comforter, doubt: 2, not: [kid]}
    - {kind: photo clip light / fairy light / string light, doubt: 2, not: [christmas, solar, patio, halloween, wedding, camping, tree]}
    - {kind: full length mirror, doubt: 1}
    - {kind: gaming chair, doubt: 1}
    - {kind: desk lamp, doubt: 4, not: [nail, magnifying, bankers, piano]}
    - {kind: poster, doubt: 4, not: [bed, board, frame, four, classroom, educational, safety, anatomy, office, bathroom, kitchen, patent]}
    - {kind: wall decal / wall sticker, doubt: 5, not: [kids, baby, kitchen, family, bathroom, laundry, office]}
    - {kind: alarm clock, doubt: 3}
    - {kind: cork board / bulletin board / memo board, doubt: 2, not: [classroom, enclosed, border]}
    - {kind: star projector / galaxy projector, doubt: 1}
    - {kind: jewelry organizer, doubt: 2, not: [travel, retail]}
    - {kind: faux fur pillow / fuzzy pillow, doubt: 2}
    - {kind: desk chair, doubt: 2, not: [executive, kids, drafting]}
- title: Dorm Move-In @ Home on Campus
  context: college dorm bedding, storage and furniture
  departments: [home, office]
  kinds:
    - twin xl sheet
    - {kind: twin xl comforter / dorm comforter / twin comforter, doubt: 2, not: [kids, toddler]}
    - {kind: twin xl topper / dorm mattress pad / twin mattress topper, doubt: 1, not: [hospital]}
    - {kind: bed riser, doubt: 1, not: [truck]}
    - {kind: shower tote / portable shower caddy / shower caddy, doubt: 1, not: [tension, corner, pole, adhesive, suction, mounted, drilling]}
    - {kind: laundry bag / pop up hamper / laundry hamper / laundry basket, doubt: 1, not: [lingerie, delicates, commercial]}
    - {kind: desk lamp, doubt: 1, not: [nail, magnifying, piano, kid, bankers]}
    - bedside caddy
    - under bed storage / underbed storage
    - {kind: futon, doubt: 3}
    - {kind: storage trunk / footlocker, doubt: 2, not: [car, suv, motorcycle]}
    - {kind: mini fridge / compact refrigerator / mini refrigerator, doubt: 1, not: [car, 12v, skincare, insulin, wine]}
    - over door mirror
    - {kind: backrest pillow / reading pillow, doubt: 1}
    - {kind: rolling cart, doubt: 3, not: [tool, salon, shopping, grocery, medical, teacher]}
    - {kind: bath towel, doubt: 1, not: [hooded, kids, baby, dog]}
    - {kind: clothes hanger / velvet hanger, doubt: 1, not: [baby, kid, children, doll]}
    - {kind: storage bin / storage cube, doubt: 2, not: [food, toy, parts, garage, fridge, pantry, ornament, outdoor]}
    - {kind: clip fan / desk fan, doubt: 2, not: [stroller, grow, car, golf]}
    - {kind: dry erase board / cork board, doubt: 3, not: [classroom, mobile, coach, kids, lapboard]}
    - {kind: over door hook / over door organizer, doubt: 1}
    - {kind: tapestry, doubt: 2, not: [yarn, needle, table]}
    - {kind: bed pillow, doubt: 2, not: [wedge, pregnancy, toddler]}
    - {kind: hanging closet organizer, doubt: 1}
    - {kind: alarm clock, doubt: 2, not: [kid, toddler]}
- title: Getting Ready @ Your Dressing Table Corner
  context: makeup vanities, mirrors and jewelry storage
  departments: [home, beauty]
  not: [sink, kids]
  kinds:
    - {kind: makeup vanity / dressing table / vanity table / vanity desk / vanity set, not: [bathroom]}
    - {kind: vanity stool / vanity chair / vanity bench, not: [shower]}
    - {kind: makeup mirror / lighted vanity mirror / vanity mirror / tabletop mirror, not: [bathroom, car, visor]}
    - jewelry armoire / jewelry cabinet
    - {kind: jewelry box / jewellery box, not: [cardboard, kraft, ballerina, princess, travel]}
    - {kind: makeup organizer / cosmetic organizer, not: [bag, toiletry, travel, pouch]}
    - {kind: full length mirror / floor mirror, doubt: 1}
    - {kind: vanity tray / perfume tray, doubt: 1, not: [toilet tank]}
    - {kind: jewelry stand / necklace holder / jewelry organizer / earring holder / jewelry tree / jewelry holder, not: [travel, retail, roll]}
    - {kind: ring dish / trinket dish / jewelry tray / ring holder, not: [phone, napkin, towel, binder, key]}
    - {kind: makeup brush holder, not: [travel, pouch, roll]}
    - {kind: hair dryer holder / hair tool organizer, doubt: 1}
    - {kind: hair brush / hairbrush, doubt: 2, not: [beard, dye, cleaner]}
    - {kind: hair dryer / blow dryer, doubt: 2, not: [bonnet, hooded, wall mount, pet]}
    - {kind: makeup brush, doubt: 2, not: [cleaner, face paint]}
    - {kind: hand mirror / handheld mirror, not: [inspection, dental, barber]}
    - {kind: vintage perfume bottle / crystal perfume bottle / decorative perfume bottle, doubt: 2, not: [travel, eau, roller]}
    - {kind: vanity mirror light, doubt: 1, not: [car, visor, bathroom]}
    - lipstick holder / lipstick organizer
    - {kind: watch box, doubt: 5}
- title: Closet Makeover @ Find It Every Morning
  context: closet organizers and clothes storage
  departments: [home]
  kinds:
    - {kind: closet system / closet organizer / closet kit, not: [broom, water]}
    - {kind: clothes hanger / velvet hanger / wooden hanger / plastic hanger / suit hanger / wood hanger / coat hanger, doubt: 1, not: [doll, wall]}
    - {kind: garment rack / clothes rail / clothing rack / clothes rack, doubt: 1, not: [drying, car, retail, commercial]}
    - {kind: shoe rack / shoe organizer / shoe shelf / shoe cabinet, doubt: 1, not: [entryway, outdoor]}
    - {kind: wardrobe / portable closet, doubt: 1, not: [jewelry, jewellery, box, tape, steamer, moving]}
    - {kind: drawer divider / underwear organizer / drawer organizer, doubt: 1, not: [kitchen, utensil, desk, cutlery, office, tool, silverware, flatware, spice, fridge, makeup, cosmetic, bathroom, junk, craft]}
    - {kind: closet rod, not: [shower]}
    - {kind: shelf divider, not: [gondola, retail, library, freezer]}
    - pants hanger / skirt hanger
    - {kind: tie rack / belt hanger, not: [tool, weight, sanding]}
    - {kind: purse organizer / handbag organizer, doubt: 1, not: [insert, car]}
    - {kind: shoe box, not: [gift, shipping, shine]}
    - {kind: valet stand, doubt: 4}
    - {kind: storage bin / storage cube, doubt: 3, not: [food, toy, outdoor, parts, garage, fridge, pantry, kitchen, ornament]}
    - hanging shelf organizer / hanging closet shelf
    - {kind: garment bag, doubt: 2, not: [travel, duffel, carry on, dance]}
    - {kind: storage basket, doubt: 4, not: [kitchen, fruit, toy, shower, freezer, diaper]}
    - {kind: over door hook / over door organizer, doubt: 4}
    - scarf hanger / scarf organizer
    - {kind: hat rack / hat organizer, doubt: 1, not: [car, truck, hard, coat]}
    - {kind: storage drawer / stackable drawer, doubt: 3, not: [fridge, kitchen, desk, parts, coffee, craft, file, office, tool, makeup]}
    - {kind: laundry hamper, doubt: 5}
- title: Packing Away the Season @ Safe Until Next Year
  context: long term storage for clothes and bedding
  departments: [home, household]
  not: [food]
  kinds:
    - {kind: vacuum storage bag / space saver bag / compression storage bag, doubt: 1, not: [filament, sous vide, sealer]}
    - under bed storage / underbed storage
    - {kind: storage tote / plastic storage bin / storage bin / storage tub, doubt: 4, not: [parts, fridge, pantry, toy, desk, hopper]}
    - {kind: garment bag / garment cover, doubt: 1, not: [travel, duffel, carry, mesh laundry, dance, suit carrier]}
    - {kind: cedar chest / blanket chest, doubt: 1}
    - {kind: storage trunk, doubt: 3, not: [car, suv, motorcycle, organizer, truck]}
    - comforter storage bag / clothes storage bag / blanket storage bag / sweater bag
    - cedar block / cedar ball / cedar ring
    - {kind: moisture absorber / desiccant / silica gel, doubt: 4, not: [flower, hearing, filament, compressor, insole, camera]}
    - {kind: portable closet / portable wardrobe, doubt: 4}
    - {kind: lavender sachet / drawer sachet / scented sachet, doubt: 3}
    - {kind: hat box, doubt: 3, not: [flower, gift]}
    - {kind: clothes storage box / fabric storage box / closet storage box / sweater storage box / christmas storage box, doubt: 1, not: [jewelry, craft, photo, tool, deck]}
    - {kind: shoe box / boot box, doubt: 3, not: [gift, shipping, shine]}
    - ornament storage box / ornament storage
    - wreath storage bag / wreath storage
    - tree storage bag
    - {kind: wrapping paper storage / gift wrap organizer, doubt: 1}
    - {kind: moth trap, doubt: 1, not: [pantry]}
    - {kind: storage label, doubt: 4, not: [pantry, freezer, spice, chemical]}
- title: Garage Cleanout @ Room for the Car Again
  context: garage shelving, cabinets and storage racks
  departments: [home, tools, industrial]
  kinds:
    - {kind: garage shelving / heavy duty shelving / wire shelving / shelving unit / steel shelving / garage shelf / metal shelving, doubt: 1, not: [bathroom, kitchen, closet, pantry, bookshelf, countertop, desktop]}
    - {kind: garage cabinet / utility cabinet, not: [bathroom, kitchen, laundry]}
    - overhead garage rack / ceiling storage rack
    - {kind: storage tote / heavy duty storage bin, doubt: 1, not: [canvas, fabric, sewing, craft, diaper]}
    - {kind: garage hook / utility hook / storage hook / ladder hook, doubt: 1, not: [kitchen, bathroom, adhesive, stroller, car seat, pool]}
    - {kind: bike storage rack / bike hook / bike wall mount / bike hanger, doubt: 1, not: [derailleur, hitch, car, trunk, helmet]}
    - {kind: pegboard / peg board, doubt: 2, not: [craft, jewelry, desk, bead, cribbage, sensory]}
    - garden tool rack / garden tool organizer
    - {kind: tool chest / tool cabinet, not: [truck, kid]}
    - sports equipment organizer / ball storage rack
    - {kind: garage floor mat / garage floor tile, doubt: 3}
    - {kind: slatwall panel, not: [retail, acoustic]}
    - {kind: tire rack, doubt: 1, not: [spare, trailer, jeep]}
    - {kind: workbench / work bench, doubt: 3, not: [kid, potting, jeweler]}
    - {kind: parts organizer / parts bin / hardware organizer, doubt: 2}
    - {kind: tool box / toolbox, doubt: 2, not: [truck, trailer, underbody, craft]}
    - {kind: broom holder / mop holder, doubt: 2}
    - {kind: pegboard hook, doubt: 1}
    - {kind: push broom, doubt: 2, not: [kid]}
    - {kind: wet dry vacuum / shop vacuum, doubt: 1}
    - {kind: contractor bag, doubt: 2}
    - {kind: utility cart, doubt: 3, not: [salon, kitchen, bathroom, shopping, medical, av]}
    - {kind: cord reel, doubt: 3, not: [badge, headphone, vacuum, usb, empty, audio, microphone]}
- title: Bathroom Refresh @ A New Look by Noon
  context: bath linens, shower curtains and countertop accessories
  departments: [home, tools]
  not: [kitchen]
  kinds:
    - {kind: shower curtain, not: [camping, rv, hospital]}
    - {kind: bath mat / bath rug / bathroom rug / bathroom mat / bathmat, not: [kneeler, pillow]}
    - {kind: bath towel / towel set / bath sheet, not: [beach, golf, gym, dish, hooded, baby, dog, hair, disposable]}
    - {kind: hand towel, doubt: 1, not: [paper, disposable, golf, gym, multifold, tea, dish]}
    - {kind: soap dispenser / soap pump / lotion dispenser, doubt: 1, not: [dish, commercial, gallon, industrial, cartridge, refill, travel]}
    - {kind: toothbrush holder, not: [travel]}
    - {kind: soap dish, not: [travel, liquid, detergent]}
    - bathroom accessory set / bath accessory set
    - shower curtain hook / shower curtain ring / shower hook
    - {kind: bathroom trash can / bathroom bin / wastebasket / waste basket, doubt: 2, not: [office, deskside, commercial]}
    - {kind: tissue box cover, doubt: 2}
    - {kind: toilet brush, doubt: 1}
    - {kind: bathroom mirror / vanity mirror, doubt: 2, not: [makeup, compact, visor, travel]}
    - {kind: washcloth / wash cloth, doubt: 2, not: [disposable, dish, compressed, baby]}
    - {kind: shower liner, not: [pan, membrane]}
    - shower curtain rod / shower rod
    - {kind: shower caddy, doubt: 1, not: [dorm, mesh, tote]}
    - {kind: towel bar / towel rack / towel ring, not: [kitchen, paper, spa, pool, oven]}
    - {kind: toilet paper holder, not: [commercial, jumbo, camping]}
    - {kind: toilet seat, doubt: 2, not: [raised, potty, commode, disposable, camping, bucket, training]}
    - {kind: shower head / showerhead, doubt: 2, not: [camping, rv, outdoor, emergency]}
    - bathroom tumbler
    - {kind: vanity tray, doubt: 2}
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
    - {kind: towel rack / towel bar / towel stand / towel shelf / towel rail, doubt: 1, not: [paper, pool, outdoor, oven, dish]}
    - {kind: bathroom shelf / glass shelf, doubt: 1, not: [refrigerator, fridge, av]}
    - {kind: toilet paper holder / toilet roll holder / toilet paper stand / toilet tissue holder, not: [commercial, jumbo, camping]}
    - {kind: under sink organizer, doubt: 1}
    - {kind: robe hook / towel hook, doubt: 1, not: [dish, pool]}
    - {kind: hamper / laundry basket, doubt: 2, not: [picnic, gift, commercial]}
    - {kind: apothecary jar / cotton swab holder, doubt: 1, not: [candy, candle, spice]}
    - {kind: bathroom vanity, doubt: 4, not: [light]}
    - {kind: toothbrush holder, doubt: 1, not: [travel]}
    - vanity tray / bathroom tray
    - bathroom organizer / vanity organizer
    - {kind: makeup organizer / cosmetic organizer, doubt: 1, not: [bag, travel, pouch]}
    - {kind: hair dryer holder, doubt: 2}
    - {kind: bathtub tray / bath caddy / bathtub caddy, doubt: 3, not: [toy, baby]}
    - {kind: soap dish / soap holder, doubt: 1, not: [travel, sponge]}
    - towel ring
- title: The Powder Room @ Small Room, Big Impression
  context: half bath sinks, mirrors and fixtures
  departments: [home, tools]
  not: [kitchen, double]
  kinds:
    - {kind: pedestal sink / vessel sink / bathroom sink, doubt: 1, not: [commercial, rv, portable]}
    - {kind: bathroom vanity / sink vanity / single vanity, doubt: 3, not: [light, 48, 60, 72, makeup]}
    - {kind: bathroom faucet / basin tap / lavatory faucet / vessel faucet, doubt: 1, not: [bathtub, tub, shower]}
    - {kind: bathroom mirror / vanity mirror / wall mirror, doubt: 2, not: [full length, makeup, gym, bedroom]}
    - {kind: vanity light / bath light, doubt: 2, not: [hollywood, strip, makeup, 5 light, 6 light]}
    - towel ring
    - {kind: guest towel / fingertip towel / hand towel, doubt: 2, not: [golf, gym, multifold, dish, tea, dispenser, baby]}
    - {kind: toilet paper holder / toilet roll holder, doubt: 1, not: [commercial, jumbo, camping]}
    - {kind: toilet seat, doubt: 2, not: [raised, potty, commode, disposable, camping, training, kid, toddler]}
    - {kind: soap dispenser, doubt: 3, not: [shower, dish, commercial, shampoo, industrial, cartridge, refill]}
    - {kind: reed diffuser, doubt: 1}
    - {kind: wallpaper, doubt: 4, not: [kids, nursery, countertop, bedroom, dollhouse]}
    - {kind: wastebasket / bathroom trash can, doubt: 3, not: [office, deskside]}
    - {kind: one piece toilet / two piece toilet / elongated toilet, doubt: 1}
    - {kind: wall sconce, doubt: 3, not: [outdoor, candle, bedside, swing arm, porch]}
    - {kind: pop up drain / sink drain, doubt: 2, not: [bathtub, tub, utility, rv]}
    - {kind: towel bar, doubt: 3}
- title: Meditation Corner @ A Calm Place to Sit
  context: floor seating and calming decor for meditation
  departments: [home, sports, health]
  not: [outdoor, patio]
  kinds:
    - meditation cushion / zafu / meditation pillow
    - {kind: floor pillow / floor cushion, doubt: 2, not: [kids, classroom, dog, pet]}
    - meditation bench
    - {kind: floor chair / meditation chair, doubt: 2, not: [gaming]}
    - singing bowl
    - {kind: incense holder / incense burner, doubt: 1}
    - {kind: tabletop fountain / indoor fountain, doubt: 1, not: [chocolate, drinking, cat, pet]}
    - {kind: salt lamp, doubt: 2}
    - {kind: buddha statue / buddha figurine, doubt: 1}
    - {kind: zen garden, doubt: 1}
    - {kind: shoji screen, doubt: 4}
    - {kind: essential oil diffuser / aromatherapy diffuser / aroma diffuser, doubt: 2, not: [car, necklace, bracelet, reed, locket, hvac]}
    - {kind: tatami mat / meditation mat / zabuton, doubt: 1}
    - {kind: incense stick / incense cone, doubt: 1}
    - {kind: yoga mat, doubt: 2}
    - {kind: aromatherapy candle / scented candle, doubt: 4, not: [christmas, birthday, funny, citronella]}
    - {kind: healing crystal / chakra stone, doubt: 2, not: [necklace, earring, ring, keychain, bracelet, pendant]}
    - {kind: mandala tapestry, doubt: 2}
    - {kind: yoga bolster, doubt: 2}
    - {kind: mala beads / prayer beads, doubt: 2, not: [rosary, tasbih, bracelet]}
    - {kind: sound machine, doubt: 3, not: [nursery, prank, effect, baby, snoring]}
    - {kind: yoga blanket, doubt: 2}
    - {kind: smudge stick, doubt: 2}
- title: Dressing the Windows @ Light and Privacy
  context: curtains, blinds and window hardware
  departments: [home]
  not: [shower, car]
  kinds:
    - {kind: curtain panel / window curtain / window drape / window panel / grommet curtain / rod pocket curtain / drapery panel, not: [backdrop, surgical, air conditioner, outdoor, stage, theater, greenhouse]}
    - curtain rod / curtain pole / drapery rod
    - {kind: sheer curtain / sheer panel / voile curtain, not: [backdrop, canopy]}
    - {kind: roller shade / roller blind / window shade / zebra blind, not: [outdoor, patio, windshield, truck, baby]}
    - roman shade / roman blind
    - {kind: valance, not: [bed, bumper, front, rear, crib, truck, spoiler]}
    - curtain tieback / curtain holdback / curtain tie back / drapery holdback / drapery tieback
    - {kind: curtain ring / curtain clip / curtain hook / drapery hook, doubt: 1, not: [hospital, cubicle]}
    - venetian blind / mini blind / faux wood blind / window blind
    - cellular shade / honeycomb shade / pleated shade
    - {kind: window film / privacy film, doubt: 1, not: [automotive, windshield, laptop, phone, insulation]}
    - {kind: blackout curtain / blackout panel / thermal curtain, not: [truck]}
    - vertical blind
    - curtain finial / rod finial
    - curtain rod bracket / curtain bracket
    - {kind: tension rod, doubt: 2, not: [closet, drum, suspension, cupboard]}
    - cafe curtain / tier curtain / kitchen curtain
    - window scarf
    - bamboo shade / bamboo blind
    - {kind: curtain track, doubt: 1, not: [hospital, cubicle, rv, stage]}
    - {kind: interior shutter / plantation shutter, doubt: 1}
- title: The Home Bar @ Pull Up a Stool
  context: home bar furniture and wine storage
  departments: [home, kitchen]
  age: adult
  not: [outdoor, patio]
  kinds:
    - bar cart / drinks trolley
    - bar cabinet / liquor cabinet / wine cabinet
    - {kind: bar stool / barstool, doubt: 1, not: [shop, garage, salon, cover, kid, shower]}
    - {kind: bar table / pub table, doubt: 1}
    - {kind: wine rack / wine bottle holder, doubt: 1, not: [bath, bike, picnic]}
    - stemware rack / wine glass rack
    - {kind: wine fridge / beverage refrigerator / wine refrigerator / wine cooler / beverage cooler, doubt: 1, not: [bag, tote, camping, gallon, backpack, jug, dispenser, sleeve, stick]}
    - {kind: bar sign, doubt: 1, not: [candy, coffee, wedding, mimosa, shower, snack, popcorn, dessert, party]}
    - whiskey decanter / liquor decanter
    - {kind: ice bucket, not: [refrigerator, replacement, bath, disposable, hotel, liner]}
    - {kind: bar tool set / bartender kit / bar tool / cocktail set, doubt: 1, not: [pry, wrecking, torsion, sway, chainsaw, dress]}
    - kegerator
    - {kind: bar mat, not: [coffee, gymnastics, nail]}
    - cocktail shaker
    - {kind: bottle opener, doubt: 1, not: [keychain, favor, jar, key ring]}
    - {kind: beer glass / pint glass / beer mug, not: [disposable, plastic]}
    - {kind: shot glass, not: [espresso, disposable, favor, necklace]}
    - whiskey glass / old fashioned glass / rocks glass
    - {kind: wine glass, not: [disposable]}
    - {kind: coaster, doubt: 1, not: [roller, furniture, car, brake, blank, mold, plant]}
    - {kind: corkscrew / wine opener, not: [keychain, favor, curl, anchor]}
    - {kind: liquor pourer / bottle pourer, not: [oil, vinegar, syrup]}
    - {kind: ice maker, doubt: 3, not: [filter, replacement, assembly, shaved, commercial]}
