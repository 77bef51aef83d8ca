# Model-written starter scenes: cleaning and laundry.
- title: Spring Cleaning @ Top to Bottom Fresh
  context: household cleaning tools and cleaners
  departments: [household, home, industrial]
  kinds:
    - all purpose cleaner / multi surface cleaner / multi purpose cleaner / multipurpose cleaner
    - {kind: microfiber cloth / cleaning cloth / microfiber towel / cleaning rag / dust cloth, not: [lens, eyeglass, jewelry, hair, bath, beach]}
    - {kind: duster, not: [air, compressed, coat, cardigan]}
    - {kind: mop, not: [slipper]}
    - {kind: vacuum cleaner / upright vacuum / stick vacuum / canister vacuum, not: [car, pool]}
    - cleaning gloves / rubber gloves / household gloves
    - {kind: scrub brush / cleaning brush, not: [bottle, grill, pipe]}
    - cleaning caddy
    - {kind: disinfecting wipes / disinfectant wipes / cleaning wipes, not: [lens, screen]}
    - glass cleaner
    - eraser sponge / melamine sponge
    - furniture polish
    - cleaning bucket / mop bucket / utility pail
    - {kind: broom, not: [witch, decorative]}
    - dustpan / dust pan
    - paper towel
    - trash bag / garbage bag
    - {kind: air freshener, not: [car]}
    - {kind: squeegee, not: [screen printing, vinyl]}
    - floor cleaner
    - disinfectant spray
- title: Laundry Day @ Wash, Dry, Fold
  context: laundry detergents, baskets and drying
  departments: [household, home, industrial]
  kinds:
    - laundry detergent / laundry pod / laundry pacs / laundry soap / washing powder
    - {kind: laundry basket / laundry hamper / hamper, not: [picnic, gift]}
    - fabric softener / fabric conditioner
    - dryer sheet
    - {kind: stain remover, not: [carpet, rust, pet]}
    - clothes drying rack / clothes airer / laundry rack / laundry drying rack
    - dryer ball
    - {kind: laundry bag / wash bag, not: [toiletry]}
    - clothespin / clothes peg / clothes pin
    - scent booster
    - laundry sorter
    - clothesline / washing line / clothes line
    - washing machine cleaner / washer cleaner
    - laundry bleach / fabric whitener
    - clothes hanger / plastic hanger
    - ironing board
    - steam iron
    - lint roller
    - laundry cart
    - folding board
    - dryer vent brush / lint brush
    - laundry sanitizer / laundry booster
    - color catcher
- title: Pressed and Ready @ Not a Wrinkle in Sight
  context: irons, steamers and garment care
  departments: [home, household]
  kinds:
    - {kind: steam iron / clothes iron / travel iron / dry iron / cordless iron, not: [hair, curling, soldering, flat]}
    - ironing board
    - garment steamer / clothes steamer / fabric steamer / handheld steamer / travel steamer
    - ironing board cover
    - spray starch / ironing spray
    - wrinkle releaser / wrinkle release spray
    - lint roller
    - fabric shaver / lint remover / lint shaver
    - ironing mat / ironing pad
    - pressing cloth
    - clothes brush / lint brush
    - iron holder / iron rest
    - suit hanger / wooden hanger / clothes hanger / velvet hanger
    - garment rack / clothes rack
    - garment bag
    - pants hanger / skirt hanger
    - iron cleaner / soleplate cleaner
    - sleeve board
    - steam press
    - folding board
    - steamer glove
- title: Doing the Dishes @ Sink Clear by Bedtime
  context: dishwashing soap, sponges and drying racks
  departments: [household, kitchen, home, industrial]
  kinds:
    - dish soap / washing up liquid / dishwashing liquid / dish liquid / dish detergent
    - dish rack / dish drainer
    - kitchen sponge / dish sponge / scrub sponge / scrubber sponge / cellulose sponge
    - dishwasher detergent / dishwasher tablet / dishwasher pod / dishwasher pacs
    - dish brush / dish wand / pot brush / dish scrubber
    - dish towel / tea towel / kitchen towel
    - dish drying mat
    - dishwashing gloves / rubber gloves / cleaning gloves
    - sink caddy / sponge holder
    - scouring pad / scour pad / steel wool / scourer
    - rinse aid
    - dish cloth / dishcloth
    - bottle brush
    - sink strainer
    - dish pan / dishpan / wash basin / dish tub
    - kitchen soap dispenser / dish soap dispenser
    - sink mat / sink protector / sink grid
    - pan scraper / pot scraper
    - drain board / drainboard
    - dishwasher basket
    - sink stopper
    - utensil drainer / cutlery drainer
- title: Scrubbing the Bathroom @ Tiles That Sparkle
  context: bathroom cleaners and scrubbing brushes
  departments: [household, home, industrial]
  kinds:
    - toilet bowl cleaner / toilet cleaner / bowl cleaner
    - toilet brush / bowl brush / bowl mop / toilet wand
    - bathroom cleaner / shower cleaner / restroom cleaner / tub cleaner
    - grout brush / tile brush
    - shower squeegee
    - spin scrubber / tub scrubber / tile scrubber
    - grout cleaner / tile cleaner
    - limescale remover / hard water remover
    - {kind: plunger, not: [coffee, cutter, syringe, spring, ball, valve, switch]}
    - drain snake / hair clog remover / drain auger
    - cleaning gloves / rubber gloves
    - toilet pumice / scouring stick
    - disinfectant spray / disinfectant cleaner
    - {kind: scrub brush, not: [body, dish, vegetable]}
    - drain cleaner / drain opener
    - mildew remover / mold remover
    - glass cleaner
    - disinfecting wipes / disinfectant wipes
    - scrub sponge / eraser sponge / scouring pad
    - {kind: microfiber cloth, not: [lens]}
    - toilet tablet
    - {kind: powder cleanser / cream cleanser, not: [face, facial]}
- title: Spotless Floors @ Sweep, Mop, Shine
  context: brooms, mops and hard floor cleaners
  departments: [household, home, industrial]
  kinds:
    - {kind: broom, not: [witch, decorative]}
    - dustpan / dust pan
    - spin mop / spray mop / wet mop / flat mop / sponge mop / microfiber mop / string mop
    - steam mop
    - floor cleaner
    - mop bucket / mop wringer
    - mop pad / mop head / mop refill
    - robot vacuum / robotic vacuum
    - stick vacuum / cordless vacuum
    - dust mop
    - floor polish / floor finish / floor wax
    - floor scrubber
    - sweeping cloth
    - floor squeegee
    - floor sweeper / carpet sweeper
    - mop handle / broom handle
    - wet floor sign
    - deck brush / floor brush
    - canister vacuum / wet dry vacuum
    - floor wipes / wet mopping cloth
    - floor buffer / floor polisher
- title: Carpet and Sofa Rescue @ Spills Happen
  context: carpet and upholstery cleaning
  departments: [household, home, industrial]
  kinds:
    - carpet cleaner / carpet shampoo / carpet extractor / carpet shampooer / rug cleaner
    - upholstery cleaner
    - {kind: carpet stain remover / spot remover / spot cleaner / pet stain remover, not: [laundry]}
    - upright vacuum
    - handheld vacuum / hand vacuum / hand vac
    - carpet deodorizer / carpet powder / carpet freshener
    - fabric refresher / fabric freshener
    - carpet brush / upholstery brush
    - fabric protector
    - leather cleaner / leather conditioner / leather wipes
    - pet hair remover
    - carpet rake
    - carpet sweeper
    - steam cleaner
    - lint roller
    - {kind: microfiber cloth, not: [lens]}
    - fabric shaver
    - upholstery tool / crevice tool
    - {kind: scrub brush, not: [toilet, dish, body]}
- title: Kitchen Deep Clean @ Goodbye, Grease
  context: kitchen surface and appliance cleaners
  departments: [household, kitchen, industrial]
  kinds:
    - {kind: kitchen cleaner / kitchen degreaser / degreaser, not: [engine, chain, brake, electrical]}
    - oven cleaner / grill cleaner
    - cooktop cleaner / hob cleaner / stove cleaner
    - stainless steel cleaner / stainless steel polish / stainless steel wipes
    - granite cleaner / countertop cleaner
    - dishwasher cleaner
    - descaler / descaling solution / coffee maker cleaner
    - disposal cleaner
    - scouring pad / steel wool / scour pad / scourer
    - cooktop scraper
    - {kind: paper towel / kitchen roll, not: [holder, dispenser]}
    - refrigerator deodorizer / fridge deodorizer
    - microwave cleaner
    - all purpose cleaner / multi surface cleaner
    - disinfecting wipes / disinfectant wipes
    - scrub sponge / eraser sponge
    - {kind: microfiber cloth / cleaning cloth, not: [lens, jewelry]}
    - rubber gloves / cleaning gloves
    - {kind: scrub brush, not: [toilet, body]}
    - dish soap / dishwashing liquid
    - powder cleanser / cookware cleaner
    - {kind: spray bottle, not: [oil, hair]}
- title: Washing the Windows @ A Streak-Free View
  context: window and glass cleaning tools
  departments: [household, home, tools, industrial]
  not: [car, windshield, eyeglass]
  kinds:
    - {kind: squeegee, not: [floor, printing, vinyl, shower, tint]}
    - glass cleaner / window cleaner
    - {kind: glass cleaning cloth / window cloth / microfiber cloth / microfiber towel / lint free cloth, not: [lens, hair, bath]}
    - window vacuum / window vac
    - {kind: window scrubber / window washer, not: [fluid, pump]}
    - blind duster / blind cleaner
    - window track brush / groove cleaning brush
    - glass wipes
    - window cleaning robot
    - glass scraper / window scraper / razor scraper
    - {kind: chamois, not: [cream, shirt]}
    - {kind: window cleaning pole / extension pole / telescopic pole, not: [paint, pool, light]}
    - step stool / step ladder
    - {kind: spray bottle, not: [hair, perfume, oil]}
    - window bucket / cleaning bucket
    - squeegee blade / squeegee rubber
    - rubber gloves / cleaning gloves
    - window cleaning kit
    - hard water remover / water spot remover
    - {kind: screen cleaning brush, not: [laptop, phone]}
- title: Trash and Recycling Day @ Sorted and Out
  context: trash cans, bags and recycling bins
  departments: [household, home, kitchen, industrial]
  not: [car, desktop]
  kinds:
    - trash bag / garbage bag / bin liner / can liner / tall kitchen bag / contractor bag
    - trash can / garbage can / pedal bin / waste receptacle / trash bin / step can / waste container
    - recycling bin / recycle bin / recycling container / recycling receptacle
    - compost bin / compost pail / food waste caddy
    - compostable bag / compost bag
    - recycling bag
    - can crusher
    - trash can deodorizer
    - recycling sticker / recycling label
    - trash bag dispenser
    - wastebasket / waste basket / waste bin
    - compost bin filter
    - trash cabinet
    - trash can lid / receptacle lid
    - trash can dolly
    - trash picker / litter picker
    - lawn leaf bag / yard waste bag
    - box cutter
    - trash can band
    - trash compactor
