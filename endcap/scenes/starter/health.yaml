# Model-written starter scenes: health, care and recovery.
- title: Cold and Flu Season @ Feel Better Soon
  context: cough cold and flu relief
  departments: [health, household, home]
  season: winter
  kinds:
    - {kind: cough drop / throat lozenge / lozenge, not: [nicotine, b12, melatonin, dry mouth, probiotic, biotin]}
    - {kind: thermometer, not: [meat, room, outdoor, indoor, basal, oven, hygrometer, wall, bath, candy, cooking, aquarium, pool, refrigerator, fridge, industrial, grill, ovulation, laser]}
    - facial tissue
    - {kind: cold medicine / flu relief / cold relief / cold remedy, not: [sore, ice, therapy, roll on, knee, muscle]}
    - cough syrup / cough suppressant / cough relief / expectorant
    - {kind: humidifier, not: [cigar, cpap, guitar, car, terrarium, reptile, incubator, furnace, humidor]}
    - {kind: chest rub / vapor rub, not: [firming]}
    - {kind: saline nasal spray / nasal spray, not: [allergy, snoring, fluticasone, b12]}
    - steam inhaler
    - {kind: throat spray, not: [snoring, numbing, singer]}
    - {kind: hot water bottle, not: [stainless, insulated]}
    - hand sanitizer / hand sanitiser
    - nasal decongestant / decongestant
    - fever cooling patch
    - {kind: vitamin c, not: [serum, cream, facial, face, cleanser, mask, toner, lotion, shower, moisturizer]}
    - elderberry syrup / elderberry gummy
    - immune support supplement
    - zinc lozenge
    - disinfecting wipe / disinfectant wipe
    - {kind: disposable face mask, not: [sheet, compressed, facial, sleep, diy]}
    - nasal aspirator
    - neti pot / sinus rinse
    - acetaminophen / ibuprofen
- title: Allergy Season @ Breathe Easier
  context: allergy and sinus relief
  departments: [health, home, household]
  season: spring
  kinds:
    - {kind: antihistamine / allergy tablet / allergy relief / allergy medicine / loratadine / cetirizine, not: [dog, cat, cream, itch cream]}
    - {kind: allergy nasal spray / nasal spray, not: [snoring, cold, b12]}
    - allergy eye drop
    - {kind: air purifier / air cleaner, not: [car, fridge, refrigerator, charcoal bag, necklace, ozone, duster]}
    - neti pot / sinus rinse / nasal rinse / nasal irrigator
    - facial tissue
    - allergy pillow protector / dust mite pillowcase / hypoallergenic pillow protector
    - {kind: mattress encasement, not: [moving, storage]}
    - pollen mask
    - {kind: nasal strip, not: [blackhead, pore]}
    - allergen spray
    - sinus mask / sinus compress
    - {kind: nasal filter, not: [cpap, aspirator]}
    - {kind: air purifier filter / hepa filter, not: [vacuum, car, cabin, cpap]}
    - {kind: saline spray / saline mist, not: [wound, piercing, contact, ear]}
    - {kind: decongestant, not: [chest, cough]}
    - {kind: nasal inhaler, not: [blank, empty, energy, focus, nausea, smoking]}
    - quercetin
    - {kind: dust mask, not: [welding, woodworking, paint, costume]}
    - steam inhaler
- title: Cuts and Scrapes @ Patched Up in No Time
  context: first aid and wound care
  departments: [health, industrial]
  kinds:
    - first aid kit
    - adhesive bandage / sticking plaster / band aid / fabric bandage / waterproof bandage
    - {kind: gauze / gauze pad, not: [dental, fabric, curtain, cheesecloth, nail, packing]}
    - {kind: antiseptic wipe / alcohol prep pad / alcohol wipe / alcohol swab, not: [lens, screen, electronics, surface, cpap]}
    - antibiotic ointment / antiseptic cream / first aid ointment
    - {kind: medical tape / surgical tape / first aid tape, not: [lash, eyelash, mouth, boob, wig, autoclave]}
    - instant cold pack / instant ice pack
    - {kind: wound dressing / foam dressing / hydrocolloid dressing / transparent dressing, not: [sacrum, sacral, ulcer, bedsore, acne, tattoo, catheter, picc]}
    - {kind: wound wash / antiseptic spray, not: [throat, piercing, oral]}
    - {kind: burn gel / burn cream, not: [fat, cellulite, slimming, razor, sweat]}
    - liquid bandage
    - wound closure strip / butterfly closure
    - bandage scissors / trauma shears
    - {kind: cohesive bandage / self adhesive wrap, not: [tattoo, vinyl]}
    - {kind: exam glove / nitrile glove, not: [mechanic, industrial, chemical, coated, work, gardening, dishwashing]}
    - splinter tweezers / splinter remover
    - {kind: hydrogen peroxide, not: [contact, mouthwash, rinse, whitening, cleaner, food grade, ear]}
    - {kind: cotton ball / cotton swab, not: [makeup, gun, ear, microblading, light]}
    - {kind: non stick pad / non adherent pad, not: [silicone, baking]}
    - {kind: povidone iodine, not: [douche, gargle, nasal]}
    - scar gel
- title: A Good Night's Sleep @ Drift Off Easy
  context: sleep aids and snoring relief
  departments: [health, home, beauty]
  age: adult
  kinds:
    - {kind: sleep mask / sleeping eye mask / blackout eye mask, not: [lip, cream, hydrating, collagen]}
    - {kind: earplug / ear plug, not: [swimming, concert, shooting, airplane, swim, musician, motorcycle, corded, gauge, construction, hunting, shower]}
    - {kind: white noise machine / sound machine, not: [office, effect]}
    - {kind: weighted blanket, not: [lap]}
    - melatonin
    - pillow spray / pillow mist
    - {kind: nasal strip, not: [blackhead, pore]}
    - sunrise alarm clock / wake up light
    - {kind: memory foam pillow / bed pillow / cervical pillow, not: [travel, airplane, car, seat, lumbar, reading, decorative, throw, bath, chair, massage]}
    - anti snoring device / snore stopper / snoring chin strap
    - {kind: night guard / grinding mouth guard, not: [sports, football, boxing, whitening]}
    - sleep headphone
    - blackout curtain
    - sleep tea / chamomile tea
    - {kind: sleep aid / sleep supplement / sleep gummy, not: [cpap]}
    - valerian root
    - {kind: lavender essential oil, not: [candle making, soap making, hair]}
    - {kind: mouth tape, not: [wrinkle]}
    - {kind: body pillow, not: [anime, dakimakura, pregnancy, maternity, bath]}
    - silk pillowcase / satin pillowcase
    - nasal dilator / nose vent
    - magnesium glycinate
- title: Easing Back Pain @ Sit Stand Move Easier
  context: back and neck pain relief and support
  departments: [health, home, sports]
  kinds:
    - {kind: heating pad / heat pad, not: [pet, reptile, seedling, knee, foot, hand, wrist, eye, menstrual, period, mattress, ankle, elbow, breast]}
    - {kind: back brace / lumbar belt / back support belt / lumbar brace, not: [weightlifting, waist trainer, maternity]}
    - lumbar pillow support / lumbar support cushion / lumbar pillow / back support cushion
    - {kind: back massager, not: [scratcher, wand]}
    - posture corrector
    - back stretcher
    - {kind: tens unit / tens machine / muscle stimulator, not: [abs, abdominal, facial, face, foot, kegel, pelvic, hip trainer]}
    - {kind: pain relief patch / lidocaine patch / pain relieving patch, not: [menstrual, period, foot, migraine, knee patch, headache]}
    - {kind: pain relief cream / pain relief gel / muscle rub / pain relieving cream / pain relieving gel, not: [oral, tooth, foot, hemorrhoid, tattoo, burn, sunburn, neuropathy, canker, teething]}
    - coccyx cushion / tailbone cushion
    - acupressure mat
    - {kind: cervical pillow, not: [travel, airplane]}
    - {kind: knee pillow, not: [surgery, scooter, kneeling]}
    - inversion table
    - {kind: foam roller, not: [hair, paint]}
    - {kind: massage ball, not: [foot massager, hand, stress, facial, face]}
    - massage gun
    - neck stretcher / cervical traction device
    - {kind: hot cold pack / gel ice pack, not: [lunch, cooler, eye, breast, perineal, face, jaw, ankle, foot, wrist, head, finger, knee wrap, wisdom]}
    - {kind: tens pad / electrode pad, not: [ecg, ekg, aed, abs, defibrillator]}
    - {kind: heat wrap, not: [knee, wrist, ankle, foot, menstrual, hand, eye, elbow, exhaust, shrink, hair]}
    - {kind: neck massager, not: [face, facial, wrinkle, double chin]}
- title: Recovering From a Sprain @ Rest Ice and Support
  context: joint braces and injury recovery
  departments: [health, sports]
  kinds:
    - {kind: ankle brace / ankle support / ankle sleeve / ankle wrap / ankle stabilizer, not: [cable, weight]}
    - {kind: knee brace / knee support / knee sleeve / knee strap, not: [powerlifting, squat, volleyball, basketball, pillow]}
    - {kind: wrist brace / wrist splint / wrist support, not: [mouse, keyboard, bowling, lifting, weightlifting, gymnastics, skating]}
    - {kind: ice pack / cold pack / ice wrap, not: [lunch, cooler, perineal, breast, eye, face, jaw, migraine, headache, wisdom, insulin, shipping, hemorrhoid]}
    - elastic bandage / compression bandage
    - crutch
    - {kind: arm sling, not: [bag]}
    - kinesiology tape
    - {kind: elbow brace / elbow support / elbow sleeve, not: [powerlifting, bench press, padded]}
    - leg elevation pillow
    - finger splint / thumb brace / thumb splint
    - {kind: walker boot / fracture boot / medical walking boot / orthopedic walking boot, not: [hiking, snow]}
    - arnica gel
    - {kind: therapy band, not: [nausea, magnetic]}
    - {kind: athletic tape, not: [hockey stick, grip, bat]}
    - {kind: shoulder brace / shoulder support, not: [posture]}
    - crutch pad
    - cohesive bandage / self adherent wrap
    - {kind: pain relief gel / pain relief cream, not: [oral, tooth, hemorrhoid, tattoo, burn, sunburn, neuropathy, canker]}
    - {kind: calf sleeve / thigh sleeve, not: [slimming, shaper, padded, soccer]}
    - knee scooter
    - {kind: heating pad, not: [menstrual, period, eye, mattress, reptile, seedling]}
- title: Home After Surgery @ Rest and Mend
  context: post surgery recovery aids at home
  departments: [health, home]
  kinds:
    - {kind: wedge pillow / bed wedge, not: [gap, headboard, sex, pregnancy, seat, car]}
    - {kind: reacher / grabber tool / reaching aid, not: [snake, drain, magnetic, trash]}
    - {kind: shower chair / shower stool / shower bench / bath bench, not: [shaving, foot rest]}
    - cast cover / cast protector
    - abdominal binder
    - {kind: silicone scar sheet / scar gel / scar sheet / scar tape / scar cream, not: [acne, face, wax, sfx]}
    - cold therapy machine
    - overbed table / over bed table
    - wound dressing
    - {kind: leg lifter, not: [furniture, bed riser]}
    - {kind: sock aid, not: [hearing]}
    - knee scooter / knee walker
    - incentive spirometer
    - hospital sock
    - compression stocking / anti embolism stocking
    - {kind: gel ice pack, not: [lunch, cooler, shipping, migraine]}
    - crutch
    - arm sling
    - {kind: gauze, not: [fabric, curtain, cheesecloth]}
    - {kind: medical tape, not: [lash, eyelash, mouth, wig]}
    - raised toilet seat
    - post op shoe
    - {kind: hospital gown, not: [labor, maternity, delivery]}
    - {kind: donut cushion, not: [ear, piercing, plush, throw, decorative, floor, hair]}
- title: Living Independently @ Small Helps Every Day
  context: daily living aids for seniors
  departments: [health, home]
  age: adult
  kinds:
    - pill organizer / pill box / pill case / pill dispenser / medicine organizer
    - reacher / grabber tool
    - {kind: magnifying glass / reading magnifier / magnifier, not: [jeweler, loupe, soldering, headband, lash, phone screen, welding, coin, mirror, syringe]}
    - jar opener
    - long shoe horn / shoe horn / shoehorn
    - {kind: button hook, not: [sewing, wall, picture]}
    - adaptive utensil / weighted utensil
    - medical alert button / caregiver pager
    - {kind: day clock / dementia clock, not: [mechanical, pendulum, chime, wind]}
    - hearing amplifier / hearing aid
    - {kind: reading glasses, not: [safety, welding]}
    - dressing stick
    - {kind: stand assist, not: [phone]}
    - {kind: key turner, not: [guitar]}
    - sock aid
    - pill cutter / pill splitter
    - {kind: walking cane, not: [hiking, trekking, costume]}
    - {kind: bed rail / bed assist handle, not: [truck, toddler, frame, hook on, slat]}
    - talking clock / talking watch
    - {kind: long handle sponge, not: [bottle, dish, toilet, tile, tub scrubber]}
    - arthritis glove
    - big button phone
    - hearing aid battery
- title: Steady on Your Feet @ Get Out and About
  context: mobility aids walkers and wheelchairs
  departments: [health]
  kinds:
    - {kind: walking cane / walking stick / folding cane / quad cane / offset cane / adjustable cane, not: [hiking, trekking, costume]}
    - rollator / rolling walker
    - folding walker / walking frame
    - {kind: wheelchair / transport chair / wheel chair, not: [shower, commode, dog]}
    - mobility scooter
    - wheelchair cushion
    - walker bag / walker basket / walker pouch / rollator bag
    - cane tip / crutch tip
    - wheelchair ramp / threshold ramp
    - car assist handle
    - walker glide / walker ski
    - wheelchair bag
    - swivel seat cushion
    - cane holder
    - crutch
    - knee scooter / knee walker
    - walker tray
    - wheelchair cup holder / walker cup holder
    - {kind: gait belt, not: [replacement]}
    - {kind: walker wheel, not: [baby]}
    - wheelchair glove
    - crutch pad
- title: A Safer Bathroom @ Bathe With Confidence
  context: bathroom safety aids for seniors
  departments: [health, home, tools]
  age: adult
  kinds:
    - {kind: grab bar / grab rail / shower handle bar, not: [car, rv, jeep, boat, pool, bed, marine]}
    - {kind: shower chair / shower stool / shower bench / shower seat / bath bench / bath chair, not: [shaving, foot rest]}
    - raised toilet seat / toilet seat riser / elevated toilet seat
    - {kind: bathtub mat / shower mat / tub mat, not: [drain, hair catcher, kneeling, kneeler]}
    - transfer bench
    - toilet safety rail / toilet safety frame
    - {kind: handheld shower head / hand shower / handheld showerhead, not: [camping, bidet, rv]}
    - bathtub rail
    - {kind: long handle sponge / long handle bath brush, not: [bottle, dish, toilet, tile, tub scrubber]}
    - {kind: bathtub sticker / shower tread, not: [caulk, sealing, wall, repair]}
    - bath step
    - toilet night light
    - bath lift
    - non slip bath mat / non slip bath rug
    - bedside commode / commode chair
    - shower foot scrubber
    - {kind: toilet aid, not: [potty, training]}
    - {kind: motion sensor night light, not: [outdoor, solar, closet, cabinet]}
    - {kind: shower head holder, not: [camping]}
- title: Caregiving at Home @ Comfort at the Bedside
  context: home nursing and bedside patient care
  departments: [health, industrial]
  age: adult
  kinds:
    - {kind: underpad / incontinence bed pad / bed pad / chux, not: [heating, cooling, topper, rug, puppy]}
    - {kind: bed rail, not: [truck, toddler, frame, hook on, slat]}
    - bedside commode / commode
    - overbed table
    - gait belt / transfer belt
    - {kind: adult diaper / incontinence brief / incontinence underwear / protective underwear / adult brief, not: [swim, abdl]}
    - {kind: rinse free wipe / rinse free wash / adult wipe / adult washcloth / no rinse shampoo, not: [car, hand]}
    - {kind: exam glove / nitrile glove / vinyl glove, not: [mechanic, industrial, chemical, coated, work, gardening, dishwashing, tattoo, food service]}
    - bedpan / bed pan
    - {kind: barrier cream, not: [face, facial, ceramide, eye, hand, hair, dye, industrial]}
    - {kind: bed alarm, not: [clock, shaker, bedwetting]}
    - {kind: adult bib, not: [lobster, crab, beard, dental, overall, funny, novelty]}
    - alternating pressure mattress / alternating pressure pad / bedsore pad
    - hair washing basin
    - pill crusher
    - {kind: urinal bottle / male urinal / female urinal, not: [standing, festival]}
    - commode liner
    - incontinence pad / bladder control pad
    - {kind: bed wedge / wedge pillow, not: [gap, headboard, sex, pregnancy]}
    - hospital gown / patient gown
    - {kind: caregiver pager / call button, not: [restaurant, waiter]}
    - patient transfer board / wheelchair transfer board / patient slide sheet
    - {kind: heel protector, not: [shoe, high heel, stiletto, blister, cracked, silicone, plantar, grass]}
    - {kind: oral swab, not: [test, drug, dna]}
- title: Home Health Check @ Know Your Numbers
  context: home health monitors and tests
  departments: [health]
  kinds:
    - blood pressure monitor / sphygmomanometer / blood pressure machine
    - pulse oximeter / oximeter / blood oxygen monitor
    - {kind: thermometer, not: [meat, room, bath, hygrometer, candy, cooking, aquarium, pool, refrigerator, fridge, industrial, grill, oven, indoor, outdoor, wall, laser]}
    - {kind: bathroom scale / body fat scale / body weight scale / smart scale, not: [kitchen, food, luggage]}
    - glucose meter / glucometer / glucose monitor
    - {kind: stethoscope, not: [mechanic, costume, veterinary]}
    - {kind: ekg monitor / ecg monitor / heart rate monitor, not: [fetal, doppler, cycling, chest strap, armband]}
    - {kind: body tape measure, not: [sewing, tailor]}
    - cholesterol test
    - peak flow meter
    - {kind: urine test strip / urinalysis strip, not: [drug, thc, nicotine, alcohol, pregnancy, ovulation, marijuana]}
    - blood pressure log
    - otoscope
    - {kind: blood pressure cuff, not: [veterinary]}
    - glucose test strip
    - ketone test strip / ketone meter
    - {kind: urine ph test strip / saliva ph test strip, not: [pool, water, soil]}
    - pedometer
    - body fat caliper
    - fitness tracker
    - thermometer probe cover
    - a1c test
- title: Managing Diabetes @ Steady Day by Day
  context: diabetes testing and daily care
  departments: [health, clothing]
  kinds:
    - glucose meter / glucometer / glucose monitor / blood sugar monitor / diabetes testing kit
    - glucose test strip / diabetic test strip
    - {kind: lancet, not: [acne, blackhead, milia]}
    - lancing device
    - diabetic sock
    - glucose tablet / glucose gel
    - insulin cooler / insulin travel case / insulin case
    - sharps container
    - alcohol prep pad / alcohol swab
    - cgm patch / sensor adhesive patch / sensor cover patch
    - diabetic foot cream
    - diabetes log book
    - diabetic shoe / diabetic slipper
    - insulin pump belt
    - {kind: pen needle, not: [tattoo, microneedling, derma, microblading, plasma, mole, acupuncture]}
    - {kind: medical alert bracelet / medical id bracelet, not: [allergy, epilepsy, autism, pacemaker, blood thinner, asthma, warfarin, lymphedema, dementia, dnr, seizure, eliquis]}
    - ketone test strip
    - diabetic supply case / diabetic organizer
    - diabetic insole
    - diabetic shake
    - a1c test
- title: Period Days @ Comfort All Cycle Long
  context: period care and cramp relief
  departments: [health, clothing, beauty]
  gender: female
  kinds:
    - {kind: tampon, not: [nasal, nose]}
    - {kind: sanitary pad / menstrual pad / sanitary towel / maxi pad / sanitary napkin / feminine pad / period pad, not: [incontinence, bladder, postpartum, maternity]}
    - menstrual cup / period cup
    - period underwear / period panty / menstrual underwear / menstrual panty
    - {kind: panty liner / pantyliner, not: [incontinence, bladder]}
    - {kind: heating pad, not: [knee, neck, shoulder, foot, hand, wrist, eye, mattress, ankle, elbow, reptile]}
    - {kind: hot water bottle, not: [stainless, insulated]}
    - menstrual disc
    - menstrual heat patch
    - {kind: menstrual pain relief / cramp relief, not: [leg, muscle cramp, foot, night cramp]}
    - feminine wipe
    - menstrual cup sterilizer
    - period pouch / sanitary napkin bag
    - feminine wash
    - period swimwear
    - {kind: ibuprofen / naproxen, not: [cold, sinus, pm, children, infant]}
    - pms supplement
    - {kind: raspberry leaf tea, not: [pregnancy, labor, trimester]}
    - menstrual cup wash
- title: Soothing Sore Feet @ Relief With Every Step
  context: foot pain relief and support
  departments: [health, clothing]
  kinds:
    - {kind: insole / shoe insert / orthotic insert, not: [height, heated, warmer, odor, filler, crease, sheepskin, lift]}
    - compression sock
    - foot massager
    - {kind: heel cup / heel cushion / heel pad / heel grip, not: [stiletto, replacement, repair, height, bedsore, bed]}
    - {kind: arch support, not: [balloon]}
    - blister bandage / blister plaster
    - metatarsal pad / forefoot cushion / ball foot cushion
    - {kind: foot roller, not: [callus, replacement, refill, pedicure]}
    - plantar fasciitis sock
    - bunion pad / bunion cushion / bunion corrector / bunion splint
    - {kind: toe spacer / toe separator / toe straightener, not: [pedicure, nail polish]}
    - {kind: foot powder, not: [antifungal, odor, deodorizer, deodorant]}
    - {kind: moleskin padding / moleskin, not: [notebook, pant, trouser, shirt, jacket]}
    - recovery slide / recovery sandal
    - corn cushion / corn remover / corn pad
    - {kind: foot cream / heel balm, not: [antifungal, athlete]}
    - {kind: foot soak / epsom salt, not: [plant, laxative]}
    - {kind: foot spa / foot bath, not: [ionic, detox]}
    - {kind: night splint, not: [wrist, carpal, hand, elbow, finger, thumb, cubital, knee, dental]}
    - {kind: toe cap / toe protector / toe sleeve, not: [steel, crease, skate, pointe, boot]}
    - callus remover / foot file
    - orthopedic slipper
    - {kind: foot stretcher / foot rocker, not: [shoe, boot, ballet]}
- title: Massage at Home @ Melt the Knots Away
  context: massage tools oils and relaxation
  departments: [health, beauty]
  not: [intimate, sensual, personal, lubricant]
  kinds:
    - {kind: massage oil, not: [beard, cellulite, breast, enlargement, perineal, edible, sex, slimming, scalp]}
    - massage gun / percussion massager
    - {kind: neck massager / shiatsu massager / shoulder massager, not: [face, facial, wrinkle, double chin]}
    - massage table
    - {kind: massage stone / hot stone, not: [pumice]}
    - foot massager
    - {kind: massage ball, not: [stress, fidget, ice, facial]}
    - {kind: massage lotion / massage cream, not: [cellulite, slimming, breast, facial, face, firming, fat]}
    - {kind: massage cushion / massage pillow / massage mat, not: [car, bath, shower]}
    - {kind: head massager / scalp massager, not: [shampoo, shower]}
    - {kind: massage roller / massage stick, not: [face, facial, jade, derma, eye, ice, cellulite]}
    - {kind: cupping set, not: [facial, face, breast, lip]}
    - massage bolster
    - massage table sheet
    - back massager
    - {kind: handheld massager, not: [facial, face, cellulite, sculpting, vibrator]}
    - leg massager / calf massager
    - {kind: foam roller, not: [hair]}
    - massage chair
    - massage cane
    - gua sha
    - acupressure mat
    - massage candle
- title: Rest for Tired Eyes @ After a Day of Screens
  context: eye strain and dry eye care
  departments: [health, beauty]
  kinds:
    - {kind: eye drop / artificial tear / eyedrop, not: [allergy, pink eye, stye, antihistamine, cataract, ear]}
    - {kind: blue light glasses / computer glasses, not: [safety]}
    - heated eye mask / warm eye compress / steam eye mask / eye compress
    - eye massager
    - cooling eye mask / gel eye mask / cold eye mask
    - {kind: eyelid wipe / eyelid cleanser, not: [extension, demodex]}
    - {kind: eye wash / eyewash, not: [station, emergency, sign, first aid]}
    - {kind: reading glasses, not: [safety, sunglasses, sun]}
    - {kind: eye vitamin / lutein supplement / lutein / eye supplement, not: [cream, serum]}
    - eye pillow
    - {kind: eye mist, not: [makeup, setting]}
    - {kind: lens wipe, not: [camera]}
    - under eye patch
    - {kind: eye roller, not: [lash]}
    - {kind: sleep mask, not: [lip, cream, hydrating, collagen, overnight]}
    - eye drop guide / eye drop dispenser
    - {kind: eye ointment / lubricant eye gel, not: [stye, antibiotic]}
    - {kind: lens cleaner spray, not: [camera, contact]}
- title: Daily Wellness Routine @ Good Habits Every Morning
  context: daily vitamins and nutritional supplements
  departments: [health, grocery]
  age: adult
  not: [dog, pet, cat, serum, cream]
  kinds:
    - multivitamin / multi vitamin
    - vitamin d / vitamin d3
    - fish oil / omega 3 / krill oil / cod liver oil
    - {kind: probiotic, not: [deodorant, toothpaste, cleaner, wash, suppository, spray, soda]}
    - {kind: vitamin c, not: [facial, face, cleanser, mask, toner, lotion, shower, moisturizer, scrub, soap]}
    - {kind: magnesium supplement / magnesium glycinate / magnesium citrate, not: [laxative, spray, lotion, saline]}
    - {kind: collagen powder / collagen peptide / collagen supplement, not: [mask, lotion, patch, moisturizer]}
    - greens powder
    - fiber supplement / psyllium husk
    - vitamin b12 / b complex
    - calcium supplement / calcium citrate
    - zinc supplement / zinc tablet / zinc capsule
    - pill organizer / vitamin organizer
    - turmeric supplement / curcumin / turmeric capsule
    - {kind: biotin, not: [shampoo, conditioner, spray, oil, mask]}
    - ashwagandha
    - coq10
    - iron supplement
    - {kind: elderberry, not: [jam, jelly, plant, wine, liqueur, soda, dried]}
    - {kind: vitamin e, not: [oil, lotion, lip, stick, soap, moisturizer, mask, facial]}
    - glucosamine
    - {kind: protein powder, not: [hair, pancake]}
    - apple cider vinegar gummy
    - digestive enzyme
