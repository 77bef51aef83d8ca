# Model-written starter scenes: cleaning and laundry.
- title: Spring Cleaning @ Top to Bottom Fresh
  context: household cleaning tools and cleaners
  departments: [household, home, industrial]
  kinds:
    - {kind: all purpose cleaner / multi surface cleaner / multi purpose cleaner / multipurpose cleaner, not: [automotive, car, marine, graffiti, industrial, boat]}
    - {kind: microfiber cloth / cleaning cloth / microfiber towel / cleaning rag / dust cloth, doubt: 1, not: [lens, eyeglass, jewelry, hair, bath, beach, car, screen, glasses, gym, golf, camping, gun, guitar, camera, filter, optical, phone, laptop, detailing]}
    - {kind: duster, not: [air, compressed, coat, cardigan, car, pesticide, powder, neck, kimono, gas]}
    - {kind: mop, doubt: 1, not: [slipper, bbq, basting, paint, polishing]}
    - {kind: vacuum cleaner / upright vacuum / stick vacuum / canister vacuum, doubt: 1, not: [car, pool, aquarium, keyboard, desktop, ash, nail, pond, industrial, replacement, toy]}
    - {kind: cleaning gloves / rubber gloves / household gloves, doubt: 1, not: [exam, electrical, chemical, grooming, fishing]}
    - {kind: scrub brush / cleaning brush, doubt: 2, not: [bottle, grill, pipe, body, face, nail, gun, tire, straw, aquarium, vegetable, car, wheel, boat, makeup, keyboard, dental, instrument, coffee, golf]}
    - cleaning caddy
    - {kind: disinfecting wipes / disinfectant wipes / cleaning wipes, doubt: 1, not: [lens, screen, cpap, face, hand, shoe, eyeglass, gym]}
    - {kind: glass cleaner, not: [car, auto, eyeglass, lens, aquarium, fireplace]}
    - eraser sponge / melamine sponge
    - furniture polish
    - {kind: cleaning bucket / mop bucket / utility pail, doubt: 1}
    - {kind: broom, doubt: 1, not: [witch, decorative, curling, umpire, halloween, snow, toy, street, warehouse]}
    - dustpan / dust pan
    - {kind: paper towel, doubt: 3, not: [multifold, hardwound, c fold, dispenser, holder]}
    - {kind: trash bag / garbage bag, doubt: 4, not: [car, diaper]}
    - {kind: air freshener, doubt: 5, not: [car, vent clip, urinal, rearview]}
    - {kind: window squeegee / shower squeegee, doubt: 2, not: [screen printing, vinyl, tint, car, windshield, craft]}
    - {kind: floor cleaner, doubt: 1}
    - disinfectant spray
- title: Laundry Day @ Wash, Dry, Fold
  context: laundry detergents, baskets and drying
  departments: [household, home, industrial]
  kinds:
    - {kind: laundry detergent / laundry pod / laundry pacs / laundry soap / washing powder, not: [dispenser, holder]}
    - {kind: laundry basket / laundry hamper / hamper, not: [picnic, gift, food, toy]}
    - fabric softener / fabric conditioner
    - dryer sheet
    - {kind: stain remover, doubt: 2, not: [carpet, rust, pet, teeth, concrete, deck, pool, mold, toilet, upholstery, wood, grout, stone, tear, coffee maker, hull, driveway]}
    - clothes drying rack / clothes airer / laundry rack / laundry drying rack
    - dryer ball
    - {kind: laundry bag / wash bag, doubt: 1, not: [toiletry, dopp, shaving, cosmetic, breast, travel, horse]}
    - {kind: clothespin / clothes peg / clothes pin, doubt: 1, not: [mini, photo, craft, prop, decorative]}
    - scent booster
    - laundry sorter
    - {kind: clothesline / washing line / clothes line, not: [photo, camping]}
    - washing machine cleaner / washer cleaner
    - laundry bleach / fabric whitener
    - {kind: clothes hanger / plastic hanger, doubt: 2}
    - {kind: ironing board, doubt: 1}
    - {kind: steam iron, doubt: 1, not: [hair]}
    - {kind: lint roller, doubt: 3}
    - {kind: laundry cart, doubt: 1, not: [commercial, industrial]}
    - shirt folding board / clothes folding board / laundry folding board
    - {kind: dryer vent brush / lint brush, doubt: 2, not: [sewing]}
    - laundry sanitizer / laundry booster
    - color catcher
    - {kind: portable washing machine / portable washer, doubt: 1, not: [pressure, toy, car, fruit, brush]}
- title: Pressed and Ready @ Not a Wrinkle in Sight
  context: irons, steamers and garment care
  departments: [home, household]
  kinds:
    - {kind: steam iron / clothes iron / travel iron / dry iron / cordless iron, not: [hair, curling, soldering, flat, toy, craft]}
    - ironing board
    - {kind: garment steamer / clothes steamer / fabric steamer / handheld steamer / travel steamer, doubt: 1, not: [facial, food, cleaner, hair]}
    - ironing board cover
    - spray starch / ironing spray
    - wrinkle releaser / wrinkle release spray
    - {kind: lint roller, doubt: 2, not: [paint]}
    - {kind: fabric shaver / lint remover / lint shaver, doubt: 3, not: [carpet, vent]}
    - {kind: ironing mat / ironing pad, not: [quilting, heat press]}
    - pressing cloth
    - {kind: clothes brush / lint brush, doubt: 2}
    - {kind: ironing board holder / steam iron holder / iron rest, not: [soldering, curling, hair, cast, wrought, spoon]}
    - {kind: suit hanger / wooden hanger / clothes hanger / velvet hanger, doubt: 3, not: [baby, doll]}
    - {kind: garment rack / clothes rack, doubt: 4, not: [drying]}
    - {kind: pants hanger / skirt hanger, doubt: 4}
    - {kind: iron cleaner / soleplate cleaner, doubt: 1, not: [cast, soldering, wheel, rust, golf, softener]}
    - sleeve board
    - {kind: steam press, doubt: 1, not: [hair, sublimation, coffee]}
    - {kind: shirt folding board / clothes folding board / laundry folding board, doubt: 2}
    - steamer glove
- title: Doing the Dishes @ Sink Clear by Bedtime
  context: dishwashing soap, sponges and drying racks
  departments: [household, kitchen, home, industrial]
  kinds:
    - {kind: dish soap / washing up liquid / dishwashing liquid / dish liquid / dish detergent, not: [bathroom, shower]}
    - {kind: dish rack / dish drainer, not: [satellite, petri, display, commercial]}
    - {kind: kitchen sponge / dish sponge / scrub sponge / scrubber sponge / cellulose sponge, not: [body, bath, face, car]}
    - {kind: dishwasher detergent / dishwasher tablet / dishwasher pod / dishwasher pacs, not: [commercial, dispenser]}
    - dish brush / dish wand / pot brush / dish scrubber
    - {kind: dish towel / tea towel / kitchen towel, doubt: 2, not: [funny, paper]}
    - dish drying mat
    - {kind: dishwashing gloves / rubber gloves / cleaning gloves, doubt: 1, not: [exam, electrical, chemical, grooming, mechanic]}
    - {kind: sink caddy / sponge holder, doubt: 1, not: [makeup, bathroom, toothbrush]}
    - {kind: scouring pad / scour pad / steel wool / scourer, doubt: 1, not: [0000, rodent, sanding, drill, woodworking]}
    - rinse aid
    - {kind: dish cloth / dishcloth, doubt: 1}
    - {kind: bottle brush, doubt: 2, not: [tree, christmas, lab, polish, gun, tube, plant]}
    - {kind: sink strainer, doubt: 2, not: [bathroom, shower, bathtub, hair, flange, assembly, wrench, commercial]}
    - {kind: dish pan / dishpan / wash basin / dish tub, doubt: 1, not: [baking, chafing, pizza, hair, foot, bathroom, vessel, soap]}
    - kitchen soap dispenser / dish soap dispenser
    - {kind: sink mat / sink protector / sink grid, doubt: 1, not: [under, bathroom, cabinet]}
    - pan scraper / pot scraper
    - {kind: drain board / drainboard, doubt: 1}
    - {kind: dishwasher basket, doubt: 4, not: [replacement, genuine, spare, cutlery]}
    - {kind: sink stopper, doubt: 3, not: [bathroom, bathtub, pop, lavatory]}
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
    - {kind: grout cleaner / tile cleaner, doubt: 1, not: [pool, ceiling, roof, patio]}
    - {kind: limescale remover / hard water remover, doubt: 1, not: [coffee, kettle, hair, car, dishwasher]}
    - {kind: toilet plunger, doubt: 4, not: [coffee, cutter, syringe, spring, ball, valve, switch, fondant, brake, door, aeropress, sausage]}
    - {kind: cleaning gloves / rubber gloves, doubt: 1, not: [exam, electrical, chemical, grooming, mechanic]}
    - toilet pumice / scouring stick
    - {kind: disinfectant spray / disinfectant cleaner, doubt: 1}
    - {kind: scrub brush, doubt: 3, not: [body, dish, vegetable, face, nail, scalp, back, tire, grill, pot]}
    - {kind: drain cleaner / drain opener, doubt: 4, not: [machine, sewer, kitchen, disposal, condensate]}
    - {kind: mildew remover / mold remover, doubt: 1, not: [deck, roof, siding, marine, boat, outdoor]}
    - {kind: glass cleaner, doubt: 1, not: [car, auto, eyeglass, lens, aquarium, cooktop, fireplace]}
    - {kind: disinfecting wipes / disinfectant wipes, doubt: 1}
    - {kind: scrub sponge / eraser sponge / scouring pad, doubt: 4, not: [body, face, dish, griddle, car]}
    - {kind: microfiber cloth, doubt: 3, not: [lens, glasses, eyeglass, screen, jewelry, car, camera, filter, optical, phone, laptop]}
    - {kind: toilet tablet, not: [paper, rv]}
    - {kind: powder cleanser / cream cleanser, doubt: 1, not: [face, facial]}
- title: Spotless Floors @ Sweep, Mop, Shine
  context: brooms, mops and hard floor cleaners
  departments: [household, home, industrial]
  kinds:
    - {kind: broom, not: [witch, decorative, curling, umpire, halloween, snow, cobweb, toy, street, whisk]}
    - dustpan / dust pan
    - spin mop / spray mop / wet mop / flat mop / sponge mop / microfiber mop / string mop
    - steam mop
    - {kind: floor cleaner, not: [carpet, garage, concrete]}
    - mop bucket / mop wringer
    - {kind: mop pad / mop head / mop refill, not: [car, bbq]}
    - {kind: robot vacuum / robotic vacuum, not: [pool, replacement, window]}
    - {kind: stick vacuum / cordless vacuum, doubt: 1, not: [car, pool]}
    - dust mop
    - {kind: floor polish / floor finish / floor wax, not: [polyurethane, stain]}
    - {kind: floor scrubber, not: [ride on, walk behind, industrial]}
    - sweeping cloth
    - {kind: floor squeegee, not: [epoxy, notched, sealcoat]}
    - {kind: floor sweeper, not: [lawn, magnetic, industrial]}
    - mop handle / broom handle
    - {kind: wet floor sign, doubt: 3}
    - {kind: floor scrub brush / floor brush / deck scrub brush, doubt: 1, not: [boat, stain, paint, pool]}
    - {kind: canister vacuum / hard floor vacuum, doubt: 2, not: [car, ash]}
    - {kind: floor wipes / wet mopping cloth, doubt: 1, not: [face]}
    - {kind: floor buffer / floor polisher, not: [car, concrete]}
- title: Carpet and Sofa Rescue @ Spills Happen
  context: carpet and upholstery cleaning
  departments: [household, home, industrial]
  kinds:
    - {kind: carpet cleaner / carpet shampoo / carpet extractor / carpet shampooer / rug cleaner, not: [automotive, belt, replacement]}
    - {kind: upholstery cleaner, not: [marine, boat, car, automotive]}
    - {kind: carpet stain remover / spot remover / spot cleaner / pet stain remover, doubt: 1, not: [laundry, acne, dark, skin, face, water, age, mole]}
    - {kind: upright vacuum, doubt: 2}
    - {kind: handheld vacuum / hand vacuum / hand vac, doubt: 2, not: [pool, sealer, keyboard, pump, blackhead, car]}
    - carpet deodorizer / carpet powder / carpet freshener
    - {kind: fabric refresher / fabric freshener, doubt: 2}
    - {kind: carpet brush / upholstery brush, doubt: 1, not: [wheel, tire]}
    - {kind: fabric protector, doubt: 1, not: [tent, shoe, outdoor, marine]}
    - {kind: leather cleaner / leather conditioner / leather wipes, doubt: 2, not: [shoe, boot, saddle, baseball, sneaker, car, automotive, handbag, jacket, motorcycle]}
    - {kind: pet hair remover, doubt: 1, not: [laundry, deshedding, grooming, dryer]}
    - {kind: carpet rake, doubt: 2}
    - {kind: carpet sweeper, doubt: 3}
    - {kind: steam cleaner, doubt: 3, not: [jewelry, microwave, grill, mop, facial, dental, tile]}
    - {kind: lint roller, doubt: 4}
    - {kind: microfiber cloth, doubt: 4, not: [lens, glasses, eyeglass, screen, jewelry, camera, filter, optical, phone, laptop, car]}
    - {kind: fabric shaver, doubt: 4}
    - {kind: vacuum upholstery tool / upholstery nozzle / upholstery attachment, doubt: 2}
    - {kind: carpet scrub brush / upholstery scrub brush, doubt: 1, not: [toilet, dish, body]}
- title: Kitchen Deep Clean @ Goodbye, Grease
  context: kitchen surface and appliance cleaners
  departments: [household, kitchen, industrial]
  kinds:
    - {kind: kitchen cleaner / kitchen degreaser / oven degreaser / household degreaser, doubt: 1, not: [engine, chain, brake, electrical, bike, gun, automotive, concrete, parts, marine]}
    - {kind: oven cleaner, doubt: 1}
    - cooktop cleaner / hob cleaner / stove cleaner
    - {kind: stainless steel cleaner / stainless steel polish / stainless steel wipes, not: [tongue, ultrasonic, ear, jewelry, marine, straw]}
    - {kind: granite cleaner / countertop cleaner, not: [headstone]}
    - dishwasher cleaner
    - {kind: descaler / descaling solution / coffee maker cleaner, doubt: 2, not: [fish, tankless, toilet, pool, marine, electronic, shower, bathroom, boiler, humidifier, iron, dental]}
    - disposal cleaner
    - {kind: scouring pad / steel wool / scour pad / scourer, doubt: 1, not: [0000, rodent, sanding, woodworking]}
    - {kind: cooktop scraper, doubt: 1}
    - {kind: paper towel / kitchen roll, doubt: 3, not: [holder, dispenser, multifold, hardwound, c fold]}
    - {kind: refrigerator deodorizer / fridge deodorizer, doubt: 1}
    - microwave cleaner
    - {kind: all purpose cleaner / multi surface cleaner, doubt: 2, not: [car, automotive, marine, graffiti]}
    - {kind: disinfecting wipes / disinfectant wipes, doubt: 2, not: [hand, cpap, gym, medical]}
    - {kind: scrub sponge / eraser sponge, doubt: 1, not: [body, face, car, shoe]}
    - {kind: microfiber cloth / cleaning cloth, doubt: 2, not: [lens, jewelry, glasses, eyeglass, screen, car, gun, guitar, camera, filter, optical, phone, laptop]}
    - {kind: rubber gloves / cleaning gloves, doubt: 2, not: [exam, electrical, grooming, mechanic]}
    - {kind: scrub brush, doubt: 3, not: [toilet, body, face, nail, scalp, tire, vegetable, bathroom, deck, car, wheel, floor, tub]}
    - {kind: dish soap / dishwashing liquid, doubt: 1}
    - {kind: powder cleanser / cookware cleaner, not: [face, facial, skin, denture]}
    - {kind: cleaning spray bottle / trigger spray bottle, doubt: 2, not: [oil, hair, perfume, travel, cosmetic]}
- title: Washing the Windows @ A Streak-Free View
  context: window and glass cleaning tools
  departments: [household, home, tools, industrial]
  not: [car, windshield, eyeglass]
  kinds:
    - {kind: squeegee, doubt: 2, not: [floor, printing, vinyl, shower, tint, sink, countertop, craft, wallpaper, drywall]}
    - {kind: glass cleaner / window cleaner, doubt: 1, not: [lens, aquarium, cooktop, fireplace, stove, auto]}
    - {kind: glass cleaning cloth / window cloth / window towel / streak free cloth, doubt: 1, not: [lens, hair, bath, screen, jewelry, beach, gym, golf, camping, yoga, camera, curtain]}
    - window vacuum / window vac
    - {kind: window scrubber / window washer, not: [fluid, pump]}
    - {kind: blind duster / blind cleaner, doubt: 3}
    - {kind: window track brush / groove cleaning brush, doubt: 2}
    - {kind: glass wipes, doubt: 1, not: [lens, screen, cooktop, auto]}
    - window cleaning robot
    - {kind: glass scraper / window scraper / razor scraper, doubt: 3, not: [cooktop, aquarium, algae, ice, stove, gasket, tint]}
    - {kind: chamois, doubt: 5, not: [cream, shirt, cycling, bike, golf, drawing, hockey]}
    - {kind: window cleaning pole / squeegee pole / water fed pole, doubt: 1, not: [paint, pool, light, selfie, camera, flag, fishing, tent, saw, gopro]}
    - {kind: step stool / step ladder, doubt: 4, not: [kids, toddler, toilet, bed, rv, potty]}
    - {kind: cleaning spray bottle / trigger spray bottle, doubt: 3, not: [hair, perfume, oil, travel, cosmetic]}
    - {kind: window bucket / cleaning bucket, doubt: 2}
    - {kind: squeegee blade / squeegee rubber, not: [floor, printing, tint, vinyl, scrubber]}
    - {kind: rubber gloves / cleaning gloves, doubt: 4, not: [exam, electrical, chemical, grooming, mechanic]}
    - window cleaning kit
    - {kind: hard water remover / water spot remover, doubt: 3, not: [hair, toilet, dishwasher, laundry, boat]}
    - {kind: window screen brush / window screen cleaner, doubt: 2, not: [laptop, phone]}
- title: Trash and Recycling Day @ Sorted and Out
  context: trash cans, bags and recycling bins
  departments: [household, home, kitchen, industrial]
  not: [car, desktop]
  kinds:
    - trash bag / garbage bag / bin liner / can liner / tall kitchen bag / contractor bag
    - {kind: trash can / garbage can / pedal bin / waste receptacle / trash bin / step can / waste container, doubt: 1, not: [diaper, sharps, biohazard, mini, toy, pencil, tabletop]}
    - recycling bin / recycle bin / recycling container / recycling receptacle
    - {kind: compost bin / compost pail / food waste caddy, doubt: 1, not: [worm, tumbler]}
    - {kind: compostable bag / compost bag, doubt: 1, not: [poop, sandwich, shopping, produce, zip]}
    - recycling bag
    - {kind: can crusher, not: [oil filter]}
    - trash can deodorizer
    - {kind: recycling sticker / recycling label, doubt: 1}
    - {kind: trash bag dispenser, doubt: 1, not: [poop, diaper]}
    - wastebasket / waste basket / waste bin
    - compost bin filter
    - trash cabinet
    - trash can lid / receptacle lid
    - {kind: trash can dolly, doubt: 1}
    - {kind: trash picker / litter picker, doubt: 3}
    - {kind: lawn leaf bag / yard waste bag, doubt: 2, not: [blower, mower, vacuum, halloween]}
    - {kind: trash can band, doubt: 1}
    - {kind: trash compactor, doubt: 1, not: [switch, replacement]}
