# Model-written starter scenes: cleaning and laundry.
- title: Spring Cleaning @ Top to Bottom Fresh
  context: household cleaning tools and cleaners
  departments: [household, home, industrial]
  kinds:
    - {kind: all purpose cleaner / multi surface cleaner / multi purpose cleaner / multipurpose cleaner, not: [automotive, car, marine]}
    - {kind: microfiber cloth / cleaning cloth / microfiber towel / cleaning rag / dust cloth, not: [lens, eyeglass, jewelry, hair, bath, beach, car, screen, glasses, gym, golf, camping, gun, guitar]}
    - {kind: duster, not: [air, compressed, coat, cardigan, car, pesticide, powder, neck, kimono, gas]}
    - {kind: mop, not: [slipper, bbq, basting, paint, polishing]}
    - {kind: vacuum cleaner / upright vacuum / stick vacuum / canister vacuum, not: [car, pool, aquarium, keyboard, desktop, ash, nail, pond]}
    - {kind: cleaning gloves / rubber gloves / household gloves, not: [exam, electrical, chemical, grooming, fishing]}
    - {kind: scrub brush / cleaning brush, not: [bottle, grill, pipe, body, face, nail, gun, tire, straw, aquarium, vegetable]}
    - cleaning caddy
    - {kind: disinfecting wipes / disinfectant wipes / cleaning wipes, not: [lens, screen, cpap, face, hand, shoe, eyeglass, gym]}
    - {kind: glass cleaner, not: [car, auto, eyeglass, lens, aquarium, fireplace]}
    - eraser sponge / melamine sponge
    - furniture polish
    - cleaning bucket / mop bucket / utility pail
    - {kind: broom, not: [witch, decorative, curling, umpire, halloween, snow]}
    - dustpan / dust pan
    - {kind: paper towel, not: [multifold, hardwound, c fold]}
    - {kind: trash bag / garbage bag, not: [car, diaper]}
    - {kind: air freshener, not: [car, vent clip, urinal, rearview]}
    - {kind: squeegee, not: [screen printing, vinyl, tint, car, windshield, craft]}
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
    - {kind: stain remover, not: [carpet, rust, pet, teeth, concrete, deck, pool, mold, toilet, upholstery]}
    - clothes drying rack / clothes airer / laundry rack / laundry drying rack
    - dryer ball
    - {kind: laundry bag / wash bag, not: [toiletry, dopp, shaving, cosmetic]}
    - {kind: clothespin / clothes peg / clothes pin, not: [mini, photo, craft]}
    - scent booster
    - laundry sorter
    - {kind: clothesline / washing line / clothes line, not: [photo, camping]}
    - washing machine cleaner / washer cleaner
    - laundry bleach / fabric whitener
    - clothes hanger / plastic hanger
    - ironing board
    - {kind: steam iron, not: [hair]}
    - lint roller
    - laundry cart
    - shirt folding board / clothes folding board / laundry folding board
    - {kind: dryer vent brush / lint brush, not: [sewing]}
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
    - {kind: lint roller, not: [paint]}
    - {kind: fabric shaver / lint remover / lint shaver, not: [carpet, vent]}
    - {kind: ironing mat / ironing pad, not: [quilting, heat press]}
    - pressing cloth
    - clothes brush / lint brush
    - {kind: ironing board holder / steam iron holder / iron rest, not: [soldering, curling, hair, cast, wrought, spoon]}
    - suit hanger / wooden hanger / clothes hanger / velvet hanger
    - {kind: garment rack / clothes rack, not: [drying]}
    - garment bag
    - pants hanger / skirt hanger
    - {kind: iron cleaner / soleplate cleaner, not: [cast, soldering, wheel, rust, golf, softener]}
    - sleeve board
    - {kind: steam press, not: [hair, sublimation, coffee]}
    - shirt folding board / clothes folding board / laundry folding board
    - steamer glove
- title: Doing the Dishes @ Sink Clear by Bedtime
  context: dishwashing soap, sponges and drying racks
  departments: [household, kitchen, home, industrial]
  kinds:
    - {kind: dish soap / washing up liquid / dishwashing liquid / dish liquid / dish detergent, not: [bathroom, shower]}
    - {kind: dish rack / dish drainer, not: [satellite, petri, display]}
    - {kind: kitchen sponge / dish sponge / scrub sponge / scrubber sponge / cellulose sponge, not: [body, bath, face, car]}
    - dishwasher detergent / dishwasher tablet / dishwasher pod / dishwasher pacs
    - dish brush / dish wand / pot brush / dish scrubber
    - dish towel / tea towel / kitchen towel
    - dish drying mat
    - {kind: dishwashing gloves / rubber gloves / cleaning gloves, not: [exam, electrical, chemical, grooming, mechanic]}
    - {kind: sink caddy / sponge holder, not: [makeup, bathroom, toothbrush]}
    - {kind: scouring pad / scour pad / steel wool / scourer, not: [0000, rodent, sanding, drill, woodworking]}
    - rinse aid
    - dish cloth / dishcloth
    - {kind: bottle brush, not: [tree, christmas, lab, polish]}
    - {kind: sink strainer, not: [bathroom, shower, bathtub, hair]}
    - {kind: dish pan / dishpan / wash basin / dish tub, not: [baking, chafing, pizza, hair, foot, bathroom, vessel, soap]}
    - kitchen soap dispenser / dish soap dispenser
    - {kind: sink mat / sink protector / sink grid, not: [under, bathroom, cabinet]}
    - pan scraper / pot scraper
    - drain board / drainboard
    - {kind: dishwasher basket, not: [replacement]}
    - {kind: sink stopper, not: [bathroom, bathtub, pop, lavatory]}
    - utensil drainer / cutlery drainer
- title: Scrubbing the Bathroom @ Tiles That Sparkle
  context: bathroom cleaners and scrubbing brushes
  departments: [household, home, industrial]
  kinds:
    - {kind: toilet bowl cleaner / toilet cleaner / bowl cleaner, not: [fish, pipe, singing]}
    - toilet brush / bowl brush / bowl mop / toilet wand
    - bathroom cleaner / shower cleaner / restroom cleaner / tub cleaner
    - grout brush / tile brush
    - shower squeegee
    - {kind: spin scrubber / tub scrubber / tile scrubber, not: [face, body]}
    - {kind: grout cleaner / tile cleaner, not: [pool, ceiling]}
    - {kind: limescale remover / hard water remover, not: [coffee, kettle, hair, car, dishwasher]}
    - {kind: plunger, not: [coffee, cutter, syringe, spring, ball, valve, switch, fondant, brake, door, aeropress, sausage]}
    - drain snake / hair clog remover / drain auger
    - {kind: cleaning gloves / rubber gloves, not: [exam, electrical, chemical, grooming, mechanic]}
    - toilet pumice / scouring stick
    - disinfectant spray / disinfectant cleaner
    - {kind: scrub brush, not: [body, dish, vegetable, face, nail, scalp, back, tire, grill, pot]}
    - drain cleaner / drain opener
    - mildew remover / mold remover
    - {kind: glass cleaner, not: [car, auto, eyeglass, lens, aquarium, cooktop, fireplace]}
    - disinfecting wipes / disinfectant wipes
    - {kind: scrub sponge / eraser sponge / scouring pad, not: [body, face, dish, griddle, car]}
    - {kind: microfiber cloth, not: [lens, glasses, eyeglass, screen, jewelry, car]}
    - {kind: toilet tablet, not: [paper, rv]}
    - {kind: powder cleanser / cream cleanser, not: [face, facial]}
- title: Spotless Floors @ Sweep, Mop, Shine
  context: brooms, mops and hard floor cleaners
  departments: [household, home, industrial]
  kinds:
    - {kind: broom, not: [witch, decorative, curling, umpire, halloween, snow, cobweb]}
    - dustpan / dust pan
    - spin mop / spray mop / wet mop / flat mop / sponge mop / microfiber mop / string mop
    - steam mop
    - floor cleaner
    - mop bucket / mop wringer
    - {kind: mop pad / mop head / mop refill, not: [car, bbq]}
    - robot vacuum / robotic vacuum
    - {kind: stick vacuum / cordless vacuum, not: [car, pool]}
    - dust mop
    - {kind: floor polish / floor finish / floor wax, not: [polyurethane, stain]}
    - floor scrubber
    - sweeping cloth
    - floor squeegee
    - floor sweeper / carpet sweeper
    - mop handle / broom handle
    - wet floor sign
    - {kind: deck brush / floor brush, not: [boat, stain, paint, pool]}
    - {kind: canister vacuum / wet dry vacuum, not: [car, ash]}
    - {kind: floor wipes / wet mopping cloth, not: [face]}
    - floor buffer / floor polisher
- title: Carpet and Sofa Rescue @ Spills Happen
  context: carpet and upholstery cleaning
  departments: [household, home, industrial]
  kinds:
    - carpet cleaner / carpet shampoo / carpet extractor / carpet shampooer / rug cleaner
    - {kind: upholstery cleaner, not: [marine, boat]}
    - {kind: carpet stain remover / spot remover / spot cleaner / pet stain remover, not: [laundry, acne, dark, skin, face, water, age, mole]}
    - upright vacuum
    - {kind: handheld vacuum / hand vacuum / hand vac, not: [pool, sealer, keyboard, pump, blackhead]}
    - carpet deodorizer / carpet powder / carpet freshener
    - fabric refresher / fabric freshener
    - {kind: carpet brush / upholstery brush, not: [wheel, tire]}
    - {kind: fabric protector, not: [tent, shoe, outdoor, marine]}
    - {kind: leather cleaner / leather conditioner / leather wipes, not: [shoe, boot, saddle, baseball, sneaker]}
    - {kind: pet hair remover, not: [laundry, deshedding, grooming, dryer]}
    - carpet rake
    - carpet sweeper
    - {kind: steam cleaner, not: [jewelry, microwave, grill]}
    - lint roller
    - {kind: microfiber cloth, not: [lens, glasses, eyeglass, screen, jewelry]}
    - fabric shaver
    - upholstery tool / crevice tool
    - {kind: carpet scrub brush / upholstery scrub brush, not: [toilet, dish, body]}
- title: Kitchen Deep Clean @ Goodbye, Grease
  context: kitchen surface and appliance cleaners
  departments: [household, kitchen, industrial]
  kinds:
    - {kind: kitchen cleaner / kitchen degreaser / degreaser, not: [engine, chain, brake, electrical, bike, gun, automotive, concrete, parts, marine]}
    - oven cleaner / grill cleaner
    - cooktop cleaner / hob cleaner / stove cleaner
    - stainless steel cleaner / stainless steel polish / stainless steel wipes
    - {kind: granite cleaner / countertop cleaner, not: [headstone]}
    - dishwasher cleaner
    - {kind: descaler / descaling solution / coffee maker cleaner, not: [fish, tankless, toilet, pool, marine, electronic]}
    - disposal cleaner
    - {kind: scouring pad / steel wool / scour pad / scourer, not: [0000, rodent, sanding, woodworking]}
    - cooktop scraper
    - {kind: paper towel / kitchen roll, not: [holder, dispenser, multifold, hardwound, c fold]}
    - refrigerator deodorizer / fridge deodorizer
    - microwave cleaner
    - all purpose cleaner / multi surface cleaner
    - disinfecting wipes / disinfectant wipes
    - {kind: scrub sponge / eraser sponge, not: [body, face, car, shoe]}
    - {kind: microfiber cloth / cleaning cloth, not: [lens, jewelry, glasses, eyeglass, screen, car, gun, guitar]}
    - {kind: rubber gloves / cleaning gloves, not: [exam, electrical, grooming, mechanic]}
    - {kind: scrub brush, not: [toilet, body, face, nail, scalp, tire, vegetable, bathroom, deck]}
    - dish soap / dishwashing liquid
    - {kind: powder cleanser / cookware cleaner, not: [face, facial, skin, denture]}
    - {kind: cleaning spray bottle / trigger spray bottle, not: [oil, hair, perfume, travel, cosmetic]}
- title: Washing the Windows @ A Streak-Free View
  context: window and glass cleaning tools
  departments: [household, home, tools, industrial]
  not: [car, windshield, eyeglass]
  kinds:
    - {kind: squeegee, not: [floor, printing, vinyl, shower, tint, sink, countertop, craft, wallpaper, drywall]}
    - {kind: glass cleaner / window cleaner, not: [lens, aquarium, cooktop, fireplace, stove, auto]}
    - {kind: glass cleaning cloth / window cloth / microfiber cloth / microfiber towel / lint free cloth, not: [lens, hair, bath, screen, jewelry, beach, gym, golf, camping, yoga]}
    - window vacuum / window vac
    - {kind: window scrubber / window washer, not: [fluid, pump]}
    - blind duster / blind cleaner
    - window track brush / groove cleaning brush
    - {kind: glass wipes, not: [lens, screen, cooktop, auto]}
    - window cleaning robot
    - {kind: glass scraper / window scraper / razor scraper, not: [cooktop, aquarium, algae, ice, stove]}
    - {kind: chamois, not: [cream, shirt, cycling, bike, golf, drawing, hockey]}
    - {kind: window cleaning pole / extension pole / telescopic pole, not: [paint, pool, light, selfie, camera, flag, fishing, tent, saw, gopro]}
    - {kind: step stool / step ladder, not: [kids, toddler, toilet, bed, rv, potty]}
    - {kind: cleaning spray bottle / trigger spray bottle, not: [hair, perfume, oil, travel, cosmetic]}
    - window bucket / cleaning bucket
    - {kind: squeegee blade / squeegee rubber, not: [floor, printing, tint, vinyl, scrubber]}
    - {kind: rubber gloves / cleaning gloves, not: [exam, electrical, chemical, grooming, mechanic]}
    - window cleaning kit
    - {kind: hard water remover / water spot remover, not: [hair, toilet, dishwasher, laundry, boat]}
    - {kind: screen cleaning brush, not: [laptop, phone]}
- title: Trash and Recycling Day @ Sorted and Out
  context: trash cans, bags and recycling bins
  departments: [household, home, kitchen, industrial]
  not: [car, desktop]
  kinds:
    - trash bag / garbage bag / bin liner / can liner / tall kitchen bag / contractor bag
    - {kind: trash can / garbage can / pedal bin / waste receptacle / trash bin / step can / waste container, not: [diaper, sharps, biohazard, mini]}
    - recycling bin / recycle bin / recycling container / recycling receptacle
    - compost bin / compost pail / food waste caddy
    - {kind: compostable bag / compost bag, not: [poop, sandwich, shopping, produce, zip]}
    - recycling bag
    - can crusher
    - trash can deodorizer
    - recycling sticker / recycling label
    - {kind: trash bag dispenser, not: [poop, diaper]}
    - wastebasket / waste basket / waste bin
    - compost bin filter
    - trash cabinet
    - trash can lid / receptacle lid
    - trash can dolly
    - trash picker / litter picker
    - lawn leaf bag / yard waste bag
    - trash can band
    - trash compactor
