# Model-written starter scenes: health, care and recovery.
- title: Cold and Flu Season @ Feel Better Soon
  context: cough cold and flu relief
  departments: [health, household, home]
  season: winter
  kinds:
    - {kind: cough drop / throat lozenge / lozenge, not: [nicotine]}
    - {kind: thermometer, not: [meat, room, outdoor, indoor, basal, oven, hygrometer, wall]}
    - facial tissue
    - {kind: cold medicine / flu relief / cold relief / cold remedy, not: [sore]}
    - cough syrup / cough suppressant / cough relief / expectorant
    - {kind: humidifier, not: [cigar, cpap, guitar, car]}
    - chest rub / vapor rub
    - saline nasal spray / nasal spray
    - steam inhaler
    - throat spray
    - hot water bottle
    - hand sanitizer / hand sanitiser
    - nasal decongestant / decongestant
    - fever cooling patch
    - {kind: vitamin c, not: [serum, cream]}
    - elderberry syrup / elderberry gummy
    - immune support supplement
    - zinc lozenge
    - disinfecting wipe / disinfectant wipe
    - disposable face mask
    - nasal aspirator
    - neti pot / sinus rinse
    - acetaminophen / ibuprofen
- title: Allergy Season @ Breathe Easier
  context: allergy and sinus relief
  departments: [health, home, household]
  season: spring
  kinds:
    - {kind: antihistamine / allergy tablet / allergy relief / allergy medicine / loratadine / cetirizine, not: [dog, cat]}
    - allergy nasal spray / nasal spray
    - allergy eye drop
    - air purifier / air cleaner
    - neti pot / sinus rinse / nasal rinse / nasal irrigator
    - facial tissue
    - allergy pillow protector / dust mite pillowcase / hypoallergenic pillow protector
    - mattress encasement
    - pollen mask
    - nasal strip
    - allergen spray
    - sinus mask / sinus compress
    - nasal filter
    - {kind: air purifier filter / hepa filter, not: [vacuum]}
    - saline spray / saline mist
    - decongestant
    - nasal inhaler
    - quercetin
    - dust mask
    - steam inhaler
- title: Cuts and Scrapes @ Patched Up in No Time
  context: first aid and wound care
  departments: [health, industrial]
  kinds:
    - first aid kit
    - adhesive bandage / sticking plaster / band aid / fabric bandage / waterproof bandage
    - gauze / gauze pad
    - antiseptic wipe / alcohol prep pad / alcohol wipe / alcohol swab
    - antibiotic ointment / antiseptic cream / first aid ointment
    - medical tape / surgical tape / first aid tape
    - instant cold pack / instant ice pack
    - wound dressing / foam dressing / hydrocolloid dressing / transparent dressing
    - wound wash / antiseptic spray
    - burn gel / burn cream
    - liquid bandage
    - wound closure strip / butterfly closure
    - bandage scissors / trauma shears
    - cohesive bandage / self adhesive wrap
    - exam glove / nitrile glove
    - splinter tweezers / splinter remover
    - hydrogen peroxide
    - cotton ball / cotton swab
    - non stick pad / non adherent pad
    - povidone iodine
    - scar gel
    - finger cot
- title: A Good Night's Sleep @ Drift Off Easy
  context: sleep aids and snoring relief
  departments: [health, home, beauty]
  age: adult
  kinds:
    - {kind: sleep mask / sleeping eye mask / blackout eye mask, not: [lip, cream, hydrating, collagen]}
    - {kind: earplug / ear plug, not: [swimming, concert, shooting, airplane]}
    - white noise machine / sound machine
    - weighted blanket
    - melatonin
    - pillow spray / pillow mist
    - nasal strip
    - sunrise alarm clock / wake up light
    - memory foam pillow / bed pillow / cervical pillow
    - anti snoring device / snore stopper / snoring chin strap
    - night guard / grinding mouth guard
    - sleep headphone
    - blackout curtain
    - sleep tea / chamomile tea
    - sleep aid / sleep supplement / sleep gummy
    - valerian root
    - lavender essential oil
    - mouth tape
    - body pillow
    - silk pillowcase / satin pillowcase
    - nasal dilator / nose vent
    - magnesium glycinate
- title: Easing Back Pain @ Sit Stand Move Easier
  context: back and neck pain relief and support
  departments: [health, home, sports]
  kinds:
    - {kind: heating pad / heat pad, not: [pet, reptile, seedling]}
    - back brace / lumbar belt / back support belt / lumbar brace
    - lumbar pillow support / lumbar support cushion / lumbar pillow / back support cushion
    - back massager
    - posture corrector
    - back stretcher
    - tens unit / tens machine / muscle stimulator
    - pain relief patch / lidocaine patch / pain relieving patch
    - pain relief cream / pain relief gel / muscle rub / pain relieving cream / pain relieving gel
    - coccyx cushion / tailbone cushion
    - acupressure mat
    - cervical pillow
    - knee pillow
    - inversion table
    - {kind: foam roller, not: [hair, paint]}
    - massage ball
    - massage gun
    - neck stretcher / cervical traction device
    - hot cold pack / gel ice pack
    - tens pad / electrode pad
    - heat wrap
    - neck massager
- title: Recovering From a Sprain @ Rest Ice and Support
  context: joint braces and injury recovery
  departments: [health, sports]
  kinds:
    - ankle brace / ankle support / ankle sleeve / ankle wrap / ankle stabilizer
    - knee brace / knee support / knee sleeve / knee strap
    - wrist brace / wrist splint / wrist support
    - {kind: ice pack / cold pack / ice wrap, not: [lunch, cooler, perineal, breast]}
    - elastic bandage / compression bandage
    - crutch
    - arm sling
    - kinesiology tape
    - elbow brace / elbow support / elbow sleeve
    - leg elevation pillow
    - finger splint / thumb brace / thumb splint
    - walker boot / fracture boot / walking boot
    - arnica gel
    - therapy band
    - athletic tape
    - shoulder brace / shoulder support
    - crutch pad
    - cohesive bandage / self adherent wrap
    - pain relief gel / pain relief cream
    - calf sleeve / thigh sleeve
    - knee scooter
    - heating pad
- title: Home After Surgery @ Rest and Mend
  context: post surgery recovery aids at home
  departments: [health, home]
  kinds:
    - wedge pillow / bed wedge
    - reacher / grabber tool / reaching aid
    - shower chair / shower stool / shower bench / bath bench
    - cast cover / cast protector
    - abdominal binder
    - silicone scar sheet / scar gel / scar sheet / scar tape / scar cream
    - cold therapy machine
    - overbed table / over bed table
    - wound dressing
    - leg lifter
    - {kind: sock aid, not: [hearing]}
    - knee scooter / knee walker
    - incentive spirometer
    - hospital sock
    - compression stocking / anti embolism stocking
    - gel ice pack
    - crutch
    - arm sling
    - gauze
    - medical tape
    - raised toilet seat
    - post op shoe
    - hospital gown
    - donut cushion
- title: Living Independently @ Small Helps Every Day
  context: daily living aids for seniors
  departments: [health, home]
  age: adult
  kinds:
    - pill organizer / pill box / pill case / pill dispenser / medicine organizer
    - reacher / grabber tool
    - magnifying glass / reading magnifier / magnifier
    - jar opener
    - long shoe horn / shoe horn / shoehorn
    - button hook
    - adaptive utensil / weighted utensil
    - medical alert button / caregiver pager
    - day clock / dementia clock
    - hearing amplifier / hearing aid
    - reading glasses
    - dressing stick
    - stand assist
    - key turner
    - sock aid
    - pill cutter / pill splitter
    - walking cane
    - bed rail / bed assist handle
    - talking clock / talking watch
    - long handle sponge
    - arthritis glove
    - big button phone
    - hearing aid battery
- title: Steady on Your Feet @ Get Out and About
  context: mobility aids walkers and wheelchairs
  departments: [health]
  kinds:
    - walking cane / walking stick / folding cane / quad cane / offset cane / adjustable cane
    - rollator / rolling walker
    - folding walker / walking frame
    - wheelchair / transport chair / wheel chair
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
    - gait belt
    - walker wheel
    - wheelchair glove
    - crutch pad
- title: A Safer Bathroom @ Bathe With Confidence
  context: bathroom safety aids for seniors
  departments: [health, home, tools]
  age: adult
  kinds:
    - grab bar / grab rail / shower handle bar
    - shower chair / shower stool / shower bench / shower seat / bath bench / bath chair
    - raised toilet seat / toilet seat riser / elevated toilet seat
    - bathtub mat / shower mat / tub mat
    - transfer bench
    - toilet safety rail / toilet safety frame
    - handheld shower head / hand shower / handheld showerhead
    - bathtub rail
    - long handle sponge / long handle bath brush
    - bathtub sticker / shower tread
    - bath step
    - toilet night light
    - bath lift
    - non slip bath mat / non slip bath rug
    - bedside commode / commode chair
    - shower foot scrubber
    - toilet aid
    - motion sensor night light
    - shower head holder
- title: Caregiving at Home @ Comfort at the Bedside
  context: home nursing and bedside patient care
  departments: [health, industrial]
  age: adult
  kinds:
    - underpad / incontinence bed pad / bed pad / chux
    - bed rail
    - bedside commode / commode
    - overbed table
    - gait belt / transfer belt
    - adult diaper / incontinence brief / incontinence underwear / protective underwear / adult brief
    - rinse free wipe / rinse free wash / adult wipe / adult washcloth / no rinse shampoo
    - exam glove / nitrile glove / vinyl glove
    - bedpan / bed pan
    - barrier cream
    - bed alarm
    - adult bib
    - pressure mattress / pressure relief pad
    - hair washing basin
    - pill crusher
    - urinal bottle / male urinal / female urinal
    - commode liner
    - incontinence pad / bladder control pad
    - bed wedge / wedge pillow
    - hospital gown / patient gown
    - caregiver pager / call button
    - transfer board / slide sheet
    - heel protector
    - oral swab
- title: Home Health Check @ Know Your Numbers
  context: home health monitors and tests
  departments: [health]
  kinds:
    - blood pressure monitor / sphygmomanometer / blood pressure machine
    - pulse oximeter / oximeter / blood oxygen monitor
    - {kind: thermometer, not: [meat, room, bath, hygrometer]}
    - bathroom scale / body fat scale / body weight scale / smart scale
    - glucose meter / glucometer / glucose monitor
    - stethoscope
    - ekg monitor / ecg monitor / heart rate monitor
    - body tape measure
    - cholesterol test
    - peak flow meter
    - urine test strip / urinalysis strip
    - blood pressure log
    - otoscope
    - blood pressure cuff
    - glucose test strip
    - ketone test strip / ketone meter
    - {kind: ph test strip, not: [pool, water, soil]}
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
    - lancet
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
    - pen needle
    - medical alert bracelet / medical id bracelet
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
    - tampon
    - sanitary pad / menstrual pad / sanitary towel / maxi pad / sanitary napkin / feminine pad / period pad
    - menstrual cup / period cup
    - period underwear / period panty / menstrual underwear / menstrual panty
    - panty liner / pantyliner
    - {kind: heating pad, not: [knee, neck, shoulder, foot]}
    - hot water bottle
    - menstrual disc
    - menstrual heat patch
    - menstrual pain relief / cramp relief
    - feminine wipe
    - menstrual cup sterilizer
    - period pouch / sanitary napkin bag
    - feminine wash
    - period swimwear
    - ibuprofen / naproxen
    - pms supplement
    - raspberry leaf tea
    - menstrual cup wash
- title: Soothing Sore Feet @ Relief With Every Step
  context: foot pain relief and support
  departments: [health, clothing]
  kinds:
    - insole / shoe insert / orthotic insert
    - compression sock
    - foot massager
    - heel cup / heel cushion / heel pad / heel grip
    - arch support
    - blister bandage / blister plaster
    - metatarsal pad / forefoot cushion / ball foot cushion
    - foot roller
    - plantar fasciitis sock
    - bunion pad / bunion cushion / bunion corrector / bunion splint
    - toe spacer / toe separator / toe straightener
    - foot powder
    - moleskin padding / moleskin
    - recovery slide / recovery sandal
    - corn cushion / corn remover / corn pad
    - foot cream / heel balm
    - foot soak / epsom salt
    - foot spa / foot bath
    - night splint
    - toe cap / toe protector / toe sleeve
    - callus remover / foot file
    - orthopedic slipper
    - foot stretcher / foot rocker
- title: Massage at Home @ Melt the Knots Away
  context: massage tools oils and relaxation
  departments: [health, beauty]
  not: [intimate, sensual, personal, lubricant]
  kinds:
    - {kind: massage oil, not: [beard]}
    - massage gun / percussion massager
    - neck massager / shiatsu massager / shoulder massager
    - massage table
    - massage stone / hot stone
    - foot massager
    - massage ball
    - massage lotion / massage cream
    - massage cushion / massage pillow / massage mat
    - head massager / scalp massager
    - massage roller / massage stick
    - cupping set
    - massage bolster
    - massage table sheet
    - back massager
    - handheld massager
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
    - eye drop / artificial tear / eyedrop
    - blue light glasses / computer glasses
    - heated eye mask / warm eye compress / steam eye mask / eye compress
    - eye massager
    - cooling eye mask / gel eye mask / cold eye mask
    - eyelid wipe / eyelid cleanser
    - eye wash / eyewash
    - reading glasses
    - eye vitamin / lutein supplement / lutein / eye supplement
    - eye pillow
    - eye mist
    - lens wipe
    - under eye patch
    - eye roller
    - sleep mask
    - eye drop guide / eye drop dispenser
    - eye ointment / lubricant eye gel
    - lens cleaner spray
- title: Daily Wellness Routine @ Good Habits Every Morning
  context: daily vitamins and nutritional supplements
  departments: [health, grocery]
  age: adult
  not: [dog, pet, cat, serum, cream]
  kinds:
    - multivitamin / multi vitamin
    - vitamin d / vitamin d3
    - fish oil / omega 3 / krill oil / cod liver oil
    - probiotic
    - vitamin c
    - magnesium supplement / magnesium glycinate / magnesium citrate
    - collagen powder / collagen peptide / collagen supplement
    - greens powder
    - fiber supplement / psyllium husk
    - vitamin b12 / b complex
    - calcium supplement / calcium citrate
    - zinc supplement / zinc tablet / zinc capsule
    - pill organizer / vitamin organizer
    - turmeric supplement / curcumin / turmeric capsule
    - {kind: biotin, not: [shampoo]}
    - ashwagandha
    - coq10
    - iron supplement
    - elderberry
    - {kind: vitamin e, not: [oil]}
    - glucosamine
    - protein powder
    - apple cider vinegar gummy
    - digestive enzyme
