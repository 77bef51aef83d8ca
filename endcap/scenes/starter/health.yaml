# Model-written starter scenes: health, care and recovery.
- title: Cold and Flu Season @ Feel Better Soon
  context: cough cold and flu relief
  departments: [health, household, home]
  season: winter
  kinds:
    - {kind: cough drop / throat lozenge / lozenge, not: [nicotine, b12, melatonin, dry mouth, probiotic, biotin]}
    - {kind: thermometer, doubt: 1, not: [meat, room, outdoor, indoor, basal, oven, hygrometer, wall, bath, candy, cooking, aquarium, pool, refrigerator, fridge, industrial, grill, ovulation, laser]}
    - {kind: facial tissue, not: [blotting, cover, holder]}
    - {kind: cold medicine / flu relief / cold relief / cold remedy, not: [sore, ice, therapy, roll on, knee, muscle, compress]}
    - cough syrup / cough suppressant / cough relief / expectorant
    - {kind: humidifier, doubt: 1, not: [cigar, cpap, guitar, car, terrarium, reptile, incubator, furnace, humidor, violin, piano, cello, instrument, commercial, industrial]}
    - {kind: chest rub / vapor rub, not: [firming]}
    - {kind: saline nasal spray / nasal spray, doubt: 1, not: [allergy, snoring, fluticasone, b12]}
    - steam inhaler
    - {kind: throat spray, not: [snoring, numbing, singer, breath]}
    - {kind: hot water bottle, doubt: 2, not: [stainless, insulated]}
    - {kind: hand sanitizer / hand sanitiser, doubt: 2, not: [gallon, stand, empty]}
    - nasal decongestant / decongestant
    - fever cooling patch
    - {kind: vitamin c, doubt: 2, not: [serum, cream, facial, face, cleanser, mask, toner, lotion, shower, moisturizer, peel, scrub, soap, eye, anti aging, brightening]}
    - elderberry syrup / elderberry gummy
    - {kind: immune support supplement, doubt: 1}
    - zinc lozenge
    - {kind: disinfecting wipe / disinfectant wipe, doubt: 1}
    - {kind: disposable face mask, doubt: 2, not: [sheet, compressed, facial, sleep, diy, lash, spa, costume]}
    - {kind: nasal aspirator, doubt: 1}
    - neti pot / sinus rinse
    - {kind: acetaminophen / ibuprofen, doubt: 2}
    - {kind: sore throat relief, not: [snoring]}
- title: Allergy Season @ Breathe Easier
  context: allergy and sinus relief
  departments: [health, home, household]
  season: spring
  kinds:
    - {kind: antihistamine / allergy tablet / allergy relief / allergy medicine / loratadine / cetirizine, not: [dog, cat, cream, itch cream, topical, anti itch]}
    - {kind: allergy nasal spray / nasal spray, doubt: 2, not: [snoring, cold, b12, oxytocin, migraine]}
    - allergy eye drop
    - {kind: air purifier / air cleaner, doubt: 1, not: [car, fridge, refrigerator, charcoal bag, necklace, ozone, duster, hvac, duct, intake, motorcycle, shop, commercial]}
    - neti pot / sinus rinse / nasal rinse / nasal irrigator
    - {kind: facial tissue, doubt: 2, not: [blotting, cover, holder]}
    - allergy pillow protector / dust mite pillowcase / hypoallergenic pillow protector
    - {kind: mattress encasement, doubt: 2, not: [moving, storage]}
    - pollen mask
    - {kind: nasal strip, doubt: 3, not: [blackhead, pore]}
    - allergen spray
    - {kind: sinus mask / sinus compress, doubt: 2}
    - {kind: nasal filter, doubt: 1, not: [cpap, aspirator]}
    - {kind: air purifier filter / hepa filter, doubt: 2, not: [vacuum, car, cabin, cpap, shop vac, robot, respirator]}
    - {kind: saline spray / saline mist, doubt: 1, not: [wound, piercing, contact, ear]}
    - {kind: decongestant, doubt: 2, not: [chest, cough]}
    - {kind: nasal inhaler, doubt: 3, not: [blank, empty, energy, focus, nausea, smoking]}
    - {kind: quercetin, doubt: 3}
    - {kind: steam inhaler, doubt: 3}
- title: Cuts and Scrapes @ Patched Up in No Time
  context: first aid and wound care
  departments: [health, industrial]
  kinds:
    - {kind: first aid kit, not: [dog, pet, horse, tourniquet, empty]}
    - adhesive bandage / sticking plaster / band aid / fabric bandage / waterproof bandage
    - {kind: gauze / gauze pad, not: [dental, fabric, curtain, cheesecloth, nail, packing, tattoo, plaster]}
    - {kind: antiseptic wipe / alcohol prep pad / alcohol wipe / alcohol swab, doubt: 1, not: [lens, screen, electronics, surface, cpap]}
    - antibiotic ointment / antiseptic cream / first aid ointment
    - {kind: medical tape / surgical tape / first aid tape, not: [lash, eyelash, mouth, boob, wig, autoclave, athletic, kinesiology]}
    - {kind: instant cold pack / instant ice pack, doubt: 2}
    - {kind: wound dressing / foam dressing / hydrocolloid dressing / transparent dressing, doubt: 1, not: [sacrum, sacral, ulcer, bedsore, acne, tattoo, catheter, picc, pressure, alginate, iv, ostomy]}
    - {kind: wound wash / antiseptic spray, not: [throat, piercing, oral]}
    - {kind: burn gel / burn cream, doubt: 1, not: [fat, cellulite, slimming, razor, sweat]}
    - liquid bandage
    - wound closure strip / butterfly closure
    - {kind: bandage scissors / trauma shears, doubt: 1, not: [suture]}
    - {kind: cohesive bandage / self adhesive wrap, doubt: 2, not: [tattoo, vinyl]}
    - {kind: exam glove / nitrile glove, doubt: 3, not: [mechanic, industrial, chemical, coated, work, gardening, dishwashing, tattoo, food service, cleaning]}
    - {kind: splinter tweezers / splinter remover, doubt: 2}
    - {kind: hydrogen peroxide, doubt: 1, not: [contact, mouthwash, rinse, whitening, cleaner, food grade, ear, developer, gallon, pool, test strip]}
    - {kind: cotton ball / cotton swab, doubt: 3, not: [makeup, gun, ear, microblading, light, craft, industrial, electronics]}
    - {kind: non stick pad / non adherent pad, doubt: 2, not: [silicone, baking]}
    - {kind: povidone iodine, not: [douche, gargle, nasal]}
    - {kind: scar gel, doubt: 4, not: [acne, stretch mark]}
- title: A Good Night's Sleep @ Drift Off Easy
  context: sleep aids and snoring relief
  departments: [health, home, beauty]
  age: adult
  kinds:
    - {kind: sleep mask / sleeping eye mask / blackout eye mask, not: [lip, cream, hydrating, collagen, gag, bondage, funny]}
    - {kind: earplug / ear plug, doubt: 2, not: [swimming, concert, shooting, airplane, swim, musician, motorcycle, corded, gauge, construction, hunting, shower, surf, dispenser, jewelry, piercing, headphone]}
    - {kind: white noise machine / sound machine, not: [office, effect, prank, stroller]}
    - {kind: weighted blanket, not: [lap]}
    - {kind: melatonin, not: [serum]}
    - pillow spray / pillow mist
    - {kind: nasal strip, doubt: 2, not: [blackhead, pore]}
    - {kind: sunrise alarm clock / wake up light, doubt: 1}
    - {kind: memory foam pillow / bed pillow / cervical pillow, not: [travel, airplane, car, seat, lumbar, reading, decorative, throw, bath, chair, massage]}
    - anti snoring device / snore stopper / snoring chin strap
    - {kind: night guard / grinding mouth guard, doubt: 2, not: [sports, football, boxing, whitening, cleaner]}
    - {kind: sleep headphone, doubt: 1}
    - {kind: blackout curtain, doubt: 2}
    - sleep tea / chamomile tea
    - {kind: sleep aid / sleep supplement / sleep gummy, not: [cpap, baby, toddler]}
    - valerian root
    - {kind: lavender essential oil, doubt: 2, not: [candle making, soap making, hair]}
    - {kind: mouth tape, not: [wrinkle]}
    - {kind: body pillow, doubt: 2, not: [anime, dakimakura, pregnancy, maternity, bath]}
    - {kind: silk pillowcase / satin pillowcase, doubt: 2, not: [throw, cushion]}
    - nasal dilator / nose vent
    - {kind: magnesium glycinate, doubt: 2}
- title: Easing Back Pain @ Sit Stand Move Easier
  context: back and neck pain relief and support
  departments: [health, home, sports]
  kinds:
    - {kind: heating pad / heat pad, doubt: 1, not: [pet, reptile, seedling, knee, foot, hand, wrist, eye, menstrual, period, mattress, ankle, elbow, breast]}
    - {kind: back brace / lumbar belt / back support belt / lumbar brace, not: [weightlifting, waist trainer, maternity, costume]}
    - {kind: lumbar pillow support / lumbar support cushion / lumbar pillow / back support cushion, doubt: 2, not: [throw, decorative, outdoor]}
    - {kind: back massager, doubt: 1, not: [scratcher, wand]}
    - posture corrector
    - {kind: back stretcher, doubt: 1}
    - {kind: tens unit / tens machine / muscle stimulator, not: [abs, abdominal, facial, face, foot, kegel, pelvic, hip trainer]}
    - {kind: pain relief patch / lidocaine patch / pain relieving patch, doubt: 2, not: [menstrual, period, foot, migraine, knee patch, headache]}
    - {kind: pain relief cream / pain relief gel / muscle rub / pain relieving cream / pain relieving gel, doubt: 1, not: [oral, tooth, foot, hemorrhoid, tattoo, burn, sunburn, neuropathy, canker, teething, ear, cold sore]}
    - {kind: coccyx cushion / tailbone cushion, doubt: 2}
    - {kind: acupressure mat, doubt: 1}
    - {kind: cervical pillow, doubt: 4, not: [travel, airplane]}
    - {kind: knee pillow, doubt: 2, not: [surgery, scooter, kneeling, garden]}
    - {kind: inversion table, doubt: 2}
    - {kind: foam roller, doubt: 2, not: [hair, paint, satin, curler, curl, sponge]}
    - {kind: massage ball, doubt: 2, not: [foot massager, hand, stress, facial, face, herbal]}
    - {kind: massage gun, doubt: 2}
    - {kind: neck stretcher / cervical traction device, doubt: 5}
    - {kind: hot cold pack / gel ice pack, doubt: 2, not: [lunch, cooler, eye, breast, perineal, face, jaw, ankle, foot, wrist, head, finger, knee wrap, wisdom]}
    - {kind: tens pad / electrode pad, doubt: 2, not: [ecg, ekg, aed, abs, defibrillator]}
    - {kind: heat wrap, doubt: 3, not: [knee, wrist, ankle, foot, menstrual, hand, eye, elbow, exhaust, shrink, hair]}
    - {kind: neck massager, doubt: 4, not: [face, facial, wrinkle, double chin]}
- title: Recovering From a Sprain @ Rest Ice and Support
  context: joint braces and injury recovery
  departments: [health, sports]
  kinds:
    - {kind: ankle brace / ankle support / ankle sleeve / ankle wrap / ankle stabilizer, not: [cable, weight]}
    - {kind: knee brace / knee support / knee sleeve / knee strap, doubt: 2, not: [powerlifting, squat, volleyball, basketball, pillow, weightlifting]}
    - {kind: wrist brace / wrist splint / wrist support, doubt: 2, not: [mouse, keyboard, bowling, lifting, weightlifting, gymnastics, skating, rest]}
    - {kind: ice pack / cold pack / ice wrap, doubt: 2, not: [lunch, cooler, perineal, breast, eye, face, jaw, migraine, headache, wisdom, insulin, shipping, hemorrhoid, nipple, vasectomy]}
    - {kind: elastic bandage / compression bandage, doubt: 2}
    - {kind: crutch, not: [costume]}
    - {kind: arm sling, doubt: 1, not: [bag]}
    - {kind: kinesiology tape, doubt: 1}
    - {kind: elbow brace / elbow support / elbow sleeve, doubt: 4, not: [powerlifting, bench press, padded, tennis, golfer, shooting]}
    - {kind: leg elevation pillow, doubt: 1}
    - {kind: finger splint / thumb brace / thumb splint, doubt: 1, not: [trigger, arthritis]}
    - {kind: walker boot / fracture boot / medical walking boot / orthopedic walking boot, not: [hiking, snow]}
    - {kind: arnica gel, doubt: 1}
    - {kind: therapy band, doubt: 3, not: [nausea, magnetic]}
    - {kind: athletic tape, doubt: 1, not: [hockey stick, grip, bat]}
    - {kind: shoulder brace / shoulder support, doubt: 3, not: [posture, camera, rig, bra]}
    - crutch pad
    - {kind: cohesive bandage / self adherent wrap, doubt: 2}
    - {kind: pain relief gel / pain relief cream, doubt: 2, not: [oral, tooth, hemorrhoid, tattoo, burn, sunburn, neuropathy, canker]}
    - {kind: calf sleeve / thigh sleeve, doubt: 5, not: [slimming, shaper, padded, soccer]}
    - {kind: knee scooter, doubt: 2}
    - {kind: heating pad, doubt: 5, not: [menstrual, period, eye, mattress, reptile, seedling]}
- title: Home After Surgery @ Rest and Mend
  context: post surgery recovery aids at home
  departments: [health, home]
  kinds:
    - {kind: wedge pillow / bed wedge, doubt: 2, not: [gap, headboard, sex, pregnancy, seat, car]}
    - {kind: reacher / grabber tool / reaching aid, doubt: 1, not: [snake, drain, magnetic, trash]}
    - {kind: shower chair / shower stool / shower bench / bath bench, doubt: 1, not: [shaving, foot rest]}
    - {kind: cast cover / cast protector, doubt: 2, not: [iron, sewing]}
    - {kind: abdominal binder, doubt: 1, not: [waist trainer, slimming]}
    - {kind: silicone scar sheet / scar gel / scar sheet / scar tape / scar cream, doubt: 1, not: [acne, face, wax, sfx]}
    - cold therapy machine
    - {kind: overbed table / over bed table, doubt: 1}
    - {kind: wound dressing, doubt: 1, not: [acne, tattoo]}
    - {kind: leg lifter, doubt: 1, not: [furniture, bed riser]}
    - {kind: sock aid, doubt: 1, not: [hearing]}
    - {kind: knee scooter / knee walker, doubt: 1, not: [replacement]}
    - {kind: incentive spirometer, doubt: 1}
    - {kind: hospital sock, doubt: 1}
    - {kind: compression stocking / anti embolism stocking, doubt: 2, not: [running, athletic]}
    - {kind: gel ice pack, doubt: 2, not: [lunch, cooler, shipping, migraine]}
    - {kind: crutch, doubt: 2}
    - {kind: arm sling, doubt: 2}
    - {kind: gauze, doubt: 2, not: [fabric, curtain, cheesecloth]}
    - {kind: medical tape, doubt: 2, not: [lash, eyelash, mouth, wig, athletic, kinesiology]}
    - {kind: raised toilet seat, doubt: 1}
    - post op shoe
    - {kind: hospital gown, doubt: 1, not: [labor, maternity, delivery]}
    - {kind: donut cushion, doubt: 2, not: [ear, piercing, plush, throw, decorative, floor, hair, dog, cat]}
- title: Living Independently @ Small Helps Every Day
  context: daily living aids for seniors
  departments: [health, home]
  age: adult
  kinds:
    - {kind: pill organizer / pill box / pill case / pill dispenser / medicine organizer, not: [keychain, dog, pet]}
    - {kind: reacher / grabber tool, not: [snake, drain, magnetic, trash, litter]}
    - {kind: magnifying glass / reading magnifier / magnifier, doubt: 2, not: [jeweler, loupe, soldering, headband, lash, phone screen, welding, coin, mirror, syringe, kid, bug, fire, rifle, sight, microscope]}
    - jar opener
    - {kind: long shoe horn / shoe horn / shoehorn, doubt: 2}
    - {kind: button hook, not: [sewing, wall, picture]}
    - adaptive utensil / weighted utensil
    - medical alert button / caregiver pager
    - {kind: day clock / dementia clock, not: [mechanical, pendulum, chime, wind]}
    - {kind: hearing amplifier / hearing aid, not: [hunting, spy]}
    - {kind: reading glasses, doubt: 3, not: [safety, welding]}
    - dressing stick
    - {kind: stand assist, not: [phone, laptop, tablet]}
    - {kind: key turner, not: [guitar]}
    - sock aid
    - pill cutter / pill splitter
    - {kind: walking cane, not: [hiking, trekking, costume]}
    - {kind: bed rail / bed assist handle, doubt: 1, not: [truck, toddler, frame, hook on, slat]}
    - talking clock / talking watch
    - {kind: long handle sponge, doubt: 1, not: [bottle, dish, toilet, tile, tub scrubber]}
    - {kind: arthritis glove, doubt: 1}
    - {kind: big button phone, not: [case]}
    - hearing aid battery
    - {kind: electric can opener, doubt: 2, not: [commercial]}
- title: Steady on Your Feet @ Get Out and About
  context: mobility aids walkers and wheelchairs
  departments: [health]
  kinds:
    - {kind: walking cane / walking stick / folding cane / quad cane / offset cane / adjustable cane, not: [hiking, trekking, costume, sword, ski, nordic]}
    - {kind: rollator / rolling walker, not: [baby, toddler]}
    - {kind: folding walker / walking frame, not: [baby, toddler, treadmill]}
    - {kind: wheelchair / transport chair / wheel chair, doubt: 1, not: [shower, commode, dog, basketball, doll, beach]}
    - mobility scooter
    - {kind: wheelchair cushion, doubt: 1}
    - walker bag / walker basket / walker pouch / rollator bag
    - cane tip / crutch tip
    - {kind: wheelchair ramp / threshold ramp, doubt: 1, not: [curb, driveway, dog]}
    - car assist handle
    - walker glide / walker ski
    - wheelchair bag
    - {kind: swivel seat cushion, doubt: 1, not: [boat, stool, office]}
    - {kind: cane holder, not: [candy, umbrella]}
    - {kind: crutch, doubt: 1, not: [costume]}
    - {kind: knee scooter / knee walker, doubt: 1}
    - {kind: walker tray, doubt: 1}
    - wheelchair cup holder / walker cup holder
    - {kind: gait belt, doubt: 2, not: [replacement]}
    - {kind: walker wheel, not: [baby]}
    - {kind: wheelchair glove, doubt: 1}
    - {kind: crutch pad, doubt: 1}
- title: A Safer Bathroom @ Bathe With Confidence
  context: bathroom safety aids for seniors
  departments: [health, home, tools]
  age: adult
  kinds:
    - {kind: grab bar / grab rail / shower handle bar, not: [car, rv, jeep, boat, pool, bed, marine, atv, motorcycle, golf cart]}
    - {kind: shower chair / shower stool / shower bench / shower seat / bath bench / bath chair, not: [shaving, foot rest, baby, infant, toddler]}
    - raised toilet seat / toilet seat riser / elevated toilet seat
    - {kind: bathtub mat / shower mat / tub mat, doubt: 1, not: [drain, hair catcher, kneeling, kneeler, loofah, pillow]}
    - transfer bench
    - toilet safety rail / toilet safety frame
    - {kind: handheld shower head / hand shower / handheld showerhead, doubt: 2, not: [camping, bidet, rv, pet, dog]}
    - bathtub rail
    - {kind: long handle sponge / long handle bath brush, doubt: 1, not: [bottle, dish, toilet, tile, tub scrubber]}
    - {kind: bathtub sticker / shower tread, not: [caulk, sealing, wall, repair]}
    - {kind: bath step, doubt: 1, not: [kid, toddler, hot tub]}
    - {kind: toilet night light, doubt: 2}
    - bath lift
    - {kind: non slip bath mat / non slip bath rug, doubt: 2}
    - {kind: bedside commode / commode chair, doubt: 2}
    - {kind: shower foot scrubber, doubt: 4}
    - {kind: toilet aid, doubt: 1, not: [potty, training]}
    - {kind: motion sensor night light, doubt: 3, not: [outdoor, solar, closet, cabinet]}
    - {kind: shower head holder, doubt: 4, not: [camping]}
- title: Caregiving at Home @ Comfort at the Bedside
  context: home nursing and bedside patient care
  departments: [health, industrial]
  age: adult
  kinds:
    - {kind: underpad / incontinence bed pad / bed pad / chux, not: [heating, cooling, topper, rug, puppy, truck, pet, dog, tanning]}
    - {kind: bed rail, doubt: 1, not: [truck, toddler, frame, hook on, slat]}
    - {kind: bedside commode / commode, not: [cabinet, dresser, antique, camping]}
    - overbed table
    - gait belt / transfer belt
    - {kind: adult diaper / incontinence brief / incontinence underwear / protective underwear / adult brief, not: [swim, abdl]}
    - {kind: rinse free wipe / rinse free wash / adult wipe / adult washcloth / no rinse shampoo, doubt: 1, not: [car, hand]}
    - {kind: exam glove / nitrile glove / vinyl glove, doubt: 1, not: [mechanic, industrial, chemical, coated, work, gardening, dishwashing, tattoo, food service, household, cleaning, reusable]}
    - bedpan / bed pan
    - {kind: barrier cream, doubt: 1, not: [face, facial, ceramide, eye, hand, hair, dye, industrial, tattoo, repair, baby]}
    - {kind: bed alarm, not: [clock, shaker, bedwetting]}
    - {kind: adult bib, not: [lobster, crab, beard, dental, overall, funny, novelty]}
    - alternating pressure mattress / alternating pressure pad / bedsore pad
    - hair washing basin
    - pill crusher
    - {kind: urinal bottle / male urinal / female urinal, not: [standing, festival, camping]}
    - commode liner
    - {kind: incontinence pad / bladder control pad, doubt: 1, not: [menstrual, sanitary, postpartum]}
    - {kind: bed wedge / wedge pillow, doubt: 2, not: [gap, headboard, sex, pregnancy]}
    - {kind: hospital gown / patient gown, doubt: 1}
    - {kind: caregiver pager / call button, not: [restaurant, waiter, intercom, elevator]}
    - patient transfer board / wheelchair transfer board / patient slide sheet
    - {kind: heel protector, doubt: 1, not: [shoe, high heel, stiletto, blister, cracked, silicone, plantar, grass]}
    - {kind: oral swab, not: [test, drug, dna]}
- title: Home Health Check @ Know Your Numbers
  context: home health monitors and tests
  departments: [health]
  kinds:
    - blood pressure monitor / sphygmomanometer / blood pressure machine
    - pulse oximeter / oximeter / blood oxygen monitor
    - {kind: thermometer, not: [meat, room, bath, hygrometer, candy, cooking, aquarium, pool, refrigerator, fridge, industrial, grill, oven, indoor, outdoor, wall, laser, soil, compost, dial, weather, window, hvac]}
    - {kind: bathroom scale / body fat scale / body weight scale / smart scale, not: [kitchen, food, luggage, postal, pet]}
    - glucose meter / glucometer / glucose monitor
    - {kind: stethoscope, doubt: 2, not: [mechanic, costume, veterinary, toy, charm, tag]}
    - {kind: ekg monitor / ecg monitor / heart rate monitor, doubt: 1, not: [fetal, doppler, cycling, chest strap, armband, treadmill]}
    - {kind: body tape measure, doubt: 1, not: [sewing, tailor]}
    - cholesterol test
    - peak flow meter
    - {kind: urine test strip / urinalysis strip, not: [drug, thc, nicotine, alcohol, pregnancy, ovulation, marijuana]}
    - blood pressure log
    - {kind: otoscope, doubt: 2}
    - {kind: blood pressure cuff, not: [veterinary]}
    - glucose test strip
    - {kind: ketone test strip / ketone meter, doubt: 1}
    - {kind: urine ph test strip / saliva ph test strip, not: [pool, water, soil]}
    - {kind: pedometer, doubt: 4}
    - {kind: body fat caliper, doubt: 2}
    - {kind: fitness tracker, doubt: 3, not: [protector, dog]}
    - {kind: thermometer probe cover, doubt: 2}
    - a1c test
- title: Managing Diabetes @ Steady Day by Day
  context: diabetes testing and daily care
  departments: [health, clothing]
  kinds:
    - {kind: glucose meter / glucometer / glucose monitor / blood sugar monitor / diabetes testing kit, not: [pet, dog, cat]}
    - {kind: glucose test strip / diabetic test strip, not: [pet, dog, cat]}
    - {kind: lancet, not: [acne, blackhead, milia, window, arch]}
    - lancing device
    - diabetic sock
    - {kind: glucose tablet / glucose gel, not: [support, metabolism]}
    - insulin cooler / insulin travel case / insulin case
    - {kind: sharps container, doubt: 1, not: [tattoo, razor]}
    - {kind: alcohol prep pad / alcohol swab, doubt: 2}
    - cgm patch / sensor adhesive patch / sensor cover patch
    - diabetic foot cream
    - diabetes log book
    - diabetic shoe / diabetic slipper
    - insulin pump belt
    - {kind: pen needle, doubt: 1, not: [tattoo, microneedling, derma, microblading, plasma, mole, acupuncture]}
    - {kind: diabetes bracelet / diabetic bracelet / diabetes alert necklace, doubt: 1, not: [awareness, magnetic]}
    - {kind: ketone test strip, doubt: 2}
    - diabetic supply case / diabetic organizer
    - diabetic insole
    - diabetic shake
    - {kind: a1c test, doubt: 1}
    - insulin syringe
- title: Period Days @ Comfort All Cycle Long
  context: period care and cramp relief
  departments: [health, clothing, beauty]
  gender: female
  kinds:
    - {kind: tampon, not: [nasal, nose, dispenser, vending, detox]}
    - {kind: sanitary pad / menstrual pad / sanitary towel / maxi pad / sanitary napkin / feminine pad / period pad, not: [incontinence, bladder, postpartum, maternity, dispenser, disposal, receptacle]}
    - menstrual cup / period cup
    - period underwear / period panty / menstrual underwear / menstrual panty
    - {kind: panty liner / pantyliner, not: [incontinence, bladder]}
    - {kind: heating pad, doubt: 3, not: [knee, neck, shoulder, foot, hand, wrist, eye, mattress, ankle, elbow, reptile, seedling, pet, seat]}
    - {kind: hot water bottle, doubt: 2, not: [stainless, insulated]}
    - menstrual disc
    - menstrual heat patch
    - {kind: menstrual pain relief / cramp relief, not: [leg, muscle cramp, foot, night cramp]}
    - {kind: feminine wipe, doubt: 2}
    - menstrual cup sterilizer
    - period pouch / sanitary napkin bag
    - {kind: feminine wash, doubt: 4}
    - period swimwear
    - {kind: ibuprofen / naproxen, doubt: 2, not: [cold, sinus, pm, children, infant]}
    - pms supplement
    - {kind: raspberry leaf tea, doubt: 3, not: [pregnancy, labor, trimester]}
    - menstrual cup wash
- title: Soothing Sore Feet @ Relief With Every Step
  context: foot pain relief and support
  departments: [health, clothing]
  kinds:
    - {kind: insole / shoe insert / orthotic insert, doubt: 1, not: [height, heated, warmer, odor, filler, crease, sheepskin, lift, odour, deodorizer, cycling, ski]}
    - {kind: compression sock, doubt: 2, not: [thigh high, anti embolism]}
    - foot massager
    - {kind: heel cup / heel cushion / heel pad / heel grip, doubt: 1, not: [stiletto, replacement, repair, height, bedsore, bed, mat, pedal]}
    - {kind: arch support, doubt: 1, not: [balloon]}
    - {kind: blister bandage / blister plaster, doubt: 1}
    - metatarsal pad / forefoot cushion / ball foot cushion
    - {kind: foot roller, not: [callus, replacement, refill, pedicure]}
    - plantar fasciitis sock
    - bunion pad / bunion cushion / bunion corrector / bunion splint
    - {kind: toe spacer / toe separator / toe straightener, not: [pedicure, nail polish]}
    - {kind: foot powder, doubt: 4, not: [antifungal, odor, deodorizer, deodorant]}
    - {kind: moleskin padding / moleskin, doubt: 2, not: [notebook, pant, trouser, shirt, jacket]}
    - recovery slide / recovery sandal
    - corn cushion / corn remover / corn pad
    - {kind: foot cream / heel balm, doubt: 1, not: [antifungal, athlete]}
    - {kind: foot soak / epsom salt, doubt: 1, not: [plant, laxative, garden, detox]}
    - {kind: foot spa / foot bath, doubt: 1, not: [ionic, detox]}
    - {kind: night splint, doubt: 1, not: [wrist, carpal, hand, elbow, finger, thumb, cubital, knee, dental]}
    - {kind: toe cap / toe protector / toe sleeve, doubt: 2, not: [steel, crease, skate, pointe, boot]}
    - {kind: callus remover / foot file, doubt: 3}
    - {kind: orthopedic slipper, doubt: 1}
    - {kind: foot stretcher / plantar fasciitis foot rocker / calf foot rocker, doubt: 2, not: [shoe, boot, ballet, footrest, desk]}
- title: Massage at Home @ Melt the Knots Away
  context: massage tools oils and relaxation
  departments: [health, beauty]
  not: [intimate, sensual, personal, lubricant]
  kinds:
    - {kind: massage oil, not: [beard, cellulite, breast, enlargement, perineal, edible, sex, slimming, scalp, hair, perfume, warmer, baby, cuticle]}
    - massage gun / percussion massager
    - {kind: neck massager / shiatsu massager / shoulder massager, not: [face, facial, wrinkle, double chin]}
    - {kind: massage table, not: [tattoo, lash]}
    - {kind: massage stone / hot stone, doubt: 1, not: [pumice]}
    - foot massager
    - {kind: massage ball, doubt: 1, not: [stress, fidget, ice, facial]}
    - {kind: massage lotion / massage cream, doubt: 1, not: [cellulite, slimming, breast, facial, face, firming, fat, stretch mark, cuticle, pedicure, baby]}
    - {kind: massage cushion / massage pillow / massage mat, not: [car, bath, shower, traction]}
    - {kind: head massager / scalp massager, doubt: 1, not: [shampoo, shower]}
    - {kind: massage roller / massage stick, doubt: 1, not: [face, facial, jade, derma, eye, ice, cellulite]}
    - {kind: cupping set, doubt: 1, not: [facial, face, breast, lip]}
    - massage bolster
    - massage table sheet
    - back massager
    - {kind: handheld massager, doubt: 1, not: [facial, face, cellulite, sculpting, vibrator, wand, tinnitus]}
    - leg massager / calf massager
    - {kind: muscle foam roller / massage foam roller / exercise foam roller / density foam roller / textured foam roller, doubt: 1, not: [hair]}
    - {kind: massage chair, not: [pedicure, gaming, office, tattoo]}
    - massage cane
    - {kind: gua sha, doubt: 3, not: [face, facial]}
    - {kind: acupressure mat, doubt: 2}
    - {kind: massage candle, doubt: 1}
- title: Rest for Tired Eyes @ After a Day of Screens
  context: eye strain and dry eye care
  departments: [health, beauty]
  kinds:
    - {kind: eye drop / artificial tear / eyedrop, doubt: 1, not: [allergy, pink eye, stye, antihistamine, cataract, ear, contact lens, earring, dog, cat]}
    - {kind: blue light glasses / computer glasses, not: [safety]}
    - heated eye mask / warm eye compress / steam eye mask / eye compress
    - {kind: eye massager, not: [lifting, wrinkle, wand, jade, microcurrent]}
    - {kind: cooling eye mask / gel eye mask / cold eye mask, not: [collagen, gold, wrinkle]}
    - {kind: eyelid wipe / eyelid cleanser, doubt: 3, not: [extension, demodex, makeup]}
    - {kind: eye wash / eyewash, doubt: 4, not: [station, emergency, sign, first aid]}
    - {kind: reading glasses, doubt: 4, not: [safety, sunglasses, sun]}
    - {kind: eye vitamin / lutein supplement / lutein / eye supplement, doubt: 1, not: [cream, serum]}
    - {kind: eye pillow, doubt: 1, not: [throw, evil]}
    - {kind: eye mist, not: [makeup, setting]}
    - {kind: lens wipe, doubt: 5, not: [camera]}
    - {kind: under eye patch, doubt: 5}
    - {kind: sleep mask, doubt: 3, not: [lip, cream, hydrating, collagen, overnight]}
    - {kind: eye drop guide / eye drop dispenser, doubt: 2}
    - {kind: eye ointment / lubricant eye gel, doubt: 2, not: [stye, antibiotic]}
    - {kind: lens cleaner spray, doubt: 5, not: [camera, contact]}
- title: Daily Wellness Routine @ Good Habits Every Morning
  context: daily vitamins and nutritional supplements
  departments: [health, grocery]
  age: adult
  not: [dog, pet, cat, serum, cream, horse, equine, bird, reptile, poultry, livestock, aquarium]
  kinds:
    - multivitamin / multi vitamin
    - vitamin d / vitamin d3
    - fish oil / omega 3 / krill oil / cod liver oil
    - {kind: probiotic, doubt: 1, not: [deodorant, toothpaste, cleaner, wash, suppository, spray, soda, vaginal]}
    - {kind: vitamin c, doubt: 1, not: [facial, face, cleanser, mask, toner, lotion, shower, moisturizer, scrub, soap, peel, eye, brightening]}
    - {kind: magnesium supplement / magnesium glycinate / magnesium citrate, not: [laxative, spray, lotion, saline]}
    - {kind: collagen powder / collagen peptide / collagen supplement, not: [mask, lotion, patch, moisturizer]}
    - greens powder
    - {kind: fiber supplement / psyllium husk, doubt: 1}
    - vitamin b12 / b complex
    - calcium supplement / calcium citrate
    - {kind: zinc supplement / zinc tablet / zinc capsule, doubt: 1}
    - {kind: pill organizer / vitamin organizer, doubt: 1}
    - turmeric supplement / curcumin / turmeric capsule
    - {kind: biotin, not: [shampoo, conditioner, spray, oil, mask]}
    - {kind: ashwagandha, doubt: 1}
    - coq10
    - {kind: iron supplement, doubt: 1}
    - {kind: elderberry, doubt: 1, not: [jam, jelly, plant, wine, liqueur, soda, dried]}
    - {kind: vitamin e, doubt: 1, not: [oil, lotion, lip, stick, soap, moisturizer, mask, facial]}
    - {kind: glucosamine, doubt: 1}
    - {kind: protein powder, doubt: 3, not: [hair, pancake, mass gainer]}
    - {kind: apple cider vinegar gummy, doubt: 1}
    - {kind: digestive enzyme, doubt: 1}
