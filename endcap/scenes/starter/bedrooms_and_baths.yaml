# Model-written starter scenes: bedrooms, bathrooms and storage.
- title: The Main Bedroom @ Your Own Quiet Retreat
  context: bedroom furniture, beds and nightstands
  departments: [home]
  age: adult
  not: [kids, toddler, outdoor]
  kinds:
    - bed frame / platform bed / upholstered bed / panel bed / queen bed / king bed / sleigh bed / storage bed
    - nightstand / bedside table / night stand
    - {kind: dresser / chest of drawers / drawer chest, not: [knob, pull]}
    - {kind: mattress, not: [air, crib, camping, futon, pad, topper, protector, cover]}
    - headboard
    - {kind: wardrobe, not: [jewelry, jewellery, box, portable]}
    - bedroom set
    - bedroom bench
    - bedside lamp / table lamp
    - comforter set / duvet cover / bedding set
    - floor mirror / cheval mirror / full length mirror
    - box spring
    - sheet set
    - bed pillow / memory foam pillow
    - quilt / bedspread
    - blackout curtain
    - {kind: area rug, not: [kitchen, bath]}
    - alarm clock
    - makeup vanity / vanity table / dressing table
    - throw blanket
- title: Making the Bed @ Layers of Comfort
  context: sheets, duvets, pillows and bedding
  departments: [home]
  not: [crib, toddler]
  kinds:
    - sheet set / bed sheet
    - duvet cover
    - comforter / duvet insert / duvet
    - bed pillow / down pillow / memory foam pillow / sleeping pillow / standard pillow / queen pillow / king pillow
    - {kind: pillowcase / pillow case, not: [throw]}
    - {kind: quilt / bedspread / coverlet, not: [fabric, rack, batting]}
    - fitted sheet
    - mattress protector / mattress pad / mattress cover / mattress encasement
    - sham
    - bed skirt / bedskirt / dust ruffle
    - mattress topper
    - bed blanket / fleece blanket / cotton blanket / plush blanket
    - pillow protector
    - flat sheet
    - {kind: throw pillow / decorative pillow, not: [outdoor]}
    - throw blanket
    - bedding set / bed in a bag
    - body pillow / bolster pillow
    - weighted blanket
    - {kind: electric blanket / heated blanket, not: [car]}
    - sheet strap / sheet suspender
- title: The Guest Room @ Stay Another Night
  context: spare beds and comforts for overnight guests
  departments: [home]
  not: [outdoor, patio, crib]
  kinds:
    - daybed / day bed
    - sleeper sofa / sofa bed / futon
    - folding bed / rollaway bed / guest bed
    - {kind: air mattress / airbed / air bed, not: [car, camping]}
    - {kind: luggage rack, not: [roof, car]}
    - nightstand / bedside table / night stand
    - trundle bed
    - {kind: quilt / coverlet / bedspread, not: [fabric, rack, batting]}
    - bed pillow / down pillow / memory foam pillow
    - {kind: bath towel / towel set, not: [kitchen, dish]}
    - bedside carafe
    - folding mattress
    - sleeper chair
    - table lamp / bedside lamp
    - alarm clock
    - throw blanket / fleece blanket
    - mattress topper / mattress pad
    - comforter / duvet cover
- title: Kids' Bedroom @ Big Dreams Start Here
  context: children's bedroom furniture and bedding
  departments: [home]
  age: child
  kinds:
    - bunk bed
    - kids bed / toddler bed / twin bed / house bed / car bed / children bed / youth bed
    - kids dresser
    - kids nightstand
    - kids comforter / kids bedding set / kids duvet cover / toddler bedding set / girls comforter / boys comforter / kids quilt
    - kids sheet set / toddler sheet set
    - kids lamp
    - night light / nightlight
    - kids rug / children rug
    - kids wall decal / kids wall sticker
    - bed canopy / bed tent
    - growth chart / height chart
    - twin mattress
    - kids curtain
    - toy box / toy chest
    - kids desk
    - kids bookcase / kids bookshelf
    - kids blanket / kids throw
    - kids pillow / kids pillowcase
    - kids wall art
    - kids alarm clock
    - kids chair
    - trundle bed
    - piggy bank
- title: The Playroom @ Room to Make Believe
  context: children's playroom furniture and toy storage
  departments: [home, toys]
  age: child
  kinds:
    - toy box / toy chest
    - toy organizer / toy storage / toy bin
    - kids table / kids activity table / activity table / toddler table / children table / play table
    - kids chair / toddler chair / children chair
    - kids bookshelf / kids bookcase
    - {kind: play tent / teepee / playhouse, not: [outdoor]}
    - {kind: play mat / play rug / playmat / kids rug / foam floor tile, not: [card, mtg]}
    - kids sofa / play couch
    - kids easel / art easel
    - play kitchen / toy kitchen
    - rocking horse
    - bean bag chair
    - ball pit
    - dollhouse / doll house
    - building block / wooden block
    - play tunnel
    - toddler slide / indoor slide / climbing triangle
    - train set / train table
    - cube organizer / storage cube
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
    - led strip light / led light strip
    - {kind: tapestry, not: [table, pillow]}
    - {kind: neon sign, not: [beer, bar, open]}
    - lava lamp
    - shag rug
    - student desk / writing desk / gaming desk / computer desk
    - teen comforter / teen bedding / twin comforter
    - {kind: photo clip light / fairy light / string light, not: [christmas]}
    - full length mirror
    - gaming chair
    - desk lamp
    - {kind: poster, not: [bed, board, frame, four]}
    - {kind: wall decal / wall sticker, not: [kids, baby, kitchen]}
    - alarm clock
    - cork board / bulletin board / memo board
    - star projector / galaxy projector
    - jewelry organizer
    - faux fur pillow / fuzzy pillow
    - desk chair
- title: Dorm Move-In @ Home on Campus
  context: college dorm bedding, storage and furniture
  departments: [home, office]
  kinds:
    - twin xl sheet
    - {kind: twin xl comforter / dorm comforter / twin comforter, not: [kids, toddler]}
    - twin xl topper / dorm mattress pad / twin mattress topper
    - bed riser
    - {kind: shower tote / portable shower caddy / shower caddy, not: [tension, corner, pole]}
    - laundry bag / pop up hamper / laundry hamper / laundry basket
    - desk lamp
    - bedside caddy
    - under bed storage / underbed storage
    - futon
    - storage trunk / footlocker
    - mini fridge / compact refrigerator / mini refrigerator
    - over door mirror
    - backrest pillow / reading pillow
    - rolling cart
    - bath towel
    - clothes hanger / velvet hanger
    - {kind: storage bin / storage cube, not: [food, toy]}
    - clip fan / desk fan
    - dry erase board / cork board
    - over door hook / over door organizer
    - tapestry
    - bed pillow
    - hanging closet organizer
    - alarm clock
- title: Getting Ready @ Your Dressing Table Corner
  context: makeup vanities, mirrors and jewelry storage
  departments: [home, beauty]
  not: [sink, kids]
  kinds:
    - {kind: makeup vanity / dressing table / vanity table / vanity desk / vanity set, not: [bathroom]}
    - vanity stool / vanity chair / vanity bench
    - {kind: makeup mirror / lighted vanity mirror / vanity mirror / tabletop mirror, not: [bathroom]}
    - jewelry armoire / jewelry cabinet
    - jewelry box / jewellery box
    - makeup organizer / cosmetic organizer
    - full length mirror / floor mirror
    - vanity tray / perfume tray
    - jewelry stand / necklace holder / jewelry organizer / earring holder / jewelry tree / jewelry holder
    - {kind: ring dish / trinket dish / jewelry tray / ring holder, not: [phone]}
    - makeup brush holder
    - hair dryer holder / hair tool organizer
    - hair brush / hairbrush
    - hair dryer / blow dryer
    - makeup brush
    - hand mirror / handheld mirror
    - perfume bottle / perfume atomizer
    - vanity mirror light
    - lipstick holder / lipstick organizer
    - watch box
- title: Closet Makeover @ Find It Every Morning
  context: closet organizers and clothes storage
  departments: [home]
  kinds:
    - closet system / closet organizer / closet kit
    - clothes hanger / velvet hanger / wooden hanger / plastic hanger / suit hanger / wood hanger / coat hanger
    - garment rack / clothes rail / clothing rack / clothes rack
    - shoe rack / shoe organizer / shoe shelf / shoe cabinet
    - {kind: wardrobe / portable closet, not: [jewelry, jewellery, box]}
    - {kind: drawer divider / underwear organizer / drawer organizer, not: [kitchen, utensil, desk, cutlery]}
    - closet rod
    - shelf divider
    - pants hanger / skirt hanger
    - tie rack / belt hanger
    - purse organizer / handbag organizer
    - shoe box
    - valet stand
    - {kind: storage bin / storage cube, not: [food, toy, outdoor]}
    - hanging shelf organizer / hanging closet shelf
    - garment bag
    - storage basket
    - over door hook / over door organizer
    - scarf hanger / scarf organizer
    - hat rack / hat organizer
    - storage drawer / stackable drawer
    - laundry hamper
- title: Packing Away the Season @ Safe Until Next Year
  context: long term storage for clothes and bedding
  departments: [home, household]
  not: [food]
  kinds:
    - vacuum storage bag / space saver bag / compression storage bag
    - under bed storage / underbed storage
    - storage tote / plastic storage bin / storage bin / storage tub
    - garment bag / garment cover
    - cedar chest / blanket chest
    - storage trunk
    - comforter storage bag / clothes storage bag / blanket storage bag / sweater bag
    - cedar block / cedar ball / cedar ring
    - moisture absorber / desiccant / silica gel
    - portable closet / portable wardrobe
    - lavender sachet / drawer sachet / scented sachet
    - hat box
    - {kind: storage box, not: [jewelry, craft, photo, tool, deck]}
    - shoe box / boot box
    - ornament storage box / ornament storage
    - wreath storage bag / wreath storage
    - tree storage bag
    - wrapping paper storage / gift wrap organizer
    - {kind: moth trap, not: [pantry]}
    - storage label
- title: Garage Cleanout @ Room for the Car Again
  context: garage shelving, cabinets and storage racks
  departments: [home, tools, industrial]
  kinds:
    - {kind: garage shelving / heavy duty shelving / wire shelving / shelving unit / steel shelving / garage shelf / metal shelving, not: [bathroom, kitchen]}
    - garage cabinet / utility cabinet
    - overhead garage rack / ceiling storage rack
    - storage tote / heavy duty storage bin
    - garage hook / utility hook / storage hook / ladder hook
    - bike storage rack / bike hook / bike wall mount / bike hanger
    - pegboard / peg board
    - garden tool rack / garden tool organizer
    - tool chest / tool cabinet
    - sports equipment organizer / ball storage rack
    - garage floor mat / garage floor tile
    - slatwall panel
    - tire rack
    - workbench / work bench
    - parts organizer / parts bin / hardware organizer
    - tool box / toolbox
    - broom holder / mop holder
    - pegboard hook
    - push broom
    - wet dry vacuum / shop vacuum
    - contractor bag
    - utility cart
    - cord reel
- title: Bathroom Refresh @ A New Look by Noon
  context: bath linens, shower curtains and countertop accessories
  departments: [home, tools]
  not: [kitchen]
  kinds:
    - shower curtain
    - bath mat / bath rug / bathroom rug / bathroom mat / bathmat
    - bath towel / towel set / bath sheet
    - hand towel
    - {kind: soap dispenser / soap pump / lotion dispenser, not: [dish]}
    - toothbrush holder
    - soap dish
    - bathroom accessory set / bath accessory set
    - shower curtain hook / shower curtain ring / shower hook
    - {kind: bathroom trash can / bathroom bin / wastebasket / waste basket, not: [office]}
    - tissue box cover
    - toilet brush
    - bathroom mirror / vanity mirror
    - washcloth / wash cloth
    - shower liner
    - shower curtain rod / shower rod
    - shower caddy
    - {kind: towel bar / towel rack / towel ring, not: [kitchen, paper]}
    - toilet paper holder
    - {kind: toilet seat, not: [raised, potty]}
    - shower head / showerhead
    - bathroom tumbler
    - vanity tray
- title: Organized Bathroom @ A Spot for Everything
  context: bathroom cabinets, shelves and storage
  departments: [home, tools]
  not: [kitchen]
  kinds:
    - over toilet storage / over toilet cabinet / over toilet shelf / bathroom space saver / bathroom etagere
    - bathroom cabinet
    - medicine cabinet
    - linen cabinet / linen tower
    - shower caddy / shower shelf / shower basket / shower organizer
    - {kind: towel rack / towel bar / towel stand / towel shelf / towel rail, not: [paper]}
    - bathroom shelf / glass shelf
    - toilet paper holder / toilet roll holder / toilet paper stand / toilet tissue holder
    - under sink organizer
    - robe hook / towel hook
    - {kind: hamper / laundry basket, not: [picnic, gift]}
    - apothecary jar / cotton swab holder
    - {kind: bathroom vanity, not: [light]}
    - toothbrush holder
    - vanity tray / bathroom tray
    - bathroom organizer / vanity organizer
    - makeup organizer / cosmetic organizer
    - hair dryer holder
    - bathtub tray / bath caddy / bathtub caddy
    - soap dish / soap holder
    - towel ring
- title: The Powder Room @ Small Room, Big Impression
  context: half bath sinks, mirrors and fixtures
  departments: [home, tools]
  not: [kitchen, double]
  kinds:
    - pedestal sink / vessel sink / bathroom sink
    - {kind: bathroom vanity / sink vanity / single vanity, not: [light]}
    - bathroom faucet / basin tap / lavatory faucet / vessel faucet
    - bathroom mirror / vanity mirror / wall mirror
    - vanity light / bath light
    - towel ring
    - guest towel / fingertip towel / hand towel
    - toilet paper holder / toilet roll holder
    - toilet seat
    - {kind: soap dispenser, not: [shower, dish]}
    - reed diffuser
    - {kind: wallpaper, not: [kids, nursery]}
    - wastebasket / bathroom trash can
    - one piece toilet / two piece toilet / elongated toilet
    - {kind: wall sconce, not: [outdoor, candle]}
    - pop up drain / sink drain
    - towel bar
- title: Meditation Corner @ A Calm Place to Sit
  context: floor seating and calming decor for meditation
  departments: [home, sports, health]
  not: [outdoor, patio]
  kinds:
    - meditation cushion / zafu / meditation pillow
    - floor pillow / floor cushion
    - meditation bench
    - {kind: floor chair / meditation chair, not: [gaming]}
    - singing bowl
    - incense holder / incense burner
    - tabletop fountain / indoor fountain
    - salt lamp
    - buddha statue / buddha figurine
    - zen garden
    - shoji screen
    - essential oil diffuser / aromatherapy diffuser / aroma diffuser
    - tatami mat / meditation mat / zabuton
    - incense stick / incense cone
    - yoga mat
    - aromatherapy candle / scented candle
    - healing crystal / chakra stone
    - mandala tapestry
    - yoga bolster
    - mala beads / prayer beads
    - sound machine
    - yoga blanket
    - smudge stick
- title: Dressing the Windows @ Light and Privacy
  context: curtains, blinds and window hardware
  departments: [home]
  not: [shower, car]
  kinds:
    - curtain panel / window curtain / drape / window panel / grommet curtain / rod pocket curtain / drapery panel
    - curtain rod / curtain pole / drapery rod
    - sheer curtain / sheer panel / voile curtain
    - roller shade / roller blind / window shade / zebra blind
    - roman shade / roman blind
    - {kind: valance, not: [bed]}
    - curtain tieback / curtain holdback / tie back / holdback
    - curtain ring / curtain clip / curtain hook / drapery hook
    - venetian blind / mini blind / faux wood blind / window blind
    - cellular shade / honeycomb shade / pleated shade
    - window film / privacy film
    - blackout curtain / blackout panel / thermal curtain
    - vertical blind
    - curtain finial / rod finial
    - curtain rod bracket / curtain bracket
    - {kind: tension rod, not: [closet]}
    - cafe curtain / tier curtain / kitchen curtain
    - window scarf
    - bamboo shade / bamboo blind
    - curtain track
    - interior shutter / plantation shutter
- title: The Home Bar @ Pull Up a Stool
  context: home bar furniture and wine storage
  departments: [home, kitchen]
  age: adult
  not: [outdoor, patio]
  kinds:
    - bar cart / drinks trolley
    - bar cabinet / liquor cabinet / wine cabinet
    - bar stool / barstool
    - bar table / pub table
    - wine rack / wine bottle holder
    - stemware rack / wine glass rack
    - wine fridge / beverage refrigerator / wine refrigerator / wine cooler / beverage cooler
    - bar sign
    - whiskey decanter / liquor decanter
    - ice bucket
    - bar tool set / bartender kit / bar tool / cocktail set
    - kegerator
    - bar mat
    - cocktail shaker
    - bottle opener
    - beer glass / pint glass / beer mug
    - shot glass
    - whiskey glass / old fashioned glass / rocks glass
    - wine glass
    - {kind: coaster, not: [roller, furniture, car]}
    - corkscrew / wine opener
    - liquor pourer / bottle pourer
    - {kind: ice maker, not: [filter, replacement]}
