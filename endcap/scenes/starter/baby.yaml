# Model-written starter scenes: baby, pregnancy and nursery.
- title: Expecting a Baby @ Nine Months in Comfort
  context: maternity wear and pregnancy care
  departments: [baby, clothing, health, beauty]
  gender: female
  kinds:
    - pregnancy pillow / maternity pillow / pregnancy body pillow
    - {kind: maternity dress, not: [photoshoot, photography, costume]}
    - maternity legging
    - maternity jean / maternity pant / maternity trouser
    - {kind: maternity top / maternity shirt / maternity tee / maternity tank / maternity blouse, not: [scrub, dad]}
    - {kind: maternity belt / pregnancy belly band / belly band / pregnancy support belt, doubt: 1, not: [dog, hernia, holster, postpartum, postnatal, invitation, colic, c section, seat belt, seatbelt, sash, waist trainer]}
    - {kind: prenatal vitamin / prenatal multivitamin / prenatal supplement / prenatal dha, not: [dog, men]}
    - {kind: stretch mark cream / belly butter / belly oil / stretch mark oil, not: [pork, tuna, salmon]}
    - {kind: maternity bra, doubt: 1, not: [pumping]}
    - {kind: pregnancy journal, not: [loss, miscarriage]}
    - {kind: maternity underwear / maternity panty, not: [disposable, c section]}
    - maternity swimsuit
    - maternity short
    - maternity pajama / maternity nightgown
    - maternity sweater / maternity hoodie
    - maternity skirt
    - maternity coat / maternity jacket
    - pregnancy wedge
    - pregnancy tea
    - morning sickness relief / morning sickness band / pregnancy nausea band
    - maternity waistband extender / pregnancy waist extender / maternity pant extender
    - pregnancy support tape / pregnancy belly tape
    - {kind: maternity compression sock / maternity tights, doubt: 1}
- title: Postpartum Recovery @ Looking After Mom
  context: postpartum care for new mothers
  departments: [baby, health, clothing]
  gender: female
  kinds:
    - peri bottle
    - postpartum underwear / postpartum panty
    - {kind: postpartum pad / maternity pad, not: [shoulder, changing, knee]}
    - {kind: postpartum belly wrap / postpartum belt / postpartum girdle / postpartum belly band / abdominal binder, doubt: 2, not: [hernia, ostomy, liposuction, lipo, men, unisex, fat burning, sauna, weight loss]}
    - {kind: sitz bath, doubt: 1}
    - perineal ice pack / perineal cold pack
    - perineal spray
    - {kind: witch hazel pad, doubt: 1, not: [facial, face, toner, acne]}
    - nursing nightgown / nursing pajama
    - {kind: maternity robe, not: [photoshoot, photography, tulle]}
    - {kind: nipple cream / nipple balm / nipple butter, not: [lightening, whitening, chafe]}
    - {kind: nursing bra, doubt: 1}
    - postnatal vitamin
    - {kind: donut cushion / donut pillow, doubt: 3, not: [ear, piercing, plush, throw, decorative, floor, head, ankle, face, dog, cat, pet, neck, travel, hot stone]}
    - postpartum legging
    - {kind: nursing pad / breast pad, doubt: 1, not: [pillow, arm, silicone insert, push up, adhesive, nipple cover, pasties, prosthesis, swimsuit, enhancer, nurse]}
    - {kind: delivery gown / labor gown, doubt: 4}
    - postpartum recovery kit
    - {kind: c section scar sheet / c section scar gel / c section scar tape, doubt: 1, not: [acne, face, facial]}
    - {kind: lactation supplement / lactation tea, doubt: 1}
    - {kind: nursing tank / nursing camisole, doubt: 1}
- title: Setting Up the Nursery @ A Room to Grow In
  context: baby nursery furniture and decor
  departments: [baby, home]
  age: baby
  kinds:
    - {kind: crib / cot bed, not: [doll, nativity, travel, wedge, tent, net, corn, cribbage, camping, folding cot, toy]}
    - {kind: crib mattress / cot mattress, not: [camping, doll]}
    - {kind: changing table, not: [commercial, wall mounted, doll, restroom]}
    - {kind: nursery glider / nursing chair / glider rocker / nursery rocking chair, not: [outdoor, patio, porch, replacement]}
    - {kind: crib mobile / cot mobile / baby mobile / nursery mobile / musical mobile, doubt: 1, not: [phone, stroller, car seat]}
    - {kind: crib bedding / cot bedding, not: [doll, camping]}
    - nursery rug
    - nursery wall decal / nursery wall art / nursery wall sticker / nursery print
    - {kind: nursery lamp, not: [grow, heat]}
    - {kind: baby hanger, not: [door, stroller, jumper, hospital, photo, headband, bow]}
    - {kind: nursery hamper / nursery basket / nursery storage bin, doubt: 1, not: [plant, gift, shower gift]}
    - crib skirt / crib dust ruffle
    - nursery dresser
    - baby closet divider
    - nursery curtain
    - {kind: crib sheet / cot sheet, not: [camping, daycare]}
    - {kind: baby blanket / crib blanket, not: [stroller, car seat, yarn, picnic, doll, milestone]}
    - {kind: bassinet, doubt: 1, not: [stroller, pram, doll, travel]}
    - {kind: changing pad, doubt: 1, not: [portable, travel, disposable]}
    - nursery night light / baby night light
    - {kind: diaper stacker / diaper caddy, not: [stroller]}
    - {kind: nursery shelf / nursery bookshelf, not: [plant, greenhouse]}
    - crib quilt / crib comforter
    - {kind: baby monitor, doubt: 1, not: [car, fetal, doppler]}
- title: Baby's Bedtime @ Sleep Tight Little One
  context: baby sleep and soothing at night
  departments: [baby, clothing]
  age: baby
  kinds:
    - {kind: swaddle / swaddle blanket / swaddle wrap / swaddling blanket, not: [doll, adult]}
    - {kind: sleep sack / baby sleeping bag / wearable baby blanket / sleepsack / sleep bag / wearable blanket, not: [adult, hoodie, camping, stroller, footmuff, dog, cat, pet, women, men, oversized, sherpa hooded, mermaid, liner]}
    - {kind: baby monitor, not: [car, fetal, doppler]}
    - {kind: bassinet / moses basket / bedside sleeper, not: [stroller, pram, doll]}
    - {kind: crib sheet / cot sheet, not: [camping, daycare]}
    - {kind: white noise machine / sound machine, doubt: 1, not: [office, effect, prank, tinnitus, privacy, fart]}
    - {kind: baby night light / nursery night light / baby nightlight / nursery nightlight, not: [toilet, gaming, neon, stroller]}
    - {kind: pacifier / baby dummy, doubt: 1, not: [clip, holder, case, wipe, feeder, fruit, medicine, thermometer, adult, favor]}
    - {kind: baby pajama / baby sleepsuit / baby footie / footed pajama / baby sleeper, not: [doll, women, men, adult, family]}
    - crib mattress protector / crib mattress pad
    - crib soother / sleep soother
    - bassinet sheet
    - {kind: nursery thermometer, doubt: 1}
    - {kind: crib / cot bed, not: [doll, camping, toy, nativity]}
    - {kind: crib mattress / cot mattress, not: [camping, doll]}
    - crib mobile / cot mobile
    - {kind: baby nightgown / sleeper gown, not: [doll, women, babydoll]}
    - {kind: playard sheet / pack play sheet, doubt: 3}
    - bassinet mattress
    - {kind: star projector, doubt: 4, not: [christmas, outdoor, party, car, gaming, planetarium, laser]}
- title: Baby's Bath Time @ Splish Splash
  context: baby bathing and skin care
  departments: [baby, toys, beauty]
  age: baby
  kinds:
    - {kind: baby bathtub / baby bath tub / infant tub / infant bathtub / baby bather, not: [doll, dog]}
    - {kind: hooded towel / baby towel, doubt: 1, not: [adult, hair, beach, surf, swim, pool, burp, kitchen, saliva]}
    - baby washcloth / baby wash cloth
    - {kind: baby shampoo / baby wash, not: [laundry, detergent, dish, dog, pet, bottle wash]}
    - {kind: bath toy / bathtub toy / rubber duck / bath squirter, doubt: 1, not: [jeep, dashboard, keychain, favor, dog, bird, bulk]}
    - {kind: baby lotion / baby moisturizer, doubt: 1, not: [sunscreen, spf, foot peel, tanning]}
    - {kind: bath thermometer, not: [lab, laboratory, sauna, ice]}
    - baby bath seat / baby bath support
    - {kind: rinse cup / bath rinser / shampoo rinser, not: [mouthwash, toothbrush, dental, paint, dog]}
    - {kind: spout cover / faucet cover, doubt: 1, not: [outdoor, freeze, winter, insulated, sink, bottle, gas, teapot, pour]}
    - bath kneeler
    - baby bathrobe / baby robe
    - {kind: baby oil, doubt: 3, not: [essential, diffuser, chest, tummy, gel, tanning]}
    - bath toy organizer
    - baby bubble bath
    - baby bath sponge
    - {kind: baby bath mat / kid bath mat, doubt: 1}
    - {kind: shampoo visor / bath visor, not: [sun]}
    - {kind: baby hair brush / cradle cap brush, doubt: 3, not: [edge, bottle]}
    - {kind: baby soap, not: [dish, laundry, favor, mold]}
    - bath book
- title: Diaper Duty @ Quick Clean Changes
  context: baby diapering and changing
  departments: [baby, health]
  age: baby
  not: [adult, dog, doll, incontinence]
  kinds:
    - {kind: diaper / nappy, doubt: 1, not: [cake, swim, raffle, invitation, game, pin, cake topper]}
    - {kind: baby wipe, not: [tooth, gum, pacifier, nose, saline, boogie, surface, toy, bottle]}
    - {kind: changing pad / changing mat, not: [surf, wetsuit, oil]}
    - diaper rash cream / diaper cream / nappy cream / diaper ointment / diaper balm
    - diaper pail / nappy bin
    - diaper caddy / nappy caddy
    - wipe warmer
    - changing pad cover / changing mat cover
    - {kind: diaper bag / changing bag / diaper backpack / diaper tote / nappy bag, not: [disposable, disposal, trash]}
    - {kind: wipe dispenser / wipe case / wipe holder, not: [flushable, disinfecting, makeup, gym, industrial, sanitizing]}
    - cloth diaper insert / diaper liner / diaper insert
    - {kind: wet bag, doubt: 2, not: [swim, swimsuit, beach, pump, gym, kayak, vacuum, vac]}
    - {kind: baby powder, doubt: 2, not: [formula, milk, detergent, laundry, fragrance, deodorant, dispenser, scent, scented, candle, freshener, cereal]}
    - nappy sack / diaper disposal bag
    - diaper pail refill
    - {kind: changing table, not: [commercial, restroom]}
    - changing pad liner
    - diaper stacker / diaper organizer
    - {kind: diaper cover, doubt: 1, not: [ruffle, tutu, lace, swim, photography, cake smash, bloomer, training pants, costume, crochet]}
    - diaper cream brush / diaper cream spatula
    - diaper sprayer
- title: Nursing and Pumping @ Comfort at Every Feed
  context: breastfeeding and expressing milk
  departments: [baby, clothing, health]
  kinds:
    - {kind: breast pump, not: [enlargement, enhancer, enlarger]}
    - nursing pillow / breastfeeding pillow
    - nursing bra / breastfeeding bra
    - {kind: nursing pad / breast pad, not: [note, clipboard, nurse, adhesive, nipple cover, pasties, prosthesis, push up, swimsuit, enhancer]}
    - {kind: milk storage bag / breastmilk bag / breastmilk storage bag, not: [nut, almond]}
    - {kind: nipple cream / nipple balm / nipple butter, not: [lightening, whitening, chafe]}
    - {kind: nursing cover / breastfeeding cover / nursing scarf, not: [shopping cart, nurse, pillow, book, badge]}
    - pumping bra
    - {kind: nipple shield, not: [piercing, jewelry, barbell, pasties, runner]}
    - {kind: nursing top / nursing tank / nursing shirt / nursing cami / breastfeeding top, not: [scrub, nurse, student, school, funny, graduation]}
    - {kind: milk collector, not: [cow, goat]}
    - lactation massager
    - breastmilk cooler
    - {kind: burp cloth, doubt: 2}
    - breast pump flange / breast shield
    - breast pump bag
    - nursing pillow cover
    - {kind: nursing dress, not: [scrub, nurse, uniform]}
    - nursing nightgown / nursing pajama
    - lactation supplement / lactation cookie
    - {kind: breast therapy pack, not: [augmentation, mastectomy, surgery]}
    - breast milk bottle
    - {kind: nursing stool / breastfeeding footstool, doubt: 1, not: [nurse, rolling]}
- title: Bottle Feeding @ Warm Feed Repeat
  context: baby bottle feeding and cleaning
  departments: [baby]
  age: baby
  kinds:
    - {kind: baby bottle / feeding bottle / anti colic bottle / nursing bottle, not: [favor, shower, doll, straw, sippy, water bottle, spray, lotion, puppy, kitten, calf, lamb, goat, pet, candy]}
    - {kind: bottle warmer, not: [massage, lotion, oil, gel, wine, nitrous, hot water]}
    - {kind: bottle sterilizer / bottle steriliser / steam sterilizer, not: [menstrual, salon, dental, autoclave, towel, canning]}
    - {kind: bottle brush, not: [tree, wine, beer, lab, hummingbird, polish, plant]}
    - {kind: bottle drying rack / baby drying rack, not: [clothes, laundry, clothing, wine, beer, lab]}
    - {kind: bottle nipple / teat / replacement nipple / flow nipple, not: [shield, sippy, spout, calf, lamb, goat, puppy, kitten, pet]}
    - formula dispenser / formula container / milk powder dispenser
    - {kind: infant formula / baby formula, not: [puppy, kitten, bird]}
    - burp cloth / burping cloth
    - {kind: milk feeding bib / newborn bib / bottle feeding bib, doubt: 1, not: [silicone, sleeved, overall, weaning, smock, catcher, pocket, disposable, snow, teething, apron, birthday]}
    - formula maker / formula pitcher
    - {kind: bottle cooler bag / insulated bottle bag, not: [wine, beer, water bottle, champagne]}
    - {kind: baby dishwasher basket / bottle dishwasher basket, not: [silverware, cutlery]}
    - {kind: baby bottle soap / baby dish soap, not: [body, shampoo, bath, hand]}
    - {kind: feeding pillow / nursing pillow, doubt: 3}
    - {kind: baby bottle label / daycare bottle label, doubt: 1, not: [shower, wine, water bottle, party, milestone]}
    - {kind: baby bottle handle, doubt: 1, not: [sippy, straw]}
    - baby bottle liner / disposable bottle liner / nurser liner
    - baby bottle sleeve
    - {kind: sterilizer bag / microwave steam bag, doubt: 1, not: [vegetable, cooking, autoclave]}
    - {kind: milk storage bag, doubt: 3}
- title: Baby's First Bites @ Messy Happy Mealtimes
  context: baby weaning and solid feeding
  departments: [baby, kitchen, grocery]
  age: baby
  kinds:
    - {kind: high chair / highchair, not: [doll, bar, stool, banner, tutu, office, gaming, dining set, patio, high back, restaurant, director]}
    - {kind: baby bib / silicone bib / feeding bib / waterproof bib / sleeved bib, doubt: 1, not: [bandana, drool, teething, snow, christening, adult, dental, overall, doll]}
    - {kind: baby spoon / weaning spoon / infant spoon / feeding spoon, not: [keepsake, sterling, medicine, formula, silver plated, silverplate, souvenir, reptile, doll]}
    - {kind: suction bowl / baby bowl, not: [toilet, bath, dog, cat, pet]}
    - {kind: suction plate / toddler plate / baby plate, doubt: 1, not: [switch, wall, license, paper, disposable, shower]}
    - {kind: sippy cup / training cup / trainer cup / transition cup, not: [adult, elderly, wine, doll]}
    - baby food maker
    - baby food container / baby food tray
    - {kind: baby food / baby puree, not: [formula, doll, bird, fish, turtle, dog, cookbook]}
    - {kind: baby cereal, not: [dispenser]}
    - baby fruit feeder / baby food feeder
    - {kind: splat mat, not: [art]}
    - baby placemat / toddler placemat
    - {kind: snack catcher / toddler snack cup / snack cup, doubt: 3, not: [stroller, tumbler, stadium, disposable]}
    - baby feeding set / toddler dinnerware
    - toddler utensil / toddler fork
    - booster feeding seat / hook on chair
    - baby straw cup / toddler straw cup
    - {kind: reusable food pouch, not: [sandwich]}
    - {kind: baby snack / baby puff, not: [powder]}
    - {kind: high chair cover / high chair cushion, not: [office, high back, patio]}
    - {kind: teething wafer / baby rusk / teething biscuit, doubt: 1, not: [dog, puppy]}
- title: Out With the Stroller @ Fresh Air for Two
  context: strollers and walks with a baby
  departments: [baby]
  not: [doll, pet, dog]
  kinds:
    - {kind: stroller / pushchair / pram, doubt: 1, not: [toy, cat, favor, ornament]}
    - stroller organizer / pram organiser / stroller caddy / stroller console
    - {kind: diaper bag / changing bag / diaper backpack / diaper tote, doubt: 2, not: [disposable, disposal, trash]}
    - stroller rain cover / pram rain cover / stroller weather shield
    - {kind: footmuff / stroller bunting, not: [wheelchair, electric, heated]}
    - stroller cup holder
    - {kind: stroller hook / buggy clip, not: [closet]}
    - {kind: stroller fan, not: [neck, ceiling]}
    - stroller toy / pram toy
    - stroller blanket
    - stroller sun shade / pram parasol / stroller sunshade / stroller canopy
    - stroller mosquito net
    - stroller liner / stroller cushion
    - {kind: pacifier clip / pacifier holder, doubt: 5}
    - stroller tray / stroller snack tray
    - {kind: stroller board / buggy board, not: [skateboard]}
    - stroller hand muff / stroller glove
    - stroller bassinet / carrycot
    - {kind: stroller head support, doubt: 1}
    - {kind: portable changing pad, doubt: 3}
    - {kind: baby sun hat, doubt: 3, not: [swim]}
- title: Traveling With Baby @ Little Passenger Big Trip
  context: baby car seats and travel gear
  departments: [baby]
  not: [doll, pet, dog]
  kinds:
    - {kind: infant car seat / convertible car seat / booster car seat / baby car seat / toddler car seat / carseat, doubt: 1}
    - {kind: travel crib / travel cot / playard / play yard / portable crib / pack n play, not: [camping, adult]}
    - {kind: baby carrier / baby sling / infant carrier, doubt: 1, not: [bath, tub, bather, toy]}
    - {kind: baby car mirror / backseat mirror, doubt: 1}
    - {kind: baby car window shade / baby car sun shade / baby car sunshade / car side window shade, doubt: 1, not: [windshield]}
    - {kind: car seat protector, doubt: 1, not: [heated, sweat, full set]}
    - {kind: car seat bag, not: [trash, organizer, gap]}
    - portable changing pad / travel changing mat
    - travel stroller / umbrella stroller / lightweight stroller
    - portable high chair / travel booster seat
    - portable bottle warmer
    - {kind: car seat canopy / baby car seat cover / infant car seat cover, doubt: 1, not: [bench, full set, steering]}
    - {kind: car seat toy, doubt: 1, not: [storage]}
    - {kind: kick mat, doubt: 3, not: [piano, gym, play]}
    - {kind: diaper bag / diaper backpack, doubt: 1, not: [disposable, disposal, trash]}
    - {kind: car seat head support / infant car seat insert, doubt: 2, not: [adult, driver, driving]}
    - {kind: car seat strap cover / baby seat belt pad / stroller strap cover, doubt: 2}
    - {kind: backseat organizer / back seat organizer, doubt: 3, not: [tactical, molle, gun, truck]}
    - stroller travel bag / gate check bag
    - travel bassinet / portable bassinet
    - {kind: portable sound machine, doubt: 1}
- title: Babyproofing the Home @ Safe to Explore
  context: baby safety and childproofing
  departments: [baby]
  kinds:
    - {kind: baby gate / safety gate / stair gate, not: [dock, industrial, forklift]}
    - {kind: cabinet lock / cupboard lock / cabinet latch / drawer lock / drawer latch, not: [cam, keyed, file, rv, marine, toolbox, showcase, rfid]}
    - {kind: outlet cover / outlet plug / socket cover / outlet protector / plug protector / plug cover, doubt: 1, not: [weatherproof, outdoor, decorative, duplex wall plate, spark, hitch, ev, trailer, dust plug, usb, switch plate, toggle]}
    - {kind: corner guard / corner protector / corner bumper / corner cushion, not: [picture, shipping, book, photo, luggage, stainless, tarp, pallet, cargo, truck, drywall]}
    - {kind: furniture anchor / furniture strap / anti tip strap / tv strap, not: [moving, lifting, patio, outdoor]}
    - {kind: door knob cover, not: [crochet, static, decorative]}
    - stove knob cover
    - toilet lock
    - finger pinch guard / pinch guard
    - {kind: edge guard / edge protector, doubt: 1, not: [car, shipping, cardboard, trim, stair nosing, tile, pallet, skate, paddle, knife, blade]}
    - {kind: playpen / play pen, doubt: 1, not: [travel, dog, puppy, pet, rabbit, cat]}
    - {kind: door lever lock / child door lock / baby door lock, doubt: 1, not: [smart, keypad, keyless, deadbolt, fingerprint, hotel, travel, entry, privacy, keyed, passage]}
    - {kind: baby monitor, doubt: 4, not: [car, fetal, doppler]}
    - banister guard / stair safety net
    - {kind: safety latch / safety strap lock, doubt: 1, not: [hoist, trailer, hood]}
    - {kind: window lock / window guard, doubt: 1, not: [car, sash replacement, rain, vent]}
    - oven lock / fridge lock / refrigerator lock
    - {kind: bed rail / bed guard, doubt: 1, not: [elderly, senior, adult, crib conversion, truck, hospital, medical, bracket, replacement]}
    - {kind: child safety cord cover / baby proofing cord cover / power strip cover, doubt: 1, not: [floor, chandelier, outdoor]}
    - {kind: spout cover, not: [outdoor, freeze, winter, insulated]}
    - gate extension
    - {kind: stove guard, not: [splatter, gap]}
    - {kind: blind cord winder / blind cord wind up / blind cord wrap, doubt: 1}
- title: Potty Training @ Big Kid Now
  context: toddler potties and toilet training
  departments: [baby, clothing]
  not: [dog, puppy, pet, adult]
  kinds:
    - {kind: potty / potty chair, doubt: 1, not: [book, sticker, doll, watch, camping, porta, cat, putter, golf, grass]}
    - potty seat / toilet training seat / toddler toilet seat / toilet trainer / potty ring
    - potty training pant / training underwear / toddler training pant
    - {kind: toddler step stool / kid step stool / potty step stool / toddler stool, doubt: 1, not: [kitchen, tower, learning, bed, ladder]}
    - potty chart
    - {kind: travel potty, not: [porta]}
    - training urinal / boy urinal
    - {kind: toddler flushable wipe / kid flushable wipe, doubt: 1, not: [men, feminine, dude, hemorrhoid]}
    - {kind: potty liner / potty bag, not: [commode, camping]}
    - {kind: toddler underwear / toddler brief / toddler panty, doubt: 2, not: [thermal, swim, long john]}
    - {kind: faucet extender, doubt: 2, not: [kitchen, aerator, outdoor, hose]}
    - potty watch
    - {kind: waterproof bed pad, doubt: 3, not: [crib, bassinet, changing, cradle, incontinence, elderly, hospital]}
    - disposable potty cover
    - potty training book
    - potty sticker
    - {kind: potty training doll, doubt: 1}
    - {kind: piddle pad / car seat pee pad, doubt: 1}
    - {kind: toddler mattress protector, doubt: 3, not: [bassinet, playard]}
- title: Tummy Time @ Reach Roll and Discover
  context: baby activity and early development toys
  departments: [baby, toys]
  age: baby
  kinds:
    - {kind: baby play mat / tummy time mat / baby playmat / baby activity mat / crawling mat, not: [road, car rug, splash, sprinkler]}
    - {kind: baby gym / activity gym / play gym, doubt: 1, not: [climbing, climber, cat, bird]}
    - {kind: rattle, doubt: 1, not: [dog, stroller, car seat, cake, favor, shower, keepsake, silver, fishing, lure, shaman, deer, snake, cat, christening]}
    - {kind: cloth book / crinkle book / soft book, not: [cover, binding, bookbinding]}
    - baby floor mirror / tummy time mirror / baby mirror toy
    - tummy time pillow
    - {kind: sensory ball, doubt: 2, not: [stress, fidget, dog, adult, peanut]}
    - {kind: teether / teething toy, doubt: 4, not: [necklace, feeder, bracelet]}
    - high contrast card
    - {kind: soft block, doubt: 2, not: [climbing, climb, climber, yoga, sanding, carving]}
    - {kind: crawling toy, doubt: 1}
    - {kind: stacking cup / nesting cup, doubt: 4, not: [snack, drinking, speed, sippy, bath]}
    - {kind: stacking ring / ring stacker, doubt: 3, not: [sterling, gold, silver, pool, diamond, women, jewelry, band]}
    - {kind: baby activity cube, doubt: 3}
    - {kind: baby sensory toy / infant sensory toy, doubt: 1, not: [bath, high chair, highchair, stroller, car seat, airplane]}
    - {kind: crinkle toy, not: [dog, cat]}
    - {kind: baby musical toy, doubt: 4, not: [crib, stroller, car seat, walker, bath, mobile]}
    - {kind: baby water mat / inflatable water mat, not: [splash, sprinkler, pool, bath, changing]}
    - {kind: roly poly toy, doubt: 2}
    - {kind: baby tissue box toy, doubt: 3}
    - {kind: tummy time toy, not: [bath]}
    - {kind: baby wrist rattle / foot finder, doubt: 1, not: [fish, stud]}
- title: Baby's Sniffles and Teething @ Gentle Little Comforts
  context: baby health care and soothing
  departments: [baby, health]
  age: baby
  kinds:
    - nasal aspirator / nose sucker / snot sucker
    - {kind: baby thermometer / infant thermometer, not: [bath, room, water, hygrometer, bottle, milk, food]}
    - {kind: teether / teething ring / teething toy, not: [dog, puppy, necklace]}
    - {kind: baby saline drop / baby saline spray, not: [eye, wound]}
    - {kind: baby medicine dispenser / medicine pacifier / baby medicine syringe, doubt: 1, not: [pill, weekly]}
    - baby chest rub / baby vapor rub
    - nursery humidifier / baby humidifier
    - teething mitten / teething mitt
    - {kind: baby nose wipe / saline wipe, not: [eye, wound]}
    - {kind: drool bib / bandana bib / teething bib, doubt: 1}
    - {kind: baby gum massager / finger toothbrush, doubt: 1, not: [electric, dog, cat, pet]}
    - teething gel / teething tablet
    - infant pain reliever / infant acetaminophen
    - baby cough syrup
    - {kind: baby healthcare kit, doubt: 1}
    - {kind: forehead thermometer / ear thermometer, doubt: 1, not: [dog, pet, wall mounted, veterinary]}
    - {kind: cool mist humidifier, doubt: 3, not: [car, plant, reptile, desk, office, diffuser, industrial, whole house]}
    - {kind: baby fever patch / kid fever patch, doubt: 1}
- title: Bringing Baby Home @ Tiny First Outfits
  context: newborn clothing and layette
  departments: [baby, clothing]
  age: baby
  not: [doll, toddler]
  kinds:
    - {kind: baby bodysuit / onesie / infant bodysuit / newborn bodysuit, doubt: 2, not: [birthday, adult, swim, halloween, costume, announcement, 18 months, 24 months, 18m, 24m, women, men, christmas, nfl, ncaa]}
    - {kind: coming home outfit / newborn outfit / baby outfit / infant outfit, doubt: 2, not: [birthday, halloween, costume, cake smash, baptism, christening, christmas, easter, prop, 18 months, 24 months, 18m, 24m, thanksgiving, valentine]}
    - {kind: newborn hat / baby beanie / baby hat / infant hat, doubt: 1, not: [sun, bucket, baseball, swim, birthday, straw, cowboy, santa, trucker, prop, costume, christmas]}
    - {kind: baby mitten / scratch mitten, not: [teething, ski, snow, waterproof, bath]}
    - {kind: baby bootie / infant bootie / crib shoe, doubt: 1, not: [walking, favor]}
    - {kind: baby sock / infant sock / newborn sock, doubt: 1, not: [rattle, monitor, walking]}
    - receiving blanket
    - {kind: baby gown / newborn gown, not: [christening, baptism, pageant, ball, wedding, delivery, maternity, party]}
    - {kind: baby romper / infant romper / baby jumpsuit / baby coverall, doubt: 3, not: [birthday, halloween, costume, swim, cake smash, 18 months, 24 months, 18m, 24m, christmas, easter]}
    - {kind: baby sleepsuit / baby footie, not: [18 months, 24 months, 18m, 24m]}
    - {kind: infant car seat, doubt: 2, not: [cover, canopy, adapter]}
    - {kind: newborn diaper, not: [swim, cake]}
    - {kind: baby cardigan, doubt: 2, not: [18 months, 24 months, 18m, 24m, women, pattern]}
    - swaddle
    - {kind: layette / newborn gift set, not: [bottle, yarn, pattern]}
    - {kind: baby pant / baby legging, doubt: 2, not: [training, potty, snow, swim, rain, 18 months, 24 months, 18m, 24m, diaper]}
    - {kind: newborn headband, doubt: 2, not: [birthday, halloween]}
    - {kind: baby blanket, doubt: 1, not: [milestone, yarn]}
    - {kind: burp cloth, doubt: 1}
    - {kind: newborn bunting suit / newborn snowsuit, doubt: 2}
    - {kind: newborn sleeper / newborn pajama, doubt: 1, not: [bassinet, bedside, rocker]}
- title: Baby's First Year @ Moments to Keep
  context: baby keepsakes and milestone memories
  departments: [baby, home]
  kinds:
    - {kind: baby memory book / baby journal / baby record book / baby keepsake book, not: [log, tracker, loss, memorial, miscarriage, pregnancy journal]}
    - milestone blanket
    - {kind: milestone card / milestone disc, not: [pregnancy, wedding, birthday, anniversary, sobriety]}
    - {kind: baby handprint kit / baby footprint kit / handprint kit / footprint kit / baby casting kit, not: [paw, tent, dog, pet, memorial]}
    - baby photo album
    - {kind: baby picture frame / baby photo frame / first year frame, not: [memorial, miscarriage, loss]}
    - {kind: baby keepsake box / baby memory box, not: [memorial, miscarriage, loss, urn]}
    - {kind: monthly baby sticker / milestone sticker, not: [belly, pregnancy, maternity]}
    - {kind: birth announcement sign, doubt: 1}
    - {kind: newborn photography prop, doubt: 3}
    - {kind: growth chart / height chart, doubt: 4, not: [nutrition]}
    - {kind: ultrasound frame / sonogram frame, doubt: 3, not: [memorial, miscarriage]}
    - {kind: first tooth box / first curl box, doubt: 1, not: [fairy]}
    - baby first ornament
    - baby milestone block / baby age block
    - baby ink pad
    - first year calendar
    - {kind: baby time capsule, doubt: 1}
    - {kind: first birthday photo banner / 12 month photo banner, doubt: 1}
- title: First Steps @ Off They Toddle
  context: toddler walking toys and first shoes
  departments: [baby, toys, clothing]
  age: baby
  kinds:
    - {kind: push walker / learning walker / activity walker / baby walker / sit stand walker, doubt: 1, not: [doll, senior, rollator]}
    - first walker shoe / baby walking shoe / prewalker / toddler walking shoe
    - {kind: pull toy / pull along toy, doubt: 1, not: [string, back, teething, teether, silicone, tissue, dog, rope tug]}
    - {kind: baby push toy / push toy, doubt: 1, not: [pop, bubble, fidget, press, friction]}
    - {kind: baby knee pad, doubt: 2, not: [bath, kneeler]}
    - baby grip sock / toddler grip sock / baby non slip sock / toddler non skid sock
    - {kind: baby activity table / learning table, doubt: 2, not: [sand, water]}
    - {kind: baby moccasin, doubt: 2, not: [newborn, crib]}
    - {kind: baby activity center, doubt: 5, not: [jumper, bouncer, gym, mat, jumperoo, crib]}
    - {kind: toddler harness / toddler rein / toddler leash, doubt: 1, not: [high chair, car seat, airplane, booster]}
    - {kind: baby sneaker / infant sneaker, doubt: 1, not: [crib, newborn]}
    - {kind: baby sandal, doubt: 3, not: [crib, newborn, barefoot, doll]}
    - {kind: toddler ride on toy, doubt: 4, not: [12v, 24v, electric, 6v, remote, rocking, scooter, bike]}
    - {kind: baby head protector, doubt: 1, not: [car seat, stroller, shampoo]}
    - {kind: baby gate / safety gate, doubt: 4, not: [dog, pet]}
    - {kind: toy lawn mower / corn popper toy, doubt: 2, not: [die cast, diecast, scale]}
    - {kind: baby push wagon / walker wagon, doubt: 1, not: [stroller, doll]}
