# Model-written starter scenes: baby, pregnancy and nursery.
- title: Expecting a Baby @ Nine Months in Comfort
  context: maternity wear and pregnancy care
  departments: [baby, clothing, health, beauty]
  gender: female
  kinds:
    - pregnancy pillow / maternity pillow / pregnancy body pillow
    - maternity dress
    - maternity legging
    - maternity jean / maternity pant / maternity trouser
    - maternity top / maternity shirt / maternity tee / maternity tank / maternity blouse
    - {kind: maternity belt / pregnancy belly band / belly band / pregnancy support belt, doubt: 1, not: [dog, hernia, holster, postpartum, postnatal, invitation, colic, c section]}
    - prenatal vitamin / prenatal multivitamin / prenatal supplement / prenatal dha
    - stretch mark cream / belly butter / belly oil / stretch mark oil
    - {kind: maternity bra, not: [pumping]}
    - pregnancy journal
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
- title: Postpartum Recovery @ Looking After Mom
  context: postpartum care for new mothers
  departments: [baby, health, clothing]
  gender: female
  kinds:
    - peri bottle
    - postpartum underwear / postpartum panty
    - {kind: postpartum pad / maternity pad, not: [shoulder, changing, knee]}
    - {kind: postpartum belly wrap / postpartum belt / postpartum girdle / postpartum belly band / abdominal binder, doubt: 2, not: [hernia, ostomy, liposuction, lipo]}
    - {kind: sitz bath, doubt: 1}
    - perineal ice pack / perineal cold pack
    - perineal spray
    - {kind: witch hazel pad, doubt: 1, not: [facial, face, toner, acne]}
    - nursing nightgown / nursing pajama
    - maternity robe
    - nipple cream / nipple balm / nipple butter
    - {kind: nursing bra, doubt: 1}
    - postnatal vitamin
    - {kind: donut cushion / donut pillow, doubt: 3, not: [ear, piercing, plush, throw, decorative, floor, head, ankle, face]}
    - postpartum legging
    - {kind: nursing pad / breast pad, doubt: 1, not: [pillow, arm, silicone insert, push up]}
    - {kind: delivery gown / labor gown, doubt: 2}
    - postpartum recovery kit
    - {kind: scar sheet / scar gel, doubt: 4, not: [acne, face, facial]}
    - {kind: lactation supplement / lactation tea, doubt: 2}
    - {kind: nursing tank / nursing camisole, doubt: 1}
- title: Setting Up the Nursery @ A Room to Grow In
  context: baby nursery furniture and decor
  departments: [baby, home]
  age: baby
  kinds:
    - {kind: crib / cot bed, not: [doll, nativity, travel, wedge, tent, net]}
    - crib mattress / cot mattress
    - changing table
    - nursery glider / nursing chair / glider rocker / nursery rocking chair
    - {kind: crib mobile / cot mobile / baby mobile / nursery mobile / musical mobile, doubt: 1}
    - crib bedding / cot bedding
    - nursery rug
    - nursery wall decal / nursery wall art / nursery wall sticker / nursery print
    - {kind: nursery lamp, not: [grow, heat]}
    - {kind: baby hanger, not: [door, stroller, jumper, hospital]}
    - {kind: nursery hamper / nursery basket / nursery storage bin, doubt: 1, not: [plant, gift, shower gift]}
    - crib skirt / crib dust ruffle
    - nursery dresser
    - baby closet divider
    - nursery curtain
    - crib sheet / cot sheet
    - {kind: baby blanket / crib blanket, not: [stroller, car seat, yarn, picnic]}
    - {kind: bassinet, doubt: 1, not: [stroller, pram]}
    - {kind: changing pad, doubt: 1, not: [portable, travel, disposable]}
    - nursery night light / baby night light
    - {kind: diaper stacker / diaper caddy, not: [stroller]}
    - nursery shelf / nursery bookshelf
    - crib quilt / crib comforter
    - {kind: baby monitor, doubt: 1, not: [car, fetal, doppler]}
- title: Baby's Bedtime @ Sleep Tight Little One
  context: baby sleep and soothing at night
  departments: [baby, clothing]
  age: baby
  kinds:
    - swaddle / swaddle blanket / swaddle wrap / swaddling blanket
    - {kind: sleep sack / baby sleeping bag / wearable baby blanket / sleepsack / sleep bag / wearable blanket, not: [adult, hoodie, camping, stroller, footmuff]}
    - {kind: baby monitor, not: [car, fetal, doppler]}
    - {kind: bassinet / moses basket / bedside sleeper, not: [stroller, pram]}
    - crib sheet / cot sheet
    - {kind: white noise machine / sound machine, doubt: 1, not: [office, effect, prank]}
    - {kind: night light / nightlight, doubt: 1, not: [toilet, gaming, neon, stroller]}
    - {kind: pacifier / baby dummy, doubt: 1, not: [clip, holder, case, wipe, feeder, fruit, medicine, thermometer, adult, favor]}
    - baby pajama / baby sleepsuit / baby footie / footed pajama / baby sleeper
    - crib mattress protector / crib mattress pad
    - crib soother / sleep soother
    - bassinet sheet
    - {kind: nursery thermometer, doubt: 1}
    - {kind: crib / cot bed, not: [doll]}
    - crib mattress / cot mattress
    - crib mobile / cot mobile
    - baby nightgown / sleeper gown
    - {kind: playard sheet / pack play sheet, doubt: 2}
    - bassinet mattress
    - {kind: star projector, doubt: 3, not: [christmas, outdoor, party, car, gaming]}
- title: Baby's Bath Time @ Splish Splash
  context: baby bathing and skin care
  departments: [baby, toys, beauty]
  age: baby
  kinds:
    - baby bathtub / baby bath tub / infant tub / infant bathtub / baby bather
    - {kind: hooded towel / baby towel, doubt: 1, not: [adult, hair, beach, surf, swim, pool, burp, kitchen, saliva]}
    - baby washcloth / baby wash cloth
    - {kind: baby shampoo / baby wash, not: [laundry, detergent, dish]}
    - {kind: bath toy / bathtub toy / rubber duck / bath squirter, doubt: 1, not: [jeep, dashboard, keychain, favor]}
    - {kind: baby lotion / baby moisturizer, doubt: 1, not: [sunscreen, spf]}
    - bath thermometer
    - baby bath seat / baby bath support
    - {kind: rinse cup / bath rinser / shampoo rinser, not: [mouthwash, toothbrush]}
    - {kind: spout cover / faucet cover, doubt: 1, not: [outdoor, freeze, winter, insulated, sink]}
    - bath kneeler
    - baby bathrobe / baby robe
    - {kind: baby oil, doubt: 2, not: [essential, diffuser, chest, tummy]}
    - bath toy organizer
    - baby bubble bath
    - baby bath sponge
    - {kind: baby bath mat / kid bath mat, doubt: 1}
    - {kind: shampoo visor / bath visor, not: [sun]}
    - {kind: baby hair brush / cradle cap brush, doubt: 2, not: [edge, bottle]}
    - {kind: baby soap, not: [dish, laundry, favor, mold]}
    - bath book
- title: Diaper Duty @ Quick Clean Changes
  context: baby diapering and changing
  departments: [baby, health]
  age: baby
  not: [adult, dog, doll, incontinence]
  kinds:
    - {kind: diaper / nappy, doubt: 1, not: [cake, swim, raffle, invitation, game]}
    - {kind: baby wipe, not: [tooth, gum, pacifier, nose, saline, boogie, surface, toy]}
    - changing pad / changing mat
    - diaper rash cream / diaper cream / nappy cream / diaper ointment / diaper balm
    - diaper pail / nappy bin
    - diaper caddy / nappy caddy
    - wipe warmer
    - changing pad cover / changing mat cover
    - diaper bag / changing bag / diaper backpack / diaper tote / nappy bag
    - {kind: wipe dispenser / wipe case / wipe holder, not: [flushable, disinfecting, makeup]}
    - cloth diaper insert / diaper liner / diaper insert
    - {kind: wet bag, doubt: 2, not: [swim, swimsuit, beach, pump, gym]}
    - {kind: baby powder, doubt: 2, not: [formula, milk, detergent, laundry, fragrance, deodorant, dispenser]}
    - nappy sack / diaper disposal bag
    - diaper pail refill
    - changing table
    - changing pad liner
    - diaper stacker / diaper organizer
    - {kind: diaper cover, doubt: 1, not: [ruffle, tutu, lace, swim, photography, cake smash, bloomer]}
    - diaper cream brush / diaper cream spatula
    - diaper sprayer
- title: Nursing and Pumping @ Comfort at Every Feed
  context: breastfeeding and expressing milk
  departments: [baby, clothing, health]
  kinds:
    - {kind: breast pump, not: [enlargement, enhancer, enlarger]}
    - nursing pillow / breastfeeding pillow
    - nursing bra / breastfeeding bra
    - {kind: nursing pad / breast pad, not: [note, clipboard, nurse]}
    - milk storage bag / breastmilk bag / breastmilk storage bag
    - {kind: nipple cream / nipple balm / nipple butter, not: [lightening, whitening, chafe]}
    - {kind: nursing cover / breastfeeding cover / nursing scarf, not: [shopping cart, nurse]}
    - pumping bra
    - {kind: nipple shield, not: [piercing, jewelry, barbell, pasties, runner]}
    - {kind: nursing top / nursing tank / nursing shirt / nursing cami / breastfeeding top, not: [scrub, nurse, student, school]}
    - milk collector
    - lactation massager
    - breastmilk cooler
    - {kind: burp cloth, doubt: 1}
    - breast pump flange / breast shield
    - breast pump bag
    - nursing pillow cover
    - {kind: nursing dress, not: [scrub, nurse, uniform]}
    - nursing nightgown / nursing pajama
    - lactation supplement / lactation cookie
    - breast therapy pack
    - breast milk bottle
- title: Bottle Feeding @ Warm Feed Repeat
  context: baby bottle feeding and cleaning
  departments: [baby]
  age: baby
  kinds:
    - {kind: baby bottle / feeding bottle / anti colic bottle / nursing bottle, not: [favor, shower, doll, straw, sippy, water bottle, spray, lotion]}
    - bottle warmer
    - bottle sterilizer / bottle steriliser / steam sterilizer
    - bottle brush
    - {kind: bottle drying rack / drying rack, not: [clothes, laundry, clothing]}
    - {kind: bottle nipple / teat / replacement nipple / flow nipple, not: [shield, sippy, spout]}
    - formula dispenser / formula container / milk powder dispenser
    - infant formula / baby formula
    - burp cloth / burping cloth
    - {kind: bib, doubt: 3, not: [silicone, sleeved, overall, weaning, smock, catcher, pocket, disposable, snow, teething, apron, birthday]}
    - formula maker / formula pitcher
    - bottle cooler bag / insulated bottle bag
    - {kind: dishwasher basket, not: [silverware, cutlery]}
    - {kind: baby bottle soap / baby dish soap, not: [body, shampoo, bath, hand]}
    - {kind: feeding pillow / nursing pillow, doubt: 2}
    - {kind: bottle label, doubt: 2, not: [shower, wine, water bottle, party, milestone]}
    - {kind: bottle handle, doubt: 2, not: [sippy, straw]}
    - bottle liner
    - baby bottle sleeve
    - {kind: sterilizer bag / microwave steam bag, doubt: 1}
    - {kind: milk storage bag, doubt: 3}
- title: Baby's First Bites @ Messy Happy Mealtimes
  context: baby weaning and solid feeding
  departments: [baby, kitchen, grocery]
  age: baby
  kinds:
    - {kind: high chair / highchair, not: [doll, bar, stool, banner, tutu]}
    - {kind: baby bib / silicone bib / feeding bib / waterproof bib / sleeved bib, doubt: 1, not: [bandana, drool, teething, snow, christening]}
    - {kind: baby spoon / weaning spoon / infant spoon / feeding spoon, not: [keepsake, sterling, medicine, formula]}
    - {kind: suction bowl / baby bowl, not: [toilet, bath]}
    - {kind: suction plate / toddler plate / baby plate, doubt: 1, not: [switch, wall, license, paper, disposable, shower]}
    - sippy cup / training cup / trainer cup / transition cup
    - baby food maker
    - baby food container / baby food tray
    - {kind: baby food / baby puree, not: [formula]}
    - baby cereal
    - baby fruit feeder / baby food feeder
    - {kind: splat mat, not: [art]}
    - baby placemat / toddler placemat
    - {kind: snack catcher / toddler snack cup / snack cup, doubt: 2}
    - baby feeding set / toddler dinnerware
    - toddler utensil / toddler fork
    - booster feeding seat / hook on chair
    - baby straw cup / toddler straw cup
    - {kind: reusable food pouch, not: [sandwich]}
    - baby snack / baby puff
    - high chair cover / high chair cushion
- title: Out With the Stroller @ Fresh Air for Two
  context: strollers and walks with a baby
  departments: [baby]
  not: [doll, pet, dog]
  kinds:
    - {kind: stroller / pushchair / pram, doubt: 1}
    - stroller organizer / pram organiser / stroller caddy / stroller console
    - {kind: diaper bag / changing bag / diaper backpack / diaper tote, doubt: 2}
    - stroller rain cover / pram rain cover / stroller weather shield
    - footmuff / stroller bunting
    - stroller cup holder
    - {kind: stroller hook / buggy clip, not: [closet]}
    - {kind: stroller fan, not: [neck, ceiling]}
    - stroller toy / pram toy
    - stroller blanket
    - stroller sun shade / pram parasol / stroller sunshade / stroller canopy
    - stroller mosquito net
    - stroller liner / stroller cushion
    - {kind: pacifier clip / pacifier holder, doubt: 4}
    - stroller tray / stroller snack tray
    - stroller board / buggy board
    - stroller hand muff / stroller glove
    - stroller bassinet / carrycot
    - {kind: stroller head support, doubt: 1}
    - {kind: portable changing pad, doubt: 2}
    - {kind: baby sun hat, doubt: 2, not: [swim]}
- title: Traveling With Baby @ Little Passenger Big Trip
  context: baby car seats and travel gear
  departments: [baby]
  not: [doll, pet, dog]
  kinds:
    - {kind: car seat / carseat, doubt: 1}
    - travel crib / travel cot / playard / play yard / portable crib / pack n play
    - {kind: baby carrier / baby sling / infant carrier, doubt: 1, not: [bath, tub, bather, toy]}
    - {kind: baby car mirror / backseat mirror, doubt: 1}
    - {kind: car window shade / car sun shade / car sunshade, doubt: 1, not: [windshield]}
    - {kind: car seat protector, doubt: 1}
    - car seat bag
    - portable changing pad / travel changing mat
    - travel stroller / umbrella stroller / lightweight stroller
    - portable high chair / travel booster seat
    - portable bottle warmer
    - {kind: car seat canopy / car seat cover, doubt: 2, not: [bench, full set, steering]}
    - {kind: car seat toy, doubt: 1, not: [storage]}
    - {kind: kick mat, doubt: 2, not: [piano, gym, play]}
    - {kind: diaper bag / diaper backpack, doubt: 1}
    - {kind: car seat head support / infant car seat insert, doubt: 2}
    - {kind: car seat strap cover / seat belt pad / stroller strap cover, doubt: 2}
    - {kind: backseat organizer / back seat organizer, doubt: 2}
    - stroller travel bag / gate check bag
    - travel bassinet / portable bassinet
    - {kind: portable sound machine, doubt: 1}
- title: Babyproofing the Home @ Safe to Explore
  context: baby safety and childproofing
  departments: [baby]
  kinds:
    - baby gate / safety gate / stair gate
    - cabinet lock / cupboard lock / cabinet latch / drawer lock / drawer latch
    - {kind: outlet cover / outlet plug / socket cover / outlet protector / plug protector / plug cover, doubt: 1, not: [weatherproof, outdoor, decorative, duplex wall plate]}
    - {kind: corner guard / corner protector / corner bumper / corner cushion, not: [picture, shipping, book, photo, luggage]}
    - {kind: furniture anchor / furniture strap / anti tip strap / tv strap, not: [moving, lifting]}
    - {kind: door knob cover, not: [crochet, static, decorative]}
    - stove knob cover
    - toilet lock
    - finger pinch guard / pinch guard
    - {kind: edge guard / edge protector, doubt: 1, not: [car, shipping, cardboard]}
    - {kind: playpen / play pen, doubt: 1, not: [travel]}
    - {kind: door lever lock / door lock, doubt: 2, not: [smart, keypad, keyless, deadbolt, fingerprint, hotel, travel]}
    - {kind: baby monitor, doubt: 2}
    - banister guard / stair safety net
    - {kind: safety latch / safety strap lock, doubt: 1}
    - {kind: window lock / window guard, doubt: 1, not: [car]}
    - oven lock / fridge lock / refrigerator lock
    - {kind: bed rail / bed guard, doubt: 1, not: [elderly, senior, adult, crib conversion]}
    - {kind: cord cover / power strip cover, doubt: 3, not: [floor, chandelier, outdoor]}
    - {kind: spout cover, not: [outdoor, freeze, winter, insulated]}
    - gate extension
    - {kind: stove guard, not: [splatter, gap]}
- title: Potty Training @ Big Kid Now
  context: toddler potties and toilet training
  departments: [baby, clothing]
  not: [dog, puppy, pet, adult]
  kinds:
    - {kind: potty / potty chair, doubt: 1, not: [book, sticker, doll, watch]}
    - potty seat / toilet training seat / toddler toilet seat / toilet trainer / potty ring
    - potty training pant / training underwear / toddler training pant
    - {kind: step stool / toddler stool, doubt: 2, not: [kitchen, tower, learning, bed, ladder]}
    - potty chart
    - travel potty
    - training urinal / boy urinal
    - {kind: flushable wipe, doubt: 3, not: [men, feminine, dude, hemorrhoid]}
    - potty liner / potty bag
    - {kind: toddler underwear / toddler brief / toddler panty, doubt: 2, not: [thermal, swim, long john]}
    - {kind: faucet extender, doubt: 2}
    - potty watch
    - {kind: waterproof bed pad, doubt: 3, not: [crib, bassinet, changing, cradle]}
    - disposable potty cover
    - potty training book
    - potty sticker
    - {kind: potty training doll, doubt: 1}
    - {kind: piddle pad / car seat pee pad, doubt: 1}
    - {kind: toddler mattress protector, doubt: 2, not: [bassinet, playard]}
- title: Tummy Time @ Reach Roll and Discover
  context: baby activity and early development toys
  departments: [baby, toys]
  age: baby
  kinds:
    - {kind: baby play mat / tummy time mat / baby playmat / baby activity mat / crawling mat, not: [road, car rug, splash, sprinkler]}
    - {kind: baby gym / activity gym / play gym, doubt: 1}
    - {kind: rattle, doubt: 1, not: [dog, stroller, car seat, cake, favor, shower, keepsake, silver]}
    - cloth book / crinkle book / soft book
    - baby floor mirror / tummy time mirror / baby mirror toy
    - tummy time pillow
    - {kind: sensory ball, doubt: 2}
    - {kind: teether / teething toy, doubt: 3, not: [necklace, feeder, bracelet]}
    - high contrast card
    - {kind: soft block, doubt: 2, not: [climbing, climb, climber]}
    - {kind: crawling toy, doubt: 1}
    - {kind: stacking cup / nesting cup, doubt: 3, not: [snack, drinking, speed, sippy, bath]}
    - {kind: stacking ring / ring stacker, doubt: 2, not: [sterling, gold, silver, pool]}
    - {kind: baby activity cube, doubt: 2}
    - {kind: baby sensory toy / infant sensory toy, doubt: 1, not: [bath, high chair, highchair, stroller, car seat, airplane]}
    - crinkle toy
    - {kind: baby musical toy, doubt: 3, not: [crib, stroller, car seat, walker, bath, mobile]}
    - {kind: baby water mat / inflatable water mat, not: [splash, sprinkler, pool, bath, changing]}
    - {kind: roly poly toy, doubt: 2}
    - {kind: baby tissue box toy, doubt: 2}
- title: Baby's Sniffles and Teething @ Gentle Little Comforts
  context: baby health care and soothing
  departments: [baby, health]
  age: baby
  kinds:
    - nasal aspirator / nose sucker / snot sucker
    - {kind: baby thermometer / infant thermometer, not: [bath, room, water, hygrometer, bottle, milk, food]}
    - teether / teething ring / teething toy
    - {kind: baby saline drop / baby saline spray, not: [eye, wound]}
    - {kind: medicine dispenser / medicine pacifier / baby medicine syringe, doubt: 1, not: [pill, weekly]}
    - baby chest rub / baby vapor rub
    - nursery humidifier / baby humidifier
    - teething mitten / teething mitt
    - baby nose wipe / saline wipe
    - {kind: drool bib / bandana bib / teething bib, doubt: 1}
    - {kind: baby gum massager / finger toothbrush, doubt: 1, not: [electric]}
    - teething gel / teething tablet
    - infant pain reliever / infant acetaminophen
    - baby cough syrup
    - {kind: baby healthcare kit, doubt: 1}
    - {kind: forehead thermometer / ear thermometer, doubt: 1}
    - {kind: cool mist humidifier, doubt: 3, not: [car, plant, reptile]}
    - {kind: fever patch, doubt: 3}
- title: Bringing Baby Home @ Tiny First Outfits
  context: newborn clothing and layette
  departments: [baby, clothing]
  age: baby
  not: [doll, toddler]
  kinds:
    - {kind: baby bodysuit / onesie / infant bodysuit / newborn bodysuit, doubt: 2, not: [birthday, adult, swim, halloween, costume, announcement]}
    - {kind: coming home outfit / newborn outfit / baby outfit / infant outfit, doubt: 2, not: [birthday, halloween, costume, cake smash, baptism, christening, christmas, easter, prop]}
    - {kind: newborn hat / baby beanie / baby hat / infant hat, doubt: 1, not: [sun, bucket, baseball, swim, birthday, straw, cowboy, santa, trucker]}
    - {kind: baby mitten / scratch mitten, not: [teething, ski, snow, waterproof, bath]}
    - {kind: baby bootie / infant bootie / crib shoe, doubt: 1, not: [walking, favor]}
    - {kind: baby sock / infant sock / newborn sock, doubt: 1, not: [rattle, monitor, walking]}
    - receiving blanket
    - {kind: baby gown / newborn gown, not: [christening, baptism, pageant, ball, wedding, delivery, maternity, party]}
    - {kind: baby romper / infant romper / baby jumpsuit / baby coverall, doubt: 3, not: [birthday, halloween, costume, swim, cake smash]}
    - baby sleepsuit / baby footie
    - {kind: infant car seat, doubt: 2}
    - {kind: newborn diaper, not: [swim, cake]}
    - {kind: baby cardigan, doubt: 2}
    - swaddle
    - layette / newborn gift set
    - {kind: baby pant / baby legging, doubt: 2, not: [training, potty, snow, swim, rain]}
    - {kind: baby headband / newborn headband, doubt: 3, not: [birthday, halloween]}
    - {kind: baby blanket, doubt: 1, not: [milestone, yarn]}
    - {kind: burp cloth, doubt: 1}
    - {kind: baby bunting suit / baby snowsuit, doubt: 3}
- title: Baby's First Year @ Moments to Keep
  context: baby keepsakes and milestone memories
  departments: [baby, home]
  kinds:
    - {kind: baby memory book / baby journal / baby record book / baby keepsake book, not: [log, tracker, loss, memorial, miscarriage, pregnancy journal]}
    - milestone blanket
    - {kind: milestone card / milestone disc, not: [pregnancy, wedding]}
    - {kind: baby handprint kit / baby footprint kit / handprint kit / footprint kit / baby casting kit, not: [paw]}
    - baby photo album
    - baby picture frame / baby photo frame / first year frame
    - {kind: baby keepsake box / baby memory box, not: [memorial, miscarriage, loss, urn]}
    - {kind: monthly baby sticker / milestone sticker, not: [belly, pregnancy, maternity]}
    - {kind: birth announcement sign, doubt: 1}
    - {kind: newborn photography prop, doubt: 2}
    - {kind: growth chart / height chart, doubt: 2, not: [nutrition]}
    - {kind: ultrasound frame / sonogram frame, not: [memorial, miscarriage]}
    - {kind: first tooth box / first curl box, doubt: 1, not: [fairy]}
    - baby first ornament
    - baby milestone block / baby age block
    - baby ink pad
    - first year calendar
    - {kind: baby time capsule, doubt: 1}
- title: First Steps @ Off They Toddle
  context: toddler walking toys and first shoes
  departments: [baby, toys, clothing]
  age: baby
  kinds:
    - {kind: push walker / learning walker / activity walker / baby walker / sit stand walker, doubt: 1}
    - first walker shoe / baby walking shoe / prewalker / toddler walking shoe
    - {kind: pull toy / pull along toy, doubt: 1, not: [string, back, teething, teether, silicone, tissue]}
    - {kind: baby push toy / push toy, doubt: 1, not: [pop, bubble, fidget, press, friction]}
    - {kind: baby knee pad, doubt: 2}
    - baby grip sock / toddler grip sock / baby non slip sock / toddler non skid sock
    - {kind: baby activity table / learning table, doubt: 2}
    - {kind: baby moccasin, doubt: 2}
    - {kind: baby activity center, doubt: 4, not: [jumper, bouncer, gym, mat, jumperoo, crib]}
    - {kind: playpen, doubt: 5, not: [travel, bassinet]}
    - {kind: baby foam mat / foam play mat, doubt: 5, not: [bath, changing]}
    - {kind: toddler harness / toddler rein / toddler leash, doubt: 1, not: [high chair, car seat, airplane, booster]}
    - {kind: baby sneaker / infant sneaker, doubt: 1, not: [crib, newborn]}
    - {kind: baby sandal, doubt: 3}
    - {kind: toddler ride on toy, doubt: 4, not: [12v, 24v, electric, 6v, remote, rocking]}
    - {kind: baby head protector, doubt: 1, not: [car seat, stroller, shampoo]}
    - {kind: baby gate / safety gate, doubt: 2}
    - {kind: toy lawn mower / corn popper toy, doubt: 2}
