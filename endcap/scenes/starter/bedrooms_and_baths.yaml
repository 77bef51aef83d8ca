# Model-written starter scenes: bedrooms, bathrooms and storage.
- title: The Main Bedroom @ Your Own Quiet Retreat
  context: bedroom furniture, beds and nightstands
  departments: [home]
  age: adult
  not: [kids, toddler, outdoor]
  kinds:
    - bed frame / platform bed / upholstered bed / panel bed
    - nightstand / bedside table
    - dresser / chest of drawers
    - {kind: mattress, not: [air, crib, camping, futon]}
    - headboard
    - armoire / wardrobe
    - bedroom set
    - bedroom bench
    - bedside lamp / table lamp
    - comforter set / duvet cover
    - floor mirror / cheval mirror
    - box spring
- title: Making the Bed @ Layers of Comfort
  context: sheets, duvets, pillows and bedding
  departments: [home]
  not: [crib, toddler]
  kinds:
    - sheet set / bed sheet
    - duvet cover
    - comforter / duvet insert
    - bed pillow
    - pillowcase
    - quilt / bedspread / coverlet
    - fitted sheet
    - mattress protector / mattress pad
    - pillow sham
    - bed skirt
    - mattress topper
    - bed blanket
    - pillow protector
- title: The Guest Room @ Stay Another Night
  context: spare beds and comforts for overnight guests
  departments: [home]
  not: [outdoor, patio, crib]
  kinds:
    - daybed / day bed
    - sleeper sofa / sofa bed
    - folding bed / rollaway bed
    - {kind: air mattress / airbed, not: [car, camping]}
    - luggage rack
    - nightstand / bedside table
    - trundle bed
    - quilt set / coverlet
    - bed pillow
    - bath towel set
    - bedside carafe
    - folding mattress
    - sleeper chair
- title: Kids' Bedroom @ Big Dreams Start Here
  context: children's bedroom furniture and bedding
  departments: [home]
  age: child
  kinds:
    - bunk bed
    - kids bed / toddler bed
    - kids dresser
    - kids nightstand
    - kids comforter / kids bedding set / kids duvet cover
    - kids sheet set
    - kids lamp
    - kids night light
    - kids rug
    - kids wall decal / kids wall sticker
    - bed canopy / bed tent
    - growth chart
    - twin mattress
    - kids curtain
- title: The Playroom @ Room to Make Believe
  context: children's playroom furniture and toy storage
  departments: [home, toys]
  age: child
  kinds:
    - toy box / toy chest
    - toy organizer / toy storage
    - kids table / kids activity table
    - kids chair
    - kids bookshelf / kids bookcase
    - play tent / teepee
    - play mat / play rug
    - kids sofa / play couch
    - kids easel
    - play kitchen
    - rocking horse
    - bean bag chair
    - ball pit
- title: Teen Bedroom @ Make It Your Own
  context: teen bedroom furniture, lights and decor
  departments: [home, tools]
  not: [outdoor, toddler, nursery]
  kinds:
    - loft bed
    - saucer chair / butterfly chair
    - bean bag chair
    - led strip light
    - {kind: tapestry, not: [table, pillow]}
    - neon sign
    - lava lamp
    - shag rug
    - student desk
    - teen comforter / teen bedding
    - photo clip light / fairy light
    - full length mirror
    - gaming chair
- title: Dorm Move-In @ Home on Campus
  context: college dorm bedding, storage and furniture
  departments: [home]
  kinds:
    - twin xl sheet
    - twin xl comforter / dorm comforter
    - twin xl topper / dorm mattress pad
    - bed riser
    - {kind: shower tote / portable shower caddy}
    - laundry bag / pop up hamper
    - desk lamp
    - bedside caddy
    - under bed storage / underbed storage
    - futon
    - storage trunk / footlocker
    - mini fridge
    - over door mirror
    - backrest pillow
    - rolling cart
- title: Getting Ready @ Your Dressing Table Corner
  context: makeup vanities, mirrors and jewelry storage
  departments: [home, beauty]
  not: [sink, kids]
  kinds:
    - makeup vanity / dressing table / vanity table
    - vanity stool / vanity chair
    - makeup mirror / lighted vanity mirror
    - jewelry armoire / jewelry cabinet
    - jewelry box / jewellery box
    - makeup organizer / cosmetic organizer
    - full length mirror / floor mirror
    - vanity tray / perfume tray
    - jewelry stand / necklace holder
    - ring dish / trinket dish
    - makeup brush holder
    - hair dryer holder / hair tool organizer
- title: Closet Makeover @ Find It Every Morning
  context: closet organizers and clothes storage
  departments: [home]
  kinds:
    - closet system / closet organizer
    - clothes hanger / velvet hanger / wooden hanger
    - garment rack / clothes rail / clothing rack
    - shoe rack / shoe organizer
    - wardrobe / armoire
    - drawer divider / underwear organizer
    - closet rod
    - shelf divider
    - pants hanger / skirt hanger
    - tie rack / belt hanger
    - purse organizer / handbag organizer
    - shoe box
    - valet stand
- title: Packing Away the Season @ Safe Until Next Year
  context: long term storage for clothes and bedding
  departments: [home, household]
  not: [food]
  kinds:
    - vacuum storage bag / space saver bag
    - under bed storage / underbed storage
    - storage tote / plastic storage bin
    - garment bag / garment cover
    - cedar chest / blanket chest
    - storage trunk
    - comforter storage bag / clothes storage bag
    - cedar block / cedar ball / cedar ring
    - moisture absorber
    - portable closet / portable wardrobe
    - lavender sachet / drawer sachet
    - hat box
- title: Garage Cleanout @ Room for the Car Again
  context: garage shelving, cabinets and storage racks
  departments: [home, tools]
  kinds:
    - garage shelving / heavy duty shelving / wire shelving
    - garage cabinet / utility cabinet
    - overhead garage rack / ceiling storage rack
    - storage tote
    - garage hook / utility hook
    - bike storage rack / bike hook
    - pegboard
    - garden tool rack / garden tool organizer
    - tool chest / tool cabinet
    - sports equipment organizer / ball storage rack
    - garage floor mat / garage floor tile
    - slatwall panel
    - tire rack
- title: Bathroom Refresh @ A New Look by Noon
  context: bath linens, shower curtains and countertop accessories
  departments: [home]
  not: [kitchen]
  kinds:
    - shower curtain
    - bath mat / bath rug
    - bath towel
    - hand towel
    - soap dispenser
    - toothbrush holder
    - soap dish
    - bathroom accessory set
    - shower curtain hook / shower curtain ring
    - bathroom trash can / bathroom bin
    - tissue box cover
    - toilet brush
    - bathroom mirror
- title: Organized Bathroom @ A Spot for Everything
  context: bathroom cabinets, shelves and storage
  departments: [home, tools]
  not: [kitchen]
  kinds:
    - over toilet storage / over toilet cabinet
    - bathroom cabinet
    - medicine cabinet
    - linen cabinet / linen tower
    - shower caddy / shower shelf
    - towel rack / towel bar
    - bathroom shelf
    - toilet paper holder / toilet roll holder
    - under sink organizer
    - robe hook / towel hook
    - laundry hamper
    - apothecary jar / cotton swab holder
    - bathroom vanity
- title: The Powder Room @ Small Room, Big Impression
  context: half bath sinks, mirrors and fixtures
  departments: [home, tools]
  not: [kitchen, double]
  kinds:
    - pedestal sink / vessel sink
    - single bathroom vanity
    - bathroom faucet / basin tap
    - bathroom mirror
    - vanity light
    - towel ring
    - guest towel / fingertip towel
    - toilet paper holder / toilet roll holder
    - toilet seat
    - {kind: soap dispenser, not: [shower, dish]}
    - reed diffuser
    - {kind: wallpaper, not: [kids, nursery]}
- title: Meditation Corner @ A Calm Place to Sit
  context: floor seating and calming decor for meditation
  departments: [home, sports, health]
  not: [outdoor, patio]
  kinds:
    - meditation cushion / zafu
    - floor pillow / floor cushion
    - meditation bench
    - {kind: floor chair / meditation chair, not: [gaming]}
    - singing bowl
    - incense holder / incense burner
    - tabletop fountain
    - salt lamp
    - buddha statue
    - zen garden
    - shoji screen
    - essential oil diffuser
    - tatami mat
- title: Dressing the Windows @ Light and Privacy
  context: curtains, blinds and window hardware
  departments: [home]
  not: [shower, car]
  kinds:
    - curtain panel / window curtain / drape
    - curtain rod / curtain pole
    - sheer curtain
    - roller shade / roller blind
    - roman shade / roman blind
    - {kind: valance, not: [bed]}
    - curtain tieback / curtain holdback
    - curtain ring / curtain clip
    - venetian blind / mini blind / faux wood blind
    - cellular shade
    - window film
    - blackout curtain
- title: The Home Bar @ Pull Up a Stool
  context: home bar furniture and wine storage
  departments: [home, kitchen]
  age: adult
  not: [outdoor, patio]
  kinds:
    - bar cart / drinks trolley
    - bar cabinet / liquor cabinet
    - bar stool
    - bar table / pub table
    - wine rack
    - stemware rack / wine glass rack
    - wine fridge / beverage refrigerator
    - bar sign
    - whiskey decanter
    - ice bucket
    - bar tool set / bartender kit
    - kegerator
    - bar mat
